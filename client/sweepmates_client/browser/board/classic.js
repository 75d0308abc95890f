// The classic look: grey, bevelled, and all in whole pixels. It is loaded only when chosen.

import { isNumber, PRESSED, SWEPT } from "./grid.js";
import { colour } from "./palette.js";
import "./classic.css";

/** @typedef {CanvasRenderingContext2D} Pen */

/** Where palette.js reads this look's colours. It is light in both themes. */
export const colours = document.createElement("div");
colours.className = "light-colours classic-colours";
colours.hidden = true;
document.body.append(colours);

/** Five rows of five. @type {Record<string, string>} */
const GLYPHS = {
  1: "..#.. .##.. ..#.. ..#.. .###.",
  2: "####. ...## .###. ##... #####",
  3: "####. ...## .###. ...## ####.",
  4: "##.## ##.## ##### ...## ...##",
  5: "##### ##... ####. ...## ####.",
  6: ".###. ##... ####. ##.## .###.",
  7: "##### ...## ...#. ..#.. ..#..",
  8: ".###. ##.## .###. ##.## .###.",
  "?": ".###. ...## ..##. ..... ..#..",
};
/** Their widths and heights, in seventeenths of a tile. */
const GLYPH_COLUMNS = [1, 2, 3, 2, 1];
const GLYPH_ROWS = [2, 2, 2, 2, 2];
/** Under this many device pixels a sign would lose its shape. */
const SMALLEST = 12;

/** @param {Pen} pen @param {number} side @param {string} code */
export function drawGround(pen, side, code) {
  const flat = isNumber(code) || [PRESSED, "*", "X"].includes(code);
  pen.fillStyle = colour(code === "X" ? "tile-exploded" : flat ? "tile-open" : "tile");
  pen.fillRect(0, 0, side, side);
  if (side < 5) return;
  if (flat) {
    const line = Math.max(1, Math.floor(side / 20));
    pen.fillStyle = colour("tile-foot");
    pen.fillRect(0, 0, side, line);
    pen.fillRect(0, 0, line, side);
  } else bevel(pen, side, side, Math.round(side / 8), "tile-light", "tile-foot");
}

/**
 * Says whether it drew. What bears a player's initial is left to the usual artwork.
 * @param {Pen} pen @param {number} side @param {string} code
 * @param {{colour: number, initial: string}} [owner]
 */
export function drawSign(pen, side, code, owner) {
  if (owner || side < SMALLEST) return false;
  if (code in GLYPHS) glyph(pen, side, code);
  else if (code === "*" || code === "X") mine(pen, side);
  else if (code === "F" || code === SWEPT) flag(pen, side);
  else return false;
  return true;
}

/**
 * A sunken frame round the cells.
 * @param {Pen} pen In CSS pixels.
 * @param {import("./camera.js").Camera} camera @param {import("./grid.js").Grid} grid
 */
export function drawRim(pen, camera, { width, height }) {
  const whole = (/** @type {number} */ at) => Math.round(at * camera.ratio);
  const [left, top] = camera.toBox([0, 0]).map(whole);
  const [right, bottom] = camera.toBox([width, height]).map(whole);
  const rim = Math.floor(camera.rim * camera.ratio);
  pen.save();
  pen.setTransform(1, 0, 0, 1, left - rim, top - rim);
  bevel(pen, right - left + 2 * rim, bottom - top + 2 * rim, rim, "tile-foot", "rim-light");
  pen.restore();
}

/**
 * Four edges that meet in steps.
 * @param {Pen} pen @param {number} width @param {number} height @param {number} depth
 * @param {string} upper The colour of the top and the left. @param {string} lower
 */
function bevel(pen, width, height, depth, upper, lower) {
  for (let step = 0; step < depth; step++) {
    const [across, down] = [width - 2 * step - 1, height - 2 * step - 1];
    pen.fillStyle = colour(lower);
    pen.fillRect(step, step + down, across + 1, 1);
    pen.fillRect(step + across, step, 1, down);
    pen.fillStyle = colour(upper);
    pen.fillRect(step, step, across, 1);
    pen.fillRect(step, step, 1, down);
  }
}

/** @param {Pen} pen @param {number} side @param {string} code */
function glyph(pen, side, code) {
  // Each size is rounded by itself, so that strokes of one width stay alike.
  const edges = (/** @type {number[]} */ parts) => {
    const sizes = parts.map((size) => Math.max(1, Math.round((size * side) / 17)));
    const found = [Math.ceil((side - sizes.reduce((sum, size) => sum + size)) / 2)];
    for (const size of sizes) found.push(found[found.length - 1] + size);
    return found;
  };
  const [xs, ys] = [edges(GLYPH_COLUMNS), edges(GLYPH_ROWS)];
  pen.fillStyle = colour(code === "?" ? "mine" : `number-${code}`);
  GLYPHS[code].split(" ").forEach((row, y) => {
    [...row].forEach((cell, x) => {
      if (cell === "#") pen.fillRect(xs[x], ys[y], xs[x + 1] - xs[x], ys[y + 1] - ys[y]);
    });
  });
}

/** @param {Pen} pen @param {number} side */
function mine(pen, side) {
  const middle = Math.ceil(side / 2);
  const [radius, reach, half] = [0.27, 0.39, 0.04].map((part) =>
    Math.max(1, Math.round(side * part)),
  );
  pen.fillStyle = colour("mine");
  for (let y = -radius; y < radius; y++) {
    const wide = Math.round(Math.sqrt(radius ** 2 - (y + 0.5) ** 2));
    pen.fillRect(middle - wide, middle + y, 2 * wide, 1);
  }
  pen.fillRect(middle - reach, middle - half, 2 * reach, 2 * half);
  pen.fillRect(middle - half, middle - reach, 2 * half, 2 * reach);
  const corners = [middle - radius, middle + radius - 2 * half];
  for (const x of corners) for (const y of corners) pen.fillRect(x, y, 2 * half, 2 * half);
  const glint = Math.round(side / 9);
  pen.fillStyle = colour("tile-light");
  pen.fillRect(middle - half - glint, middle - half - glint, glint, glint);
}

/** @param {Pen} pen @param {number} side */
function flag(pen, side) {
  const at = (/** @type {number} */ part) => Math.round(side * part);
  const [pole, thick, top, high, foot] = [at(0.34), at(0.085), at(0.2), at(0.38), at(0.7)];
  pen.fillStyle = colour("flag");
  for (let y = 0; y < high; y++) {
    const reach = 1 - Math.abs((2 * y + 1) / high - 1);
    pen.fillRect(pole + thick, top + y, Math.ceil(reach * side * 0.36), 1);
  }
  pen.fillStyle = colour("flag-pole");
  pen.fillRect(pole, top, thick, foot - top);
  pen.fillRect(pole - at(0.12), foot, thick + 2 * at(0.12), at(0.1));
}
