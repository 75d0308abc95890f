// What several buttons and keys do alike.

import { announce, toast } from "../kit/messages.js";
import { prefs } from "../kit/prefs.js";
import { hintText } from "./phrases.js";

/** @import {Store} from "./store.js" */

/**
 * A dialog is loaded when it is first opened. A browser may never retry a module that once failed
 * to load, so one that is first wanted while the server is away opens when it is back.
 * @template {unknown[]} A
 * @param {() => Promise<{open(store: Store, ...rest: A): unknown}>} load
 * @returns {(store: Store, ...rest: A) => Promise<unknown>}
 */
function dialog(load) {
  /** @type {Awaited<ReturnType<typeof load>> | undefined} */
  let loaded;
  return async (store, ...rest) => {
    if (!loaded && store.link.state !== "online") {
      toast("That will open as soon as you are reconnected.");
      if (!(await store.backOnline())) return;
    }
    loaded ??= await load();
    return loaded.open(store, ...rest);
  };
}

export const invite = dialog(() => import("../dialogs/invite.js"));
export const showMenu = dialog(() => import("../dialogs/menu.js"));
export const showSettings = dialog(() => import("../dialogs/settings.js"));
export const addBot = dialog(() => import("../dialogs/add-bot.js"));
export const showPlayer = dialog(() => import("../dialogs/player.js"));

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
    const { confirmed } = await import("../kit/dialog.js");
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
