// The artwork of one tile, drawn once for each look and size and shared by every board.

import { prefs, watchPrefs } from "../platform/prefs.js";
import { HOVERED, isNumber, PRESSED, SWEPT } from "./grid.js";
import { boldFont, colour, colourOf, readColours, theme } from "./palette.js";

/** @typedef {CanvasRenderingContext2D} Pen */

const MOST_KEPT = 600;
/** @type {Map<string, HTMLCanvasElement>} */
const kept = new Map();
theme.addEventListener("change", () => kept.clear());

/** `classic` is that style's module while it is in force. No board draws while it is `awaited`. */
export const style = {
  classic: /** @type {typeof import("./classic.js") | null} */ (null),
  awaited: false,
};

watchPrefs(async () => {
  if (style.awaited || prefs.classicLook === Boolean(style.classic)) return;
  style.awaited = true;
  try {
    const classic = await import("./classic.js");
    style.classic = prefs.classicLook ? classic : null;
  } finally {
    style.awaited = false;
    readColours(style.classic?.colours ?? document.documentElement);
  }
});

/** @param {number} width @param {number} height */
export function newPen(width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  return /** @type {Pen} */ (canvas.getContext("2d"));
}

/**
 * @param {string} kind A cell code or one of the looks in grid.js, then any owner as "colour initial".
 * @param {number} side In device pixels.
 */
export function tile(kind, side) {
  const key = `${side} ${kind}`;
  let canvas = kept.get(key);
  if (!canvas) {
    if (kept.size > MOST_KEPT) kept.clear();
    const pen = newPen(side, side);
    const [hue, initial] = kind.slice(1).split(" ");
    const [code] = kind;
    const owner = hue ? { colour: Number(hue), initial } : undefined;
    const { classic } = style;
    (classic?.drawGround ?? drawGround)(pen, side, code);
    if (!classic?.drawSign(pen, side, code, owner)) drawSign(pen, side, code, owner);
    canvas = pen.canvas;
    kept.set(key, canvas);
  }
  return canvas;
}

/** The line between tiles. @param {number} side */
const gapOf = (side) => (side < 5 ? 0 : Math.max(1, Math.round(side / 22)));

/** The tile itself, whose edges are whole pixels. @param {Pen} pen @param {number} side @param {string} code */
function drawGround(pen, side, code) {
  const gap = gapOf(side);
  /** @type {(fill: string | CanvasGradient, radius: number, foot?: number) => void} */
  const slab = (fill, radius, foot = 0) => {
    const edge = Math.floor(gap / 2);
    pen.fillStyle = fill;
    pen.beginPath();
    pen.roundRect(edge, edge, side - gap, side - gap - foot, side < 9 ? 0 : side * radius);
    pen.fill();
  };
  // Between tiny tiles, lines would outweigh the difference of open from covered.
  pen.fillStyle = colour(side >= 9 ? "board" : isNumber(code) ? "tile-open" : "tile-light");
  pen.fillRect(0, 0, side, side);
  if (isNumber(code)) slab(colour("tile-open"), 0.07);
  else if (code === PRESSED) {
    slab(colour("tile-pressed"), 0.12);
    pen.setTransform(0.8, 0, 0, 0.8, side / 10, side / 10);
    slab(colour("tile-foot"), 0.16);
  } else if (code === "X") slab(colour("tile-exploded"), 0.12);
  else if (code === "*") slab(colour("danger-soft"), 0.12);
  else {
    const face = pen.createLinearGradient(0, 0, 0, side);
    face.addColorStop(0, colour(side < 9 ? "tile" : "tile-light"));
    face.addColorStop(0.7, colour(code === HOVERED ? "tile-light" : "tile"));
    slab(colour("tile-foot"), 0.16);
    slab(face, 0.16, side < 9 ? 0 : Math.round(side / 14));
    if (code === HOVERED) slab("#ffffff26", 0.16);
  }
}

/**
 * What stands on a tile, drawn on a square of 100.
 * @param {Pen} pen
 * @param {number} side
 * @param {string} code
 * @param {{colour: number, initial: string}} [owner]
 */
function drawSign(pen, side, code, owner) {
  const inset = gapOf(side) % 2 ? -0.5 : 0;
  pen.setTransform(side / 100, 0, 0, side / 100, inset, inset);
  pen.lineCap = pen.lineJoin = "round";
  const lettered = side >= 14 ? owner?.initial : undefined;
  if (isNumber(code) && code !== "0") {
    letter(pen, code, colour(`number-${code}`), side < 16 ? 88 : 66, 50, 50);
  } else if (code === "?") letter(pen, "?", colour("ink"), 62, 50, 47);
  else if (code === "*") mine(pen, colour("mine"), colour("danger-soft"));
  else if (code === "X") mine(pen, colour("on-exploded"), colour("tile-exploded"));
  else if (code === SWEPT) flag(pen, colour("hint"));
  else if (code === "F" || code === "!") flag(pen, colourOf(owner), lettered);
  if (code === "X" && lettered) {
    stroke(pen, "M73 73h.01", colour("on-exploded"), 48);
    stroke(pen, "M73 73h.01", colourOf(owner), 41);
    letter(pen, lettered, colour("on-player"), 30, 73, 73);
  } else if (code === "!") {
    const cross = lettered ? "M60 62 86 88M86 62 60 88" : "M24 22 76 74M76 22 24 74";
    stroke(pen, cross, colour("tile-open"), 19);
    stroke(pen, cross, colour("ink"), 9);
  }
}

/** @param {Pen} pen @param {string} path @param {string} ink @param {number} width */
function stroke(pen, path, ink, width) {
  pen.strokeStyle = ink;
  pen.lineWidth = width;
  pen.stroke(new Path2D(path));
}

/**
 * Centres the ink itself, since fonts disagree about where the middle of a line is.
 * @param {Pen} pen @param {string} text @param {string} ink
 * @param {number} size @param {number} x @param {number} y
 */
export function letter(pen, text, ink, size, x, y) {
  pen.font = boldFont(size);
  pen.textAlign = "center";
  pen.fillStyle = ink;
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = pen.measureText(text);
  pen.fillText(text, x, y + (above - below) / 2);
}

/** A pennant, or a banner wide enough for an initial.
 * @param {Pen} pen @param {string} cloth @param {string} [initial] */
function flag(pen, cloth, initial) {
  const outline = initial ? "M23 15H83L76 38 83 61H23Z" : "M39 18 77 36 39 54Z";
  pen.fillStyle = cloth;
  pen.fill(new Path2D(outline));
  stroke(pen, outline, cloth, 6);
  stroke(pen, initial ? "M19 14V79" : "M36 17V75M26 76H52", colour("flag-pole"), 7);
  if (initial) letter(pen, initial, colour("on-player"), 45, 50, 38);
}

/** @param {Pen} pen @param {string} ink @param {string} glint */
function mine(pen, ink, glint) {
  stroke(pen, "M50 17V83M17 50H83M28 28 72 72M72 28 28 72", ink, 8);
  stroke(pen, "M50 50h.01", ink, 47);
  stroke(pen, "M42 42h.01", glint, 12);
}
