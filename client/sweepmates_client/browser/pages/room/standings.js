// The boards of a round in the order to show them, each with a name and a colour.

import { teamColour, teamName } from "../../platform/format.js";

/** @import {Store} from "./store.js" */
/**
 * @typedef {object} Standing
 * @property {Protocol.BoardView} board
 * @property {number} place
 * @property {string} name
 * @property {number} colour
 * @property {number} done From 0 to 1.
 * @property {Protocol.Player[]} crew
 * @property {boolean} frozen
 */

/**
 * The leader first. Once the round is over, the places are the server's.
 * @param {Store} store
 * @returns {Standing[]}
 */
export function standings(store) {
  const { boards, round } = store.view;
  const { width, height, mines } = round.settings;
  const score = (/** @type {Protocol.BoardView} */ board) =>
    round.results?.find((result) => result.board === board.id)?.place ??
    board.time_ms ??
    Number.MAX_SAFE_INTEGER - board.opened;
  const scores = boards.map(score);
  return boards
    .map((board) => {
      const crew = board.players.flatMap((id) => store.player(id) ?? []);
      return {
        board,
        crew,
        place: 1 + scores.filter((other) => other < scores[board.id]).length,
        name: board.team ? teamName(board.team) : (crew[0]?.name ?? "Nobody"),
        colour: board.team ? teamColour(board.team) : (crew[0]?.colour ?? 10),
        done: board.status === "won" ? 1 : board.opened / Math.max(width * height - mines, 1),
        frozen: crew.length > 0 && crew.every(({ id }) => store.frozenFor(board, id) > 0),
      };
    })
    .sort((a, b) => a.place - b.place);
}

/**
 * A board's crew, and whoever has left flags on it.
 * @param {Store} store
 * @param {Protocol.BoardView} board
 */
export function peopleOn(store, { players, face }) {
  const ids = new Set([...players, ...(face?.owners.map(([, owner]) => owner) ?? [])]);
  return store.view.players.filter(({ id }) => ids.has(id));
}

/** The board that fills the stage, or nothing where the wall does. @param {Store} store */
export function shownBoard(store) {
  const { boards } = store.view;
  const { following } = store.local;
  if (boards.length < 2) return boards.at(0);
  if (following === "wall") return undefined;
  if (following !== "leader") return following === null ? store.myBoard : boards[following];
  // A finished board has nothing left to see.
  const order = standings(store).map(({ board }) => board);
  return order.find((board) => board.status === "playing") ?? order[0];
}
