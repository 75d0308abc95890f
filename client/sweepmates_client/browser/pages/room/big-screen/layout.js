// For a projector or a stream: the boards and the standings, and nothing to press.
// The watch link takes ?screen, with &transparent, with &leader, and with #CODE for a QR code.

import { publicBase, readCode } from "../../../net/links.js";
import { h, loadStyles } from "../../../ui/dom.js";
import { qrCode } from "../../../ui/qr.js";
import { arena } from "../boards/arena.js";
import { panel } from "../panel.js";
import { counters } from "../panels/counters.js";
import { roster } from "../panels/lobby.js";
import { players } from "../panels/players.js";
import { podium } from "../results/podium.js";
import { shownBoard, standings } from "../standings.js";
import { keepTitle } from "../title.js";
import { outcome, roundName } from "../wording.js";

/** @import {Store} from "../store.js" */

await loadStyles(import.meta.url, "./big-screen.css");

const heading = panel("screen-heading", (store) => {
  const { phase, settings } = store.view.round;
  let words = roundName(settings);
  const shown = shownBoard(store);
  const followed = standings(store).find(({ board }) => board === shown);
  if (followed && store.view.boards.length > 1) words = followed.name;
  if (phase === "over") words = outcome(store).text;
  if (store.link.state !== "online") words = "Reconnecting…";
  return [h("h1.name", null, words), counters(store)];
});

const waiting = panel("screen-lobby", (store) => {
  if (store.view.round.phase !== "lobby") return null;
  return h(
    "div.card",
    null,
    h("h2", null, store.seats.length ? "On the starting line" : "Waiting for racers"),
    roster(store),
  );
});

const winners = panel("screen-podium", (store) => {
  const { phase, settings } = store.view.round;
  return phase === "over" && settings.mode === "race" && podium(store);
});

/** @param {HTMLElement} root @param {Store} store */
export function layOut(root, store) {
  const options = new URLSearchParams(location.search);
  document.documentElement.classList.toggle("transparent", options.has("transparent"));
  if (options.has("leader")) store.local.following = "leader";
  const side = h(
    "aside",
    null,
    h("div.screen-standings.card", null, winners(store), players(store)),
  );
  const screen = h(
    "div.big-screen",
    null,
    h("header", null, heading(store)),
    h("main.stage", null, waiting(store), arena(store, { still: true })),
    side,
  );
  root.replaceChildren(screen);
  keepTitle(store);

  // A watch link may not learn the play code, so the host who wants it shown puts it in the link.
  const code = readCode(location.hash);
  if (!code) return;
  publicBase().then(({ base, local }) => {
    const where = local ? "Only this computer can join" : base.replace(/^https?:\/\/|\/$/g, "");
    const words = [
      h("p.eyebrow", null, "Scan to join"),
      h("b.room-code", null, code),
      h("p.soft", null, where),
    ];
    side.append(h("div.screen-join.card", null, qrCode(`${base}r/${code}`), words));
  });
}
