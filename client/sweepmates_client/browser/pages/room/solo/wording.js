// A run beside a ghost, in words.

import { numberText, timeText } from "../../../platform/format.js";
import { t } from "../../../platform/i18n.js";
import { prefs } from "../../../platform/prefs.js";

/** @param {number} ms */
export const secondsText = (ms, digits = 1) => numberText(Math.abs(ms) / 1000, digits);

/**
 * How a finished run compares with the ghost's, and whether it was the better.
 * @param {Protocol.Ghost} ghost @param {number | null} time null unless the board was cleared.
 */
export function comparison({ name, time_ms }, time) {
  if (time === null) {
    return {
      won: false,
      text:
        time_ms === null
          ? t("solo-neither")
          : t("solo-ghost-cleared", { name, time: timeText(time_ms) }),
    };
  }
  if (time_ms === null) return { won: true, text: t("solo-only-you", { name }) };
  const lead = time_ms - time;
  if (lead === 0) return { won: false, text: t("solo-tied", { name }) };
  const seconds = secondsText(lead, prefs.milliseconds || Math.abs(lead) < 100 ? 3 : 1);
  return {
    won: lead > 0,
    text: lead > 0 ? t("solo-you-beat", { name, seconds }) : t("solo-ghost-won", { name, seconds }),
  };
}
