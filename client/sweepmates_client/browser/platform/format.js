// Times, counts and settings, as people say them.

import { clamp } from "./clamp.js";
import { isolated } from "./names.js";

/** 83400 is "1:23", or with one digit "1:23.4". @param {number} ms */
export function clockText(ms, digits = 0) {
  const whole = Math.floor(Math.max(ms, 0));
  const two = (/** @type {number} */ n) => String(Math.floor(n) % 60).padStart(2, "0");
  const minutes = Math.floor(whole / 60_000);
  const head = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes)}`;
  const fraction = String(whole % 1000).padStart(3, "0");
  return `${head}:${two(whole / 1000)}${digits ? `.${fraction.slice(0, digits)}` : ""}`;
}

/** @param {number} count @param {string} one */
export function plural(count, one, many = `${one}s`) {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

/** @param {number} place */
export function ordinal(place) {
  const teen = place % 100 > 10 && place % 100 < 14;
  return place + ((!teen && ["th", "st", "nd", "rd"][place % 10]) || "th");
}

/** "2nd", "Tied 1st" or "Out". @param {{place: number, tied?: boolean, out?: boolean}} result */
export function placeText({ place, tied, out }) {
  return out ? "Out" : `${tied ? "Tied " : ""}${ordinal(place)}`;
}

/** @param {string} word */
export function capital(word) {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

/** "Expert", or "20×12, 45 mines". @param {string} board A preset's name, or WxH/MINES. */
export function boardName(board) {
  const [, width, height, mines] = /^(\d+)x(\d+)\/(\d+)$/.exec(board) ?? [];
  return mines ? `${width}×${height}, ${plural(Number(mines), "mine")}` : capital(board);
}

/** @param {string[]} names */
export function listOf(names) {
  const shown = names.length > 3 ? [...names.slice(0, 2), `${names.length - 2} others`] : names;
  return new Intl.ListFormat("en-GB").format(shown.map(isolated));
}

// Named for the first eight player colours.
const TEAMS = ["Red", "Blue", "Green", "Violet", "Orange", "Teal", "Pink", "Olive"];

export const teamName = (/** @type {number} */ team) => `${TEAMS[team - 1] ?? ordinal(team)} team`;
export const teamColour = (/** @type {number} */ team) => team - 1;

/** Only a certainty reads 0 or 100. @param {number} chance */
export function riskPercent(chance) {
  if (chance < 1e-9 || chance > 1 - 1e-9) return Math.round(chance) * 100;
  return clamp(Math.round(chance * 100), 1, 99);
}
