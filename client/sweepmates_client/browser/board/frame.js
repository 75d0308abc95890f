// The inside of the element: its canvas, minimap, zoom buttons and live region.

import { BUTTON_STRIP } from "./camera.js";

const style = new CSSStyleSheet();
style.replaceSync(`
:host { display: block; position: relative; contain: strict; user-select: none;
  -webkit-user-select: none; -webkit-touch-callout: none; -webkit-tap-highlight-color: transparent }
:host([hidden]), [hidden] { display: none !important }
.surface, .tiles { position: absolute; inset: 0; outline: none }
.surface[data-strip=right] { right: ${BUTTON_STRIP}px }
.surface[data-strip=bottom] { bottom: ${BUTTON_STRIP}px }
.tiles { pointer-events: none }
.map, .zoom { position: absolute; right: 4px; border: 1px solid var(--line); border-radius: 10px;
  background: var(--surface); box-shadow: 0 1px 6px var(--shadow) }
.map { top: 4px; border: 3px solid var(--surface); border-radius: 6px; touch-action: none;
  box-shadow: 0 0 0 1px var(--line-strong), 0 2px 8px var(--shadow); cursor: move }
.map.docked { inset: auto auto 2px 4px }
.zoom { bottom: 4px; display: flex }
/* Buttons that are no longer needed stay for as long as the mouse or the keyboard is on them. */
.zoom.idle:not(:hover, :has(:focus-visible)) { display: none }
@media (hover: none) { .zoom.idle:not(:has(:focus-visible)) { display: none } }
.zoom.upright { flex-direction: column }
button { display: grid; place-items: center; width: 40px; height: 40px; padding: 0; border: 0;
  border-radius: 9px; background: none; color: var(--ink); cursor: pointer;
  touch-action: manipulation }
button:focus-visible { outline: 2px solid var(--focus); outline-offset: -2px }
@media (hover: hover) { button:hover { background: var(--sunken) } }
svg { width: 18px; fill: none; stroke: currentColor; stroke-width: 2; stroke-linecap: round;
  stroke-linejoin: round }
.speech { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
`);

/** @type {(label: string, path: string) => string} */
const button = (label, path) => `<button type="button" aria-label="${label}" title="${label}">
  <svg viewBox="0 0 18 18" aria-hidden="true"><path d="${path}"/></svg></button>`;

const MARKUP = `
<div class="surface"><canvas class="tiles" aria-hidden="true"></canvas></div>
<canvas class="map" aria-hidden="true" hidden></canvas>
<div class="zoom idle">${button("Zoom in", "M3 9h12M9 3v12")}${button("Zoom out", "M3 9h12")}
${button("Fit the board", "M2 6V2h4M12 2h4v4M16 12v4h-4M6 16H2v-4")}</div>
<div class="speech" aria-live="polite" aria-atomic="true"></div>`;

/** @param {HTMLElement} host */
export function buildFrame(host) {
  const root = host.attachShadow({ mode: "open" });
  root.adoptedStyleSheets = [style];
  root.innerHTML = MARKUP;
  const [surface, map, zoom, region] = /** @type {HTMLElement[]} */ ([...root.children]);
  return {
    surface,
    canvas: /** @type {HTMLCanvasElement} */ (surface.firstChild),
    map: /** @type {HTMLCanvasElement} */ (map),
    zoom,
    region,
  };
}
