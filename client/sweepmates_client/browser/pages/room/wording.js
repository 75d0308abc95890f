// A room's state, in words.

import { traitsOf } from "../../net/traits.js";
import { boardName, clockText } from "../../platform/format.js";
import { isolated } from "../../platform/names.js";
import { headline } from "../../ui/headline.js";

/** @import {Store} from "./store.js" */

export const HIDDEN = "Boards are hidden until the race is over";

export const percent = (/** @type {number} */ done) => `${Math.floor(done * 100)}%`;

/** @param {Protocol.RoundInfo} round */
export function roundName(round) {
  return `${traitsOf(round).title} · ${boardName(round.settings.board)}`;
}

/** What a match does next, or who won it. @param {Store} store */
export function nextText({ view: { match, round }, now }) {
  if (!match || match.over || round.phase !== "over") return match?.text ?? "";
  if (!match.next_at) return `Next: ${match.text}`;
  return `${match.text} in ${Math.max(Math.ceil((match.next_at - now) / 1000), 1)} s`;
}

/** "You", or the name. @param {Store} store @param {number | null} id */
export function who(store, id) {
  return id === store.you.player ? "You" : isolated(store.player(id)?.name ?? "Someone");
}

/** How a finished round went, and whether that is good news here. @param {Store} store */
export function outcome(store) {
  const { round, boards } = store.view;
  const { kind, winners = [], text = "The round is over" } = round.outcome ?? {};
  if (store.traits.lobby) {
    const good = store.myBoard ? winners.includes(store.you.player ?? -1) : winners.length > 0;
    return { text: headline(round, store.myBoard?.id), good };
  }
  const { time_ms = null, hits = [] } = round.results?.[0] ?? {};
  if (time_ms !== null) return { text: `Cleared in ${clockText(time_ms, 1)}`, good: true };
  const last = kind === "lost" && boards[0].lives === 0 && hits.at(-1);
  return { text: last ? hitText(store, last.player) : text, good: false };
}

/** @param {Store} store @param {number} id */
export function hitText(store, id) {
  return id === store.you.player ? "You hit a mine" : `${who(store, id)} hit a mine`;
}

/** Why this viewer's won board sets no best time, if it does not. @param {Store} store */
export function whyNoBest({ view, myBoard }) {
  const why = view.round.results?.find(({ board }) => board === myBoard?.id)?.no_best;
  return why ? `No best time. ${why}` : null;
}

/** Says that spectators get no boards, if this viewer is shown none. @param {Store} store */
export function whyHidden({ view: { round, boards } }) {
  const hidden =
    round.phase === "playing" && boards.length > 0 && boards.every(({ face }) => !face);
  return hidden ? HIDDEN : null;
}
