// Everything that a room's page can do, in one list.

import { serverInfo } from "../../../net/api.js";
import { traitsOf } from "../../../net/traits.js";
import { prefs, setPrefs } from "../../../platform/prefs.js";
import { tab } from "../../../platform/storage.js";
import { endVisit, hostSecret } from "../../../platform/visits.js";
import { confirmed, menuItem, openDialog } from "../../../ui/dialog.js";
import { open as showRules } from "../../../ui/dialogs/how-to-play.js";
import { open as showKeys } from "../../../ui/dialogs/keys.js";
import { open as showPreferences } from "../../../ui/dialogs/preferences.js";
import { h } from "../../../ui/dom.js";
import {
  canPause,
  canSit,
  canStop,
  mayGiveUpSeat,
  restart,
  sit,
  togglePause,
  underWay,
  workOutHandicaps,
} from "../actions.js";
import { addBot, showPlayer, showReport, showRounds, showSettings } from "./open.js";

/** @param {import("../store.js").Store} store */
export function open(store) {
  let takesReports = false;
  serverInfo().then(
    (info) => {
      takesReports = !!info.takes_reports;
      store.redraw();
    },
    () => {},
  );
  const end = async () => {
    const text = store.view.boards.some(({ status }) => status === "won")
      ? "Boards that are not finished count as lost."
      : "Nobody has finished, so nobody wins.";
    if (await confirmed("End this round now?", text, "End round")) store.send({ type: "end" });
  };
  const resign = async () => {
    const round = store.view.round.number;
    if (await confirmed("Resign?", "Your rival wins.", "Resign"))
      store.send({ type: "resign", round });
  };
  /** @param {import("../../../ui/dialog.js").Dialog} dialog */
  const draw = (dialog) => {
    const item = menuItem(dialog);
    const { me, hosting, view } = store;
    const paused = view.round.phase === "paused";
    const { locked } = view.room;
    return [
      h(
        "div.items",
        null,
        item("settings", "Room settings", () => showSettings(store)),
        (view.match || !!view.history?.length) &&
          item("trophy", view.match ? "The match" : "Earlier rounds", () => showRounds(store)),
        canPause(store) &&
          item(paused ? "play" : "pause", paused ? "Resume" : "Pause", () => togglePause(store)),
        canStop(store) && [
          view.round.phase !== "lobby" && item("restart", "Restart", () => restart(store)),
          underWay(store) && item("stop", "End round", end),
        ],
        hosting && [
          traitsOf(view.room).board_each &&
            !underWay(store) &&
            !!view.history?.length &&
            item("clock", "Work out handicaps", () => workOutHandicaps(store)),
          item("bot", "Add a bot", () => addBot(store)),
          item("lock", locked ? "Unlock the room" : "Lock the room", () =>
            store.send({ type: "lock", locked: !locked }),
          ),
        ],
      ),
      h(
        "div.items",
        null,
        item(
          prefs.sound ? "sound" : "muted",
          prefs.sound ? "Turn sound off" : "Turn sound on",
          () => setPrefs({ sound: !prefs.sound }),
        ),
        item("pen", "Preferences", showPreferences),
        item("keys", "Keys", showKeys),
        item("help", "How to play", showRules),
      ),
      h(
        "div.items",
        null,
        me && item("person", "Change your name", () => showPlayer(store, me.id)),
        store.playing &&
          typeof store.myBoard?.pairing === "number" &&
          item("stop", "Resign", resign),
        store.seated && item("eye", "Watch instead", () => stand(store)),
        canSit(store) && item("flag", "Take a seat", () => sit(store)),
        takesReports && item("flag", "Report", () => showReport(store)),
        item("leave", "Leave the room", () => leave(store)),
      ),
    ];
  };
  openDialog("Menu", draw, { kind: "menu", watch: store.watch });
}

/** @param {import("../store.js").Store} store */
async function stand(store) {
  if (await mayGiveUpSeat(store, "Give up your seat?", "Watch")) store.send({ type: "stand" });
}

/** @param {import("../store.js").Store} store */
async function leave(store) {
  if (!(await mayGiveUpSeat(store, "Leave the room?", "Leave"))) return;
  const code = store.you.play_code ?? store.entry.code;
  const secret = store.hosting ? hostSecret(code) : null;
  if (store.me && store.link.state === "online") await store.send({ type: "leave" });
  store.link.close();
  if (store.entry.own) endVisit(code, secret);
  tab.set(`second.${store.you.play_code}`, null);
  location.assign(document.baseURI);
}
