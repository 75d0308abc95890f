// Who is coming in, and whether to play or to watch. It asks only what it cannot know.

import { nameInput } from "../kit/controls.js";
import { h } from "../kit/dom.js";
import { guestToken, newToken } from "../kit/identity.js";
import { showNotice } from "../kit/notice.js";
import { prefs, setPrefs } from "../kit/prefs.js";
import { tab } from "../kit/storage.js";
import { openElsewhere } from "./other-tabs.js";
import { visitTo } from "./visits.js";

/** @typedef {{name: string, token: string, watch: boolean, secret?: string | null}} Hello */

/**
 * @param {HTMLElement} root @param {string} door @param {string} code
 * @param {string | null} secret The host link's.
 * @param {boolean} madeHere This tab has just made the room.
 * @returns {Promise<Hello>}
 */
export async function helloFor(root, door, code, secret, madeHere) {
  // With the guest's own token, a host's big screen would take the host's connection over.
  if (door === "w") return { name: "", token: newToken(), watch: true };
  const guest = { name: prefs.name, token: guestToken(), watch: false, secret };
  if (madeHere) return guest;

  /** @type {Hello | null} */
  const second = tab.get(`second.${code}`, null);
  if (second && !secret) return second;
  if (await openElsewhere(code)) return askAboutSecondTab(root, code, guest);

  const visit = visitTo(code);
  if (visit) return { ...guest, watch: visit.watch };
  if (prefs.name && !secret) return guest;
  const answer = await askName(root, {
    name: prefs.name,
    ...(secret
      ? { title: "You are the host", play: "Host and play", watch: "Host without playing" }
      : { title: "You are invited to play", play: "Join the game", watch: "Just watch" }),
    code,
  });
  setPrefs({ name: answer.name });
  return { ...guest, ...answer };
}

/** @param {HTMLElement} root @param {string} code @param {Hello} guest @returns {Promise<Hello>} */
function askAboutSecondTab(root, code, guest) {
  return new Promise((resolve) => {
    const asAnother = (/** @type {{name: string, watch: boolean}} */ answer) =>
      resolve({ ...answer, token: newToken() });
    const named = { name: "", title: "Who else is playing?", play: "Join the game", code };
    showNotice(root, {
      icon: "copy",
      title: "This room is open in another tab",
      text: "A seat can be in only one tab at a time.",
      actions: [
        ["Play here", () => resolve({ ...guest, watch: visitTo(code)?.watch ?? false })],
        ["Join as someone else", () => askName(root, named).then(asAnother)],
        ["Watch", () => asAnother({ name: "", watch: true })],
      ],
    });
  });
}

/**
 * @param {HTMLElement} root
 * @param {{name: string, title: string, code: string, play: string, watch?: string}} words
 * @returns {Promise<{name: string, watch: boolean}>}
 */
function askName(root, { name, title, code, play, watch }) {
  return new Promise((resolve) => {
    const input = nameInput(name);
    const answer = (watching = false) => resolve({ name: input.value.trim(), watch: watching });
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      answer();
    };
    showNotice(root, {
      icon: "people",
      title,
      text: `Minesweeper with friends, in room ${code}.`,
      form: h("form", { onsubmit }, input, h("button.button.primary", null, play)),
      actions: watch ? [[watch, () => answer(true)]] : [],
    });
  });
}
