// The boards of a round in the order to show them, each with a name and a colour.

import { teamColour, teamName } from "../../platform/format.js";
import { t } from "../../platform/i18n.js";
import { splitNames } from "../../platform/names.js";

/** @import {Store} from "./store.js" */
/**
 * @typedef {object} Standing
 * @property {Protocol.BoardView} board
 * @property {number} place
 * @property {boolean} tied
 * @property {boolean} out Its players gave it up.
 * @property {string} name
 * @property {number} colour
 * @property {number} done From 0 to 1.
 * @property {Protocol.Player[]} crew
 * @property {boolean} frozen
 * @property {boolean} wonPairing It won its head-to-head race, perhaps without finishing.
 */

/**
 * The leader first. Once the round is over, the places are the server's.
 * @param {Store} store
 * @returns {Standing[]}
 */
export function standings(store) {
  const { boards, round } = store.view;
  const resultOf = new Map(round.results?.map((result) => [result.board, result]));
  const scores = boards.map((board) => resultOf.get(board.id)?.place ?? liveScore(board));
  return boards
    .map((board) => {
      const crew = board.players.flatMap((id) => store.player(id) ?? []);
      const result = resultOf.get(board.id);
      const score = scores[board.id];
      const rivals = scores.filter((_, id) => boards[id].pairing === board.pairing);
      const place = result?.place ?? 1 + rivals.filter((other) => other < score).length;
      const tied = result?.tied ?? rivals.indexOf(score) !== rivals.lastIndexOf(score);
      const isAhead = round.outcome
        ? round.outcome.winners.includes(board.players[0])
        : place === 1 && !tied;
      return {
        board,
        crew,
        place,
        tied,
        wonPairing: isAhead && isDecided(store, board),
        out: result?.out ?? board.out ?? false,
        name: board.team
          ? teamName(board.team)
          : crewName(crew) || (result?.players[0] ?? t("room-nobody")),
        colour: board.team ? teamColour(board.team) : (crew[0]?.colour ?? 10),
        done: doneOf(store, board),
        frozen: crew.length > 0 && crew.every(({ id }) => store.frozenFor(board, id) > 0),
      };
    })
    .sort((a, b) => a.place - b.place);
}

/** One player, or the two of a duel. @param {Protocol.Player[]} crew */
function crewName([first, second]) {
  if (!second) return first?.name;
  return splitNames(t("room-versus", { first_name: first.name, second_name: second.name })).join(
    "",
  );
}

/** Whether a board is in a pairing that is over. @param {Store} store @param {Protocol.BoardView} board */
export function isDecided({ view: { boards } }, { pairing }) {
  if (typeof pairing !== "number") return false;
  return !boards.some((board) => board.pairing === pairing && board.status === "playing");
}

/** Whether the viewer is still in a tournament, but has no game in this round. @param {Store} store */
export function sitsOut({ myBoard, seated, you, view: { match } }) {
  if (myBoard || !seated || !match?.stages?.length) return false;
  return match.standings.some(({ ids, out }) => !out && ids.includes(you.player ?? -1));
}

/** Lowest first: finishers by time, the rest by cells dug, then those who left or play for fun. @param {Protocol.BoardView} board */
function liveScore({ time_ms, out, opened, dealt = 0, for_fun }) {
  const TIER = 1e12;
  return (for_fun ? 4 * TIER : 0) + (out ? 2 * TIER : 0) + (time_ms ?? TIER - opened + dealt);
}

/** How much of a board is clear, from 0 to 1. @param {Store} store @param {Protocol.BoardView} board */
export function doneOf(store, { status, opened }) {
  const { width, height, mines } = store.view.round.settings;
  return status === "won" ? 1 : opened / Math.max(width * height - mines, 1);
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
