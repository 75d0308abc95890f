// The inside of the element: its canvas, minimap, zoom buttons and live region.

import { addStyles } from "../platform/loading.js";
import { BUTTON_STRIP } from "./camera.js";
import { css } from "./frame.css";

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
  root.innerHTML = MARKUP;
  const [surface, map, zoom, region] = /** @type {HTMLElement[]} */ ([...root.children]);
  addStyles(root, css);
  surface.style.setProperty("--strip", `${BUTTON_STRIP}px`);
  zoom.addEventListener("focusin", () => {
    zoom.toggleAttribute("data-keyboard", zoom.querySelector(":focus-visible") !== null);
  });
  return {
    surface,
    canvas: /** @type {HTMLCanvasElement} */ (surface.firstChild),
    map: /** @type {HTMLCanvasElement} */ (map),
    zoom,
    region,
  };
}
