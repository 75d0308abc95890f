// The tab's title says what a player who has looked away would want to know.

import { outcome, roundName } from "./wording.js";

/** @param {import("./store.js").Store} store */
export function keepTitle(store) {
  const update = () => {
    if (store.link.state === "closed") return;
    const { phase, settings } = store.view.round;
    const words = {
      lobby: `Lobby, ${store.seats.length} here`,
      countdown: "Get ready!",
      paused: "Paused",
    };
    let state =
      phase === "over"
        ? outcome(store).text
        : phase === "playing"
          ? roundName(settings)
          : words[phase];
    if (store.link.state !== "online") state = "Reconnecting…";
    const title = `${store.local.unread ? `(${store.local.unread}) ` : ""}${state} · Sweepmates`;
    if (document.title !== title) document.title = title;
  };
  // A hidden tab draws no frames, and that is just when its title matters.
  store.listen(() => document.hidden && update());
  store.watch(update);
  update();
}
