// Above the board: what is being played, the counters, and the way to invite.

import { button, iconButton } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { icon } from "../kit/icons.js";
import { brand } from "../kit/masthead.js";
import { boardName } from "../kit/words.js";
import {
  askHint,
  canPause,
  invite,
  restart,
  showMenu,
  showSettings,
  togglePause,
} from "./actions.js";
import { counters } from "./counters.js";
import { panel } from "./panel.js";
import { roundName } from "./phrases.js";

/** @import {Store} from "./store.js" */

export const topBar = panel("room-top-bar", (store) => {
  const { settings, phase } = store.view.round;
  const paused = phase === "paused";
  return [
    h(
      "div.top-start",
      null,
      brand(),
      h("h1.unseen", null, roundName(settings)),
      h(
        "button.button.quiet.wide",
        { onclick: () => showSettings(store), title: "Room settings" },
        h("span.name", null, settings.mode === "race" && "Race · ", boardName(settings.board)),
        icon("down"),
      ),
    ),
    counters(store),
    h(
      "div.top-tools.wide",
      null,
      hintButton(store),
      canPause(store) &&
        iconButton(
          paused ? "play" : "pause",
          paused ? "Resume" : "Pause",
          () => togglePause(store),
          {
            key: "pause",
          },
        ),
      restartButton(store),
    ),
    h(
      "div.top-end",
      null,
      button("Invite", () => invite(store), { icon: "invite", class: "invite" }),
      iconButton("menu", "Menu", () => showMenu(store)),
    ),
  ];
});

/** @param {Store} store */
export function hintButton(store) {
  if (!store.view.round.settings.hints || !store.myBoard) return null;
  const props = {
    key: "hint",
    disabled: !store.playing,
    "aria-busy": store.local.hint === "asked",
  };
  return iconButton("hint", "Hint", () => askHint(store), props);
}

/** @param {Store} store */
export function restartButton(store) {
  if (!store.hosting || store.view.round.phase === "lobby") return null;
  return iconButton("restart", "Restart", () => restart(store), { key: "restart" });
}
