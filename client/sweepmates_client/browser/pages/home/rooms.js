// Other people's games: a box for a code, the rooms that are listed, and those one has been in.

import { api, Refused } from "../../net/api.js";
import { readCode, readLink, readSecret, roomPath } from "../../net/links.js";
import { traitsOf } from "../../net/traits.js";
import { boardName, plural } from "../../platform/format.js";
import { visits } from "../../platform/visits.js";
import { h, render } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { playerName } from "../../ui/player.js";

const POLL_MS = 5000;
const RECENT_MS = 7 * 86_400_000;
const PHASES = {
  lobby: "In the lobby",
  countdown: "Starting",
  playing: "Playing",
  paused: "Paused",
  over: "Between rounds",
};

/** Goes to the room that a code or a link names, or else says why not. @param {string} text */
export function goToRoom(text) {
  try {
    location.assign(roomAddress(text));
    return "";
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return error.message;
  }
}

/** A whole link may be to another server. @param {string} text */
function roomAddress(text) {
  const here = new URL(document.baseURI);
  if (!text.includes("/")) {
    const code = readCode(text.split("#")[0]);
    if (code) return new URL(roomPath({ door: "r", code, secret: readSecret(text) }), here);
    throw new Refused(
      "bad_link",
      "A code has eight letters and digits, and never 0, 1, I, L or O.",
    );
  }
  const link = readLink(text.trim().replace(/^\/(?=[rw]\/)/i, here.href));
  const address = new URL(`${link.server}/${roomPath(link)}`);
  // This server's own link, read off a screen without its "https://", must not fall back to HTTP.
  if (address.host === here.host) address.protocol = here.protocol;
  return address;
}

export function joinBox() {
  const input = h("input.grow.code", {
    "aria-label": "Room code or link",
    placeholder: "ABCD-EFGH",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  const fault = h("p.callout.bad", { role: "alert", hidden: true });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    fault.textContent = goToRoom(input.value);
    fault.hidden = !fault.textContent;
  };
  const recent = visits()
    .filter(({ at }) => Date.now() - at < RECENT_MS)
    .slice(0, 3);
  const back = (/** @type {typeof recent[0]} */ { code, title }) =>
    h(
      "li",
      null,
      h(
        "a.visit.row",
        { href: `r/${code}` },
        icon("restart"),
        h("span.name.grow", null, title),
        h("small", null, code),
      ),
    );
  return h(
    "section.card",
    null,
    h("h2", null, "Join a room"),
    h("form.row", { onsubmit }, input, h("button.button.primary", null, "Join")),
    fault,
    recent.length > 0
      ? h("div", null, h("h3.eyebrow", null, "Go back to"), h("ul", null, recent.map(back)))
      : h("p.soft", null, "Type the code from your host, or paste their link."),
  );
}

export function listedRooms() {
  const list = h("div.listed", null, h("p.soft", null, "Looking for games…"));
  const refresh = async () => {
    try {
      /** @type {Protocol.ListedRoom[]} */
      const rooms = await api("api/rooms");
      const none =
        "No public games just now. Turn on “Listed” under More options, and yours will show here.";
      render(list, rooms.length ? h("ul", null, rooms.map(listedRoom)) : h("p.soft", null, none));
    } catch (error) {
      render(list, h("p.soft", null, /** @type {Error} */ (error).message));
    }
  };
  refresh();
  setInterval(() => document.hidden || refresh(), POLL_MS);
  return h("section.card", null, h("h2", null, "Live now"), list);
}

/** @param {Protocol.ListedRoom} room */
function listedRoom(room) {
  const facts = [
    boardName(room.board),
    PHASES[room.phase],
    plural(room.players, "player"),
    room.spectators > 0 && `${room.spectators} watching`,
  ];
  /** @param {string} verb @param {string} link */
  const way = (verb, link) =>
    h(
      "a.button.small",
      { href: roomPath(readLink(link)), "aria-label": `${verb} ${room.host}’s room` },
      verb,
    );
  return h(
    "li.row",
    { key: room.watch },
    h(
      "div.grow",
      null,
      h("div.row", null, playerName(room.host), h("span.badge.good", null, traitsOf(room).title)),
      h("small", null, facts.filter(Boolean).join(" · ")),
    ),
    way("Watch", room.watch),
    !room.locked && room.players < room.max_players && way("Join", room.play),
  );
}
