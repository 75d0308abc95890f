// Players' names: cut by what a reader sees, and set apart from the sentence round them.

const MAX_NAME = 24;
const SEGMENTER = "Segmenter" in Intl ? new Intl.Segmenter() : null;
// For Firefox before 125: a flag, or else a character with its marks and whatever is joined to it.
const GRAPHEME = /\p{RI}{2}|.(?:[\p{M}\p{Emoji_Modifier}\u{e0020}-\u{e007f}]|\u200d.)*/gsu;

/** The characters that a reader sees: a flag or a family emoji is one. @param {string} name */
function graphemes(name) {
  // Half an emoji, left by a careless cut, is not text that a server can read.
  const whole = name.replace(/\p{Surrogate}/gu, "").trim();
  if (!SEGMENTER) return whole.match(GRAPHEME) ?? [];
  return Array.from(SEGMENTER.segment(whole), ({ segment }) => segment);
}

/** As much of a name as a room keeps. @param {string} name */
export function cutName(name) {
  return graphemes(name).slice(0, MAX_NAME).join("");
}

/** A name for a tight place, with an ellipsis. @param {string} name @param {number} most */
export function shortName(name, most) {
  const all = graphemes(name);
  return all.length > most ? `${all.slice(0, most - 1).join("")}…` : name;
}

/** @param {string} name */
export function initialOf(name) {
  return (graphemes(name)[0] ?? "?").toUpperCase();
}

/**
 * Marks a name within a sentence. A right-to-left name then cannot reorder the sentence, and on
 * the page it is kept from translation.
 * @param {string} name
 */
export function isolated(name) {
  return name && `\u2068${name.replace(/[\u2068\u2069]/g, "")}\u2069`;
}

/** Splits a sentence so that the odd parts are its marked names. @param {string} text */
export function splitNames(text) {
  return text.split(/\u2068([^\u2068\u2069]*)\u2069/);
}
