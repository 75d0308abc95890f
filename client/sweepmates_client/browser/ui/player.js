// A player on the page: their avatar and their name.

import { initialOf, splitNames } from "../platform/names.js";
import { h } from "./dom.js";

/** @import {Props} from "./dom.js" */

/**
 * The initial tells players apart for those who cannot rely on the colour.
 * @param {{name: string, colour: number}} player
 */
export function avatar({ name, colour }) {
  const props = { "--colour": `var(--player-${colour})`, "aria-hidden": true };
  return h("span.avatar", { ...props, "data-initial": initialOf(name) });
}

/** @param {string} name */
export function playerName(name) {
  return h("bdi.name", { title: splitNames(name).join(""), translate: "no" }, name);
}

/** @param {string} value @param {Props} [props] */
export function nameInput(value, props) {
  const words = { placeholder: "Your name", "aria-label": "Your name" };
  return h("input", {
    value,
    name: "name",
    autocomplete: "nickname",
    maxlength: 100,
    ...words,
    ...props,
  });
}
