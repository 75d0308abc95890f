// The tab's title says what a player who has looked away would want to know.

import { splitNames } from "../../platform/names.js";
import { isMyTurn } from "./duel.js";
import { outcome, roundName } from "./wording.js";

/** @param {import("./store.js").Store} store */
export function keepTitle(store) {
  const update = () => {
    if (store.link.state === "closed") return;
    /** @type {Record<string, () => string>} */
    const words = {
      lobby: () => `Lobby, ${store.seats.length} here`,
      countdown: () => "Get ready!",
      paused: () => "Paused",
      over: () => splitNames(outcome(store).text).join(""),
    };
    let state = words[store.view.round.phase]?.() ?? roundName(store.view.round);
    if (isMyTurn(store)) state = "Your turn!";
    if (store.link.state !== "online") state = "Reconnecting…";
    const title = `${store.local.unread ? `(${store.local.unread}) ` : ""}${state} · Sweepmates`;
    if (document.title !== title) document.title = title;
  };
  // A hidden tab draws no frames, and that is just when its title matters.
  store.listen(() => document.hidden && update());
  store.watch(update);
  update();
}
