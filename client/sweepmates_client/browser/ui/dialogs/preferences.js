import { t } from "../../platform/i18n.js";
import { prefs, setPrefs, watchPrefs } from "../../platform/prefs.js";
import { button, field, segments, toggle } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { open as showKeys } from "./keys.js";

/** @type {[typeof prefs.theme, string][]} */
const THEMES = [
  ["system", t("preferences-theme-system")],
  ["light", t("preferences-theme-light")],
  ["dark", t("preferences-theme-dark")],
];

export function open() {
  /**
   * @param {"sound" | "questionMarks" | "cursors"} name
   * @param {string} label
   * @param {string} [help]
   */
  const flip = (name, label, help) =>
    field(
      label,
      toggle(prefs[name], (on) => setPrefs({ [name]: on })),
      help,
    );
  const oninput = (/** @type {any} */ event) => setPrefs({ holdMs: Number(event.target.value) });
  const draw = () => [
    segments(t("preferences-theme"), THEMES, prefs.theme, (theme) => setPrefs({ theme })),
    h(
      "div",
      null,
      flip("sound", t("preferences-sound")),
      flip("questionMarks", t("preferences-question-marks"), t("preferences-question-marks-help")),
      flip("cursors", t("preferences-cursors")),
      field(
        t("preferences-hold"),
        h("input", {
          type: "range",
          min: 150,
          max: 800,
          step: 50,
          value: String(prefs.holdMs),
          oninput,
        }),
        t("preferences-hold-help", { ms: prefs.holdMs }),
      ),
    ),
    button(t("preferences-keys"), showKeys, { icon: "keys" }),
  ];
  openDialog(t("common-preferences"), draw, { watch: watchPrefs });
}
