// A duel from one viewer's side: whose turn it is, the bomb, and what to say of it.

import { clamp } from "../../platform/clamp.js";
import { facts } from "../../platform/format.js";
import { t } from "../../platform/i18n.js";
import { play } from "../../platform/sounds.js";
import { announce } from "../../ui/toasts.js";
import { nameOf, who } from "./wording.js";

/** @import {Store} from "./store.js" */

const BOMB_SIDE = 5;

/** @param {Store} store */
export const isMyTurn = ({ playing, myBoard, you }) =>
  playing && myBoard?.turns?.turn === you.player;

/** Why this viewer cannot bomb now, or "" if they can. @param {Store} store */
export function whyNoBomb(store) {
  const { scores = [], bombs = [] } = store.myBoard?.turns ?? {};
  const own = new Map(scores).get(store.you.player ?? -1) ?? 0;
  if (!new Map(bombs).get(store.you.player ?? -1)) return t("room-bomb-used");
  if (!scores.some(([, score]) => score > own)) return t("room-bomb-behind");
  return isMyTurn(store) ? "" : t("room-wait-turn");
}

/**
 * The square that a bomb is aimed at, or else the last move.
 * @param {Store} store @param {Protocol.BoardView | undefined} board
 * @returns {import("../../board/board.js").Note[]}
 */
export function duelNotes({ local: { bombAt }, view }, board) {
  const last = board?.turns?.last;
  if (!Array.isArray(bombAt)) return last ? [{ x: last[1], y: last[2], kind: "clue" }] : [];
  const { width, height } = view.round.settings;
  const [columns, rows] = [width, height].map((length, axis) => {
    const first = clamp(bombAt[axis] - 2, 0, Math.max(length - BOMB_SIDE, 0));
    return Array.from({ length: Math.min(BOMB_SIDE, length) }, (_, step) => first + step);
  });
  return rows.flatMap((y) => columns.map((x) => ({ x, y, kind: /** @type {const} */ ("clue") })));
}

/** "Ada 12, You 9". @param {Store} store @param {Protocol.Turns} turns */
export const scoreText = (store, { scores }) =>
  facts(scores.map(([id, score]) => t("room-duel-score", { ...who(store, id), score })));

/** Calls this viewer to their turn, by sound and to a screen reader. @param {Store} store */
export function callTurns(store) {
  let wasMine = isMyTurn(store);
  store.listen((news) => {
    if (news.type !== "turns" && news.type !== "snapshot") return;
    const turns = store.myBoard?.turns;
    const mine = isMyTurn(store);
    if (!mine && store.local.bombAt) store.set({ bombAt: null });
    if (turns?.turn && mine !== wasMine) {
      if (mine) play("ping");
      const [id, x = 0, y = 0] = turns.last ?? [];
      const last = mine && id && id !== store.you.player;
      const scores = scoreText(store, turns);
      announce(
        last
          ? t("room-turn-after", { name: nameOf(store, id), row: y + 1, column: x + 1, scores })
          : t("room-turn", { ...who(store, turns.turn), scores }),
      );
    }
    wasMine = mine;
  });
}
