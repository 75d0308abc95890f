// The board in words, for a screen reader's live region.

import { riskPercent } from "../platform/format.js";
import { isNumber } from "./grid.js";

/** @type {Record<string, string>} */
const STATES = {
  ".": "covered",
  0: "empty",
  F: "flagged",
  "?": "question mark",
  X: "mine set off",
  "*": "mine",
  "!": "wrongly flagged",
};
const NOTES = {
  safe: "safe",
  clue: "a clue",
  mine: "the mine that was hit",
  guess: "best guess",
  wrong: "wrongly",
};
const COMPASS = ["above left", "above", "above right", "left", "", "right"].concat([
  "below left",
  "below",
  "below right",
]);

export class Speech {
  /**
   * @param {HTMLElement} region
   * @param {import("./view.js").View} view
   */
  constructor(region, view) {
    this.region = region;
    this.view = view;
  }

  /** @param {string} text */
  say(text) {
    // A reader stays silent when the text is the same as before.
    this.region.textContent = this.region.textContent === text ? `${text}\u00a0` : text;
  }

  /** @param {number} index */
  describe(index) {
    const [x, y] = this.view.grid.cell(index);
    return `Row ${y + 1}, column ${x + 1}: ${this.#state(index)}.`;
  }

  /** @param {number} index */
  around(index) {
    const { grid } = this.view;
    const [x, y] = grid.cell(index);
    const parts = grid.around(index).map((other) => {
      const [column, row] = grid.cell(other);
      return `${COMPASS[(row - y + 1) * 3 + column - x + 1]} ${this.#state(other)}`;
    });
    this.say(`${this.describe(index)} Neighbours: ${parts.join("; ")}.`);
  }

  /** Reports an own move, or anyone's change to the cell in focus. @param {number[]} indices */
  changed(indices, own = true) {
    const { grid, focus } = this.view;
    const focused = focus.by !== "" && indices.includes(focus.index);
    if (!own && !focused) return;
    const mine = indices.find((index) => grid.code(index) === "X");
    const opened = indices.filter((index) => isNumber(grid.code(index))).length;
    const text = this.describe(mine ?? (focused ? focus.index : indices[0]));
    const whole = opened > 1 ? `${text} ${opened} cells opened.` : text;
    // The server's echo of an own flag is no news.
    if (whole !== this.region.textContent) this.say(whole);
  }

  /** @param {number} index */
  #state(index) {
    const { view } = this;
    if (view.veiled) return "not shown";
    const code = view.grid.code(index);
    const owner = view.ownerOf(index);
    const chance = view.odds?.[index];
    const note = view.allNotes.find(({ x, y }) => view.grid.indexAt([x, y]) === index);
    return [
      (STATES[code] ?? code) + (owner ? ` by ${owner.name}` : ""),
      chance != null && !isNumber(code) && `${riskPercent(chance)}% risk`,
      note && code !== "!" && NOTES[note.kind],
    ]
      .filter(Boolean)
      .join(", ");
  }
}
