// The table of best times: each preset, solo or team, no-guess or classic.

import { capital, clockText } from "../../platform/format.js";
import { h } from "../../ui/dom.js";

export const PRESETS = ["beginner", "intermediate", "expert"];
const CATEGORIES = [false, true].flatMap((team) =>
  [true, false].map((no_guess) => ({ team, no_guess })),
);

/** @param {Protocol.PastGame[]} bests */
export function bestTimes(bests) {
  /** @param {string} board */
  const row = (board) => {
    const cells = CATEGORIES.map(({ team, no_guess }) => {
      const best = bests.find(
        (game) => game.board === board && game.team === team && game.no_guess === no_guess,
      );
      if (!best) return h("td.soft", null, "–");
      const link = { href: `replay/${best.replay}`, title: "Watch the replay" };
      return h("td", null, h("a", link, clockText(best.time_ms ?? 0, 1)));
    });
    return h("tr", null, h("th", { scope: "row" }, capital(board)), cells);
  };
  const crews = ["Solo", "Team"].map((name) => h("th", { colspan: 2, scope: "colgroup" }, name));
  const kinds = CATEGORIES.map(({ no_guess }) =>
    h("th", { scope: "col" }, no_guess ? "No-guess" : "Classic"),
  );
  return h(
    "section.card.bests",
    null,
    h("h2", null, "Best times"),
    h(
      "table.figures",
      null,
      h("thead", null, h("tr", null, h("td", { rowspan: 2 }), crews), h("tr", null, kinds)),
      h("tbody", null, PRESETS.map(row)),
    ),
    h("small", null, "Only a clean win counts: no mine hit, hint, pause, outage or bot's help."),
  );
}
