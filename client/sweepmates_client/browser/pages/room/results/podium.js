// The first three of a race on their steps, and the rest below.

import { clockText } from "../../../platform/format.js";
import { h, loadStyles } from "../../../ui/dom.js";
import { avatar, playerName } from "../../../ui/player.js";
import { scoreOf } from "../panels/players.js";
import { standings } from "../standings.js";
import { percent } from "../wording.js";

await loadStyles(import.meta.url, "./results.css");

/** @param {import("../store.js").Store} store */
export function podium(store) {
  const all = standings(store);
  const step = (/** @type {typeof all[0]} */ standing) =>
    h(
      "li",
      { "data-place": Math.min(standing.place, 3) },
      avatar(standing),
      playerName(standing.name),
      h(
        "small.figures",
        null,
        standing.board.time_ms === null
          ? percent(standing.done)
          : clockText(standing.board.time_ms, 1),
      ),
      h("b.step", null, standing.place),
    );
  const row = (/** @type {typeof all[0]} */ standing) =>
    h(
      "li.row",
      null,
      h("span.place", null, standing.place),
      avatar(standing),
      playerName(standing.name),
      scoreOf(standing),
    );
  return [
    h("ol.podium", { "aria-label": "Podium" }, all.slice(0, 3).map(step)),
    all.length > 3 && h("ol.also-ran", null, all.slice(3).map(row)),
  ];
}
