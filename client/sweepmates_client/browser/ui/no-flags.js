import { t } from "../platform/i18n.js";
import { h } from "./dom.js";

/** Marks a board that was cleared without a flag. */
export function noFlagsBadge() {
  const meaning = t("records-no-flags");
  const props = { role: "img", "aria-label": meaning, title: meaning };
  return h("span.badge.cold", props, t("records-no-flags-short"));
}
