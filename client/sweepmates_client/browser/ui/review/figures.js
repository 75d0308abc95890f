// How each board was played, in numbers.

import { traitsOf } from "../../net/traits.js";
import { clockText, placeText } from "../../platform/format.js";
import { h } from "../dom.js";
import { avatar, playerName } from "../player.js";
import { crewName } from "./wording.js";

/** In a big race, the boards beyond the podium are folded away. */
const UNFOLDED = 3;

const MEANINGS = {
  Time: "Until the board was won or lost.",
  "3BV": "The fewest clicks that clear the board without chords. 12/40 means 12 of them were made.",
  "3BV/s": "Speed: 3BV solved in a second.",
  Efficiency: "3BV solved for each click. Good chords take it over 100%.",
  ZiNi: "About the fewest clicks that clear the board with flags and chords.",
};

/** @param {Protocol.Replay} replay @param {number} [own] A board that is never folded away. */
export function figureList(replay, own) {
  const { results, boards } = replay;
  const ranked = traitsOf(replay).board_each;
  /** @param {Protocol.Result} result */
  const row = (result) => {
    const board = boards[result.board];
    const [first] = board.players;
    const who = [first && !board.team && avatar(first), playerName(crewName(board))];
    return h(
      "div.board-figures",
      null,
      ranked && h("p.row", null, h("small.figures", null, placeText(result)), who),
      figures(board.figures),
    );
  };
  const beyond = results.length > UNFOLDED + 1 ? results.slice(UNFOLDED) : [];
  const folded = beyond.filter(({ board }) => board !== own);
  const meanings = Object.entries(MEANINGS).map(([name, meaning]) =>
    h("p", null, h("b", null, `${name}: `), meaning),
  );
  return [
    results.filter((result) => !folded.includes(result)).map(row),
    folded.length > 0 &&
      h("details.figures-fold", null, h("summary", null, `${folded.length} more`), folded.map(row)),
    h("details.figures-fold", null, h("summary", null, "What these mean"), meanings),
  ];
}

/** @param {Protocol.Figures} figures */
function figures({ time_ms, bbbv, solved_bbbv, bbbv_per_second, efficiency, zini }) {
  /** @type {Record<keyof typeof MEANINGS, string | number | null | undefined>} */
  const values = {
    Time: clockText(time_ms, 1),
    "3BV": solved_bbbv < bbbv ? `${solved_bbbv}/${bbbv}` : bbbv,
    "3BV/s": bbbv_per_second?.toFixed(2),
    Efficiency: efficiency === null ? null : `${Math.round(efficiency * 100)}%`,
    ZiNi: zini,
  };
  const pairs = Object.entries(values).map(([name, value]) =>
    h("div", null, h("dt", null, name), h("dd", null, value ?? "–")),
  );
  return h("dl.figures", null, pairs);
}
