// A room's state, in words.

import {
  boardName,
  clockText,
  isolated,
  listOf,
  riskPercent,
  teamName,
} from "../../platform/format.js";

/** @import {Store} from "./store.js" */

export const percent = (/** @type {number} */ done) => `${Math.floor(done * 100)}%`;

/** @param {Protocol.Settings} settings */
export function roundName({ mode, board }) {
  return `${mode === "race" ? "Race" : "Shared board"} · ${boardName(board)}`;
}

/** "You", or the name. @param {Store} store @param {number | null} id */
export function who(store, id) {
  return id === store.you.player ? "You" : isolated(store.player(id)?.name ?? "Someone");
}

/** @param {Protocol.Result} result */
function resultName({ team, players }) {
  return team ? teamName(team) : listOf(players);
}

/** How a finished round went, and whether that is good news here. @param {Store} store */
export function outcome(store) {
  const { results, settings, ends_ms, clock_ms } = store.view.round;
  const best = results?.[0];
  if (!best) return { text: "The round is over", good: false };
  const time = best.time_ms === null ? "" : ` in ${clockText(best.time_ms, 1)}`;
  if (settings.mode === "race") {
    const firsts = results.filter((result) => result.place === 1);
    const mine = firsts.some((result) => result.board === store.myBoard?.id);
    const names =
      mine && !best.team && firsts.length === 1 ? "You" : listOf(firsts.map(resultName));
    const verb = firsts.length > 1 ? "tied" : time ? "won" : "got furthest";
    return { text: `${names} ${verb}${time}`, good: mine || !store.myBoard };
  }
  if (best.status === "won") return { text: `Cleared${time}`, good: true };
  const last = best.hits.at(-1);
  if (last && store.view.boards[0].lives === 0) {
    return { text: `${who(store, last.player)} hit a mine`, good: false };
  }
  const late = ends_ms !== null && clock_ms >= ends_ms;
  return { text: late ? "Time ran out" : "The round was ended", good: false };
}

/** Why a hint points where it does. @param {Protocol.Hint} hint */
export function hintText({ risk, clues, partial, by_count }) {
  if (risk === 0) {
    if (clues.length === 0) return "The ticked cell is safe, going by the mines left.";
    if (by_count) return "The ticked cell is safe: see the ringed numbers and the mines left.";
    return `The ticked cell is safe: the ringed ${clues.length > 1 ? "numbers prove" : "number proves"} it.`;
  }
  const chance = `${riskPercent(risk)}% risk`;
  if (partial) return `No safe cell found in time. The marked one has about ${chance}.`;
  return `No cell is surely safe. The marked one is best, at ${chance}.`;
}
