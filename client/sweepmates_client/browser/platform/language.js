// Which language this guest reads, which boot.js has chosen, and its messages.

import { device } from "./storage.js";

/** @typedef {string | Piece[]} Pattern */
/** @typedef {string | [string, Record<string, Pattern>?, string?, "ordinal"?]} Piece */

/** The tags of the languages that the server has. */
export const LANGUAGES = sweepmates.languages;

export const language = sweepmates.language;

/** Each bundle adds those that its modules use. @type {Record<string, Pattern>} */
export const messages = sweepmates.messages;

/** @param {string | null} tag null follows the browser again. */
export function chooseLanguage(tag) {
  device.set("language", tag);
  location.reload();
}
