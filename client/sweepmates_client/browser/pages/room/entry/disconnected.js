// What the page says when the server will not have this viewer, or has let them go.

import { showNotice } from "../../../ui/notice.js";

/** @type {Record<string, [import("../../../ui/icons.js").IconName, string, string]>} */
const WORDS = {
  unknown_room: [
    "search",
    "Room not found",
    "Check the code, or ask for a new link. The host may have replaced this one, or the room may have closed.",
  ],
  room_full: [
    "people",
    "This room is full",
    "Every seat is taken. You can watch, and take one when it is free.",
  ],
  room_locked: [
    "lock",
    "This room is locked",
    "The host is giving out no more seats. You can still watch.",
  ],
  kicked: [
    "leave",
    "You were removed",
    "The host has removed you from this room, and can let you back in.",
  ],
  banned: ["lock", "You cannot join", ""],
  room_closed: ["lock", "This room was closed", ""],
  replaced: [
    "copy",
    "Your seat has moved",
    "You have opened this room in another tab or on another device.",
  ],
  bad_host_secret: [
    "lock",
    "That host link does not work",
    "Its end may have been cut off. You can still come in as a guest.",
  ],
};

/**
 * @param {HTMLElement} root
 * @param {{code: string, message: string}} bye
 * @param {(changes: {watch?: boolean, secret?: null}) => void} [enter] Comes in again.
 */
export function showEnding(root, { code, message }, enter = () => location.reload()) {
  const [icon, title, text] = WORDS[code] ?? ["offline", "This room cannot be opened", message];
  /** @type {[string, () => void]} */
  const again = ["Try again", () => enter({})];
  /** @type {[string, () => void]} */
  const watch = ["Watch instead", () => enter({ watch: true })];
  /** @type {Record<string, [string, () => void][]>} */
  const actions = {
    unknown_room: [],
    room_closed: [],
    kicked: [again],
    room_full: [watch, again],
    room_locked: [watch, again],
    replaced: [["Play here", () => enter({})]],
    bad_host_secret: [["Join as a guest", () => enter({ secret: null })]],
  };
  showNotice(root, { icon, title, text: text || message, actions: actions[code] ?? [again] });
}
