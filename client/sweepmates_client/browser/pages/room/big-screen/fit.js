// Nobody can scroll a big screen, so what it shows has to fit.

import { t } from "../../../platform/i18n.js";

const STEP = 0.92;

const overflows = (/** @type {HTMLElement} */ box) => box.scrollHeight > box.clientHeight + 1;

/**
 * Scales the content of `box` down until it fits, but no further than `least`.
 * @param {HTMLElement} box @param {number} least
 */
export function shrinkToFit(box, least) {
  let scale = 1;
  box.style.setProperty("--fit", "1");
  while (overflows(box) && scale * STEP >= least) {
    scale *= STEP;
    box.style.setProperty("--fit", scale.toFixed(3));
  }
}

/**
 * Like `shrinkToFit`, and then hides the last `rows` that still do not fit, counting them in `more`.
 * @param {HTMLElement} box @param {number} least @param {HTMLElement[]} rows @param {HTMLElement} more
 */
export function fitRows(box, least, rows, more) {
  for (const row of rows) row.hidden = false;
  more.hidden = true;
  shrinkToFit(box, least);
  if (!overflows(box)) return;
  more.hidden = false;
  // Any count gives the line its height.
  more.textContent = t("room-and-more", { count: rows.length });
  const shown = rows.filter((row) => row.getClientRects().length > 0);
  const height = more.getBoundingClientRect().height;
  const floor = box.getBoundingClientRect().bottom - 2 * height;
  const beyond = shown.filter((row) => row.getBoundingClientRect().bottom > floor);
  for (const row of beyond) row.hidden = true;
  more.textContent = t("room-and-more", { count: beyond.length });
}
