// What several buttons and keys do alike.

import { confirmed } from "../kit/dialog.js";
import { announce } from "../kit/messages.js";
import { prefs } from "../kit/prefs.js";
import { tab } from "../kit/storage.js";
import { hintText } from "./phrases.js";
import { forgetVisit } from "./visits.js";

/** @import {Store} from "./store.js" */

/** @param {Store} store */
export const invite = async (store) => (await import("../dialogs/invite.js")).open(store);
/** @param {Store} store */
export const showMenu = async (store) => (await import("../dialogs/menu.js")).open(store);
/** @param {Store} store */
export const showSettings = async (store) => (await import("../dialogs/settings.js")).open(store);
/** @param {Store} store */
export const addBot = async (store) => (await import("../dialogs/add-bot.js")).open(store);
/** @param {Store} store @param {number} id */
export const showPlayer = async (store, id) =>
  (await import("../dialogs/player.js")).open(store, id);

/** Whether there is play that a restart would throw away. @param {Store} store */
export function underWay({ view: { round } }) {
  return round.phase === "countdown" || (round.begun && round.phase !== "over");
}

/** Starts afresh. It asks first if that would cut other people's round short. @param {Store} store */
export async function restart(store, lobby = false) {
  const others = store.seats.some(({ id, bot }) => id !== store.you.player && !bot);
  if (others && underWay(store)) {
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

/** @param {Store} store */
export async function leave(store) {
  if (store.me && store.link.state === "online") await store.send({ type: "leave" });
  store.link.close();
  if (store.entry.door === "r") forgetVisit(store.you.play_code ?? store.entry.code);
  tab.set(`second.${store.you.play_code}`, null);
  location.assign(document.baseURI);
}
