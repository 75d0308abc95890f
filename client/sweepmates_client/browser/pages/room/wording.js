// A room's state, in words.

import { traitsOf } from "../../net/traits.js";
import { boardName, percentText, timeText } from "../../platform/format.js";
import { t, worded } from "../../platform/i18n.js";
import { headline } from "../../ui/headline.js";

/** @import {Store} from "./store.js" */

export const HIDDEN = t("room-hidden");

export const percent = (/** @type {number} */ done) => percentText(Math.floor(done * 100) / 100);

/** @param {Protocol.MatchView} match */
export const titleOf = ({ title, title_phrase }) => worded(title_phrase, title);

/** Its size, and its grade if it has one. @param {Protocol.Settings} settings */
export function boardTitle({ board, logic = "any" }) {
  return t("room-board-title", { board: boardName(board), logic });
}

/** @param {Protocol.RoundInfo} round */
export function roundName(round) {
  return t("room-round-name", {
    mode: traitsOf(round).title,
    board: boardTitle(round.settings),
  });
}

/**
 * The values for a sentence that names the mode, whose word a language may have to inflect.
 * @param {Protocol.RoomInfo | Protocol.RoundInfo} described
 */
export function modeOf(described) {
  return { mode: described.settings.mode, title: traitsOf(described).title };
}

/** What a match does next, or who won it. @param {Store} store */
export function nextText({ view: { match, round }, now }) {
  if (!match) return "";
  const stage = worded(match.phrase, match.text);
  if (match.over || round.phase !== "over") return stage;
  if (!match.next_at) return t("room-next", { stage });
  const seconds = Math.max(Math.ceil((match.next_at - now) / 1000), 1);
  return t("room-next-in", { stage, seconds });
}

/** @param {Store} store @param {number | null} id */
export function nameOf(store, id) {
  return store.player(id)?.name ?? t("room-someone");
}

/**
 * The values for a message that says either "you" or a name.
 * @param {Store} store @param {number | null} id
 */
export function who(store, id) {
  return { you: id === store.you.player, name: nameOf(store, id) };
}

/** How a finished round went, and whether that is good news here. @param {Store} store */
export function outcome(store) {
  const { round, boards } = store.view;
  const { kind, winners = [], phrase, text = t("room-over") } = round.outcome ?? {};
  if (store.traits.lobby) {
    const good = store.myBoard ? winners.includes(store.you.player ?? -1) : winners.length > 0;
    return { text: headline(round, store.myBoard?.id), good };
  }
  const { time_ms = null, hits = [] } = round.results?.[0] ?? {};
  if (time_ms !== null)
    return { text: t("room-cleared-in", { time: timeText(time_ms) }), good: true };
  const last = kind === "lost" && boards[0].lives === 0 && hits.at(-1);
  return { text: last ? hitText(store, last.player) : worded(phrase, text), good: false };
}

/** @param {Store} store @param {number} id */
export function hitText(store, id) {
  const { penalty: seconds, lives } = store.view.round.settings;
  return seconds && !lives ? t("room-hit-costs", { seconds }) : t("room-hit", who(store, id));
}

/** Why this viewer's won board sets no best time, if it does not. @param {Store} store */
export function whyNoBest({ view, myBoard }) {
  const own = view.round.results?.find(({ board }) => board === myBoard?.id);
  if (!own?.no_best) return null;
  return t("room-no-best-because", { why: worded(own.no_best_phrase, own.no_best) });
}

/** Says that spectators get no boards, if this viewer is shown none. @param {Store} store */
export function whyHidden({ view: { round, boards } }) {
  const hidden =
    round.phase === "playing" && boards.length > 0 && boards.every(({ face }) => !face);
  return hidden ? HIDDEN : null;
}
