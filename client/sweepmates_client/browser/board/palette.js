// The theme's colours, read once for every board and again when the theme changes.

/** @type {Map<string, string>} */
const known = new Map();

/** Fires `change` when whatever was drawn is in the wrong colours. */
export const theme = new EventTarget();

/** @type {Element} */
let source = document.documentElement;

/** Reads the colours afresh. @param {Element} [from] Where to read them from now on. */
export function readColours(from = source) {
  source = from;
  known.clear();
  theme.dispatchEvent(new Event("change"));
}

new MutationObserver(() => readColours()).observe(document.documentElement, {
  attributeFilter: ["data-theme"],
});

/** @param {string} name A custom property of theme.css, without its dashes. */
export function colour(name) {
  let value = known.get(name);
  if (!value) {
    value = getComputedStyle(source).getPropertyValue(`--${name}`).trim();
    known.set(name, value);
  }
  return value;
}

/** @param {{colour: number} | undefined} player */
export function colourOf(player) {
  return colour(player ? `player-${player.colour}` : "flag");
}

/** @param {number} size */
export function boldFont(size) {
  return `700 ${size}px ${colour("font")}`;
}

export const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
