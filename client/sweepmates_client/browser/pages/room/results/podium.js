// The first three of a race on their steps, and the rest below. Nobody who left gets a step, and
// nor does anyone in a round that gave no win.

import { clockText } from "../../../platform/format.js";
import { h, loadStyles } from "../../../ui/dom.js";
import { avatar, playerName } from "../../../ui/player.js";
import { scoreOf } from "../panels/players.js";
import { standings } from "../standings.js";
import { percent } from "../wording.js";

await loadStyles(import.meta.url, "./results.css");

const STEPS = 3;

/** A shared place reads "=1". @param {import("../standings.js").Standing} standing */
const placeMark = ({ place, tied, out }) => (out ? "–" : `${tied ? "=" : ""}${place}`);

/** @param {import("../store.js").Store} store */
export function podium(store) {
  const all = standings(store);
  const decided = !!store.view.round.outcome?.winners.length;
  // Those who share a place stand together, or not at all.
  const fits = (/** @type {typeof all[0]} */ { place, out }) =>
    decided && !out && all.filter((other) => other.place <= place).length <= STEPS;
  const [raised, rest] = [all.filter(fits), all.filter((standing) => !fits(standing))];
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
      h("b.step", null, placeMark(standing)),
    );
  const row = (/** @type {typeof all[0]} */ standing) =>
    h(
      "li.row",
      null,
      h("span.place", null, placeMark(standing)),
      avatar(standing),
      playerName(standing.name),
      scoreOf(standing),
    );
  return [
    raised.length > 0 && h("ol.podium", { "aria-label": "Podium" }, raised.map(step)),
    rest.length > 0 && h("ol.also-ran", null, rest.map(row)),
  ];
}
