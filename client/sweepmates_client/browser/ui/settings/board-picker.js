// A preset, or a custom width, height and mine count.

import { capital } from "../../platform/format.js";
import { segments } from "../controls.js";
import { h } from "../dom.js";

const PRESETS = ["beginner", "intermediate", "expert"];
const FIRST_CUSTOM = "24x16/70";
const PARTS = ["Width", "Height", "Mines"];

/**
 * What keeps a size from being read, or "". Whether it is possible is for the server to say.
 * @param {string} board
 */
export function sizeFault(board) {
  if (PRESETS.includes(board)) return "";
  const typed = board.split(/[x/]/);
  const at = typed.findIndex((part) => !/^\d+$/.test(part));
  if (at < 0) return "";
  return `${PARTS[at]} must be a whole number above 0${typed[at] && `, not ${typed[at]}`}.`;
}

/**
 * @param {string} board A preset's name, or WxH/MINES with each part as it was typed.
 * @param {(board: string) => unknown} edit Hears each keystroke, and each choice.
 * @param {{commit?: () => unknown, disabled?: boolean}} [options] `commit` is called after a
 *   choice, and when a field that was edited is left.
 */
export function boardPicker(board, edit, { commit, disabled } = {}) {
  const custom = !PRESETS.includes(board);
  /** @type {[string, string][]} */
  const options = [...PRESETS, "custom"].map((name) => [name, capital(name)]);
  const pick = (/** @type {string} */ name) => {
    edit(name === "custom" ? FIRST_CUSTOM : name);
    commit?.();
  };
  const oninput = (/** @type {any} */ event) => {
    const [width, height, mines] = [...event.currentTarget.elements].map(({ value }) => value);
    edit(`${width}x${height}/${mines}`);
  };
  const number = (/** @type {string} */ label, /** @type {number} */ i) => {
    const value = board.split(/[x/]/)[i];
    return h(
      "label",
      null,
      label,
      h("input", { type: "number", inputmode: "numeric", min: 1, value }),
    );
  };
  return [
    segments("Board", options, custom ? "custom" : board, pick, { disabled }),
    custom &&
      h(
        "fieldset.size",
        { "aria-label": "Custom size", oninput, onchange: commit, disabled },
        PARTS.map(number),
      ),
  ];
}
