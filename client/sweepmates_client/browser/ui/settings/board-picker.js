// A preset, or a custom width, height and mine count.

import { capital } from "../../platform/format.js";
import { segments } from "../controls.js";
import { h } from "../dom.js";

const PRESETS = ["beginner", "intermediate", "expert"];
const FIRST_CUSTOM = "24x16/70";

/**
 * Whether a size is possible is for the server to say.
 * @param {string} board A preset's name, or WxH/MINES.
 * @param {(board: string) => unknown} change
 * @param {boolean} [disabled]
 */
export function boardPicker(board, change, disabled) {
  const custom = !PRESETS.includes(board);
  /** @type {[string, string][]} */
  const options = [...PRESETS, "custom"].map((name) => [name, capital(name)]);
  const pick = (/** @type {string} */ name) => change(name === "custom" ? FIRST_CUSTOM : name);
  const onchange = (/** @type {any} */ event) => {
    const [width, height, mines] = [...event.currentTarget.elements].map(({ value }) =>
      Math.abs(Math.trunc(value)),
    );
    change(`${width}x${height}/${mines}`);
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
        { "aria-label": "Custom size", onchange, disabled },
        ["Width", "Height", "Mines"].map(number),
      ),
  ];
}
