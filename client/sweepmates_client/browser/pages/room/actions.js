// What several buttons and keys do alike.

import { prefs } from "../../platform/prefs.js";
import { announce } from "../../ui/toasts.js";
import { hintText } from "./wording.js";

/** @import {Store} from "./store.js" */

/** Whether there is play that a restart would throw away. @param {Store} store */
export function underWay({ view: { round } }) {
  return round.phase === "countdown" || (round.begun && round.phase !== "over");
}

/**
 * Starts afresh. It asks first if that would cut other people's round short.
 * @param {Store} store
 */
export async function restart(store, lobby = false) {
  const others = store.seats.some(({ id, bot }) => id !== store.you.player && !bot);
  if (others && underWay(store) && store.link.state === "online") {
    const { confirmed } = await import("../../ui/dialog.js");
    const [title, verb] = lobby
      ? ["Stop this round?", "Stop it"]
      : ["Restart this round?", "Restart"];
    if (!(await confirmed(title, "Everyone loses their progress, and nobody scores.", verb)))
      return;
  }
  await store.send({ type: "restart", lobby });
}

/** @param {Store} store */
export function canPause({ hosting, view: { round } }) {
  return hosting && round.begun && (round.phase === "playing" || round.phase === "paused");
}

/** @param {Store} store */
export function togglePause(store) {
  return store.send({ type: "pause", paused: store.view.round.phase !== "paused" });
}

/** @param {Store} store */
export async function askHint(store) {
  if (store.local.hint === "asked") return;
  const round = store.view.round.number;
  store.set({ hint: "asked" });
  const answer = await store.send({ type: "hint", round });
  const hint = answer?.type === "hint" && round === store.view.round.number ? answer : null;
  store.set({ hint });
  if (hint) announce(`Row ${hint.y + 1}, column ${hint.x + 1}. ${hintText(hint)}`);
}

/** @param {Store} store */
export function canSit({ seated, you, view, seats }) {
  const free = !view.room.locked && seats.length < view.room.settings.max_players;
  return !seated && you.play_code !== null && (free || view.room.host === you.player);
}

/** @param {Store} store */
export function sit(store) {
  const { door, hello } = store.entry;
  if (door === "r") return store.send({ type: "sit", name: hello.name || prefs.name });
  location.assign(new URL(`r/${store.you.play_code}`, document.baseURI));
}
