// A duel in three lines, for someone who has never seen one.

import { h } from "./dom.js";

/** @param {number} mines */
export function duelRules(mines) {
  const lines = [
    ["Here you want the mines.", "Find one and it is yours, and you go again."],
    ["A miss passes the turn,", "and its number helps your rival."],
    [
      `The first to ${Math.floor(mines / 2) + 1} wins.`,
      "When behind, you may drop your one 5×5 bomb.",
    ],
  ];
  const line = (/** @type {string[]} */ [lead, rest]) =>
    h("li", null, h("b", null, lead), ` ${rest}`);
  return h(
    "ol.callout.good.stack",
    { key: "duel rules", "aria-label": "How a duel goes" },
    lines.map(line),
  );
}
