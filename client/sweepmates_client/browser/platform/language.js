// Which language this guest reads, and its messages.

import { device } from "./storage.js";

/** @typedef {string | Piece[]} Pattern */
/** @typedef {string | [string, Record<string, Pattern>?, string?, "ordinal"?]} Piece */

/** The tags of the languages that the server has. */
export const LANGUAGES = (document.documentElement.dataset.languages ?? "en").split(" ");

const spoken = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];

/** @type {string} */
export const language =
  [device.get("language", ""), ...navigator.languages]
    .map((wanted) => LANGUAGES.find((tag) => spoken(tag) === spoken(wanted)))
    .find(Boolean) ?? "en";

document.documentElement.lang = language;

/** @type {Record<string, Pattern>} */
export const messages = await (
  await fetch(new URL(`../locales/${language}.json`, import.meta.url))
).json();

/** @param {string | null} tag null follows the browser again. */
export function chooseLanguage(tag) {
  device.set("language", tag);
  location.reload();
}
