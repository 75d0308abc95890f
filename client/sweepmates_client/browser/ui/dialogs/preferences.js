import { prefs, setPrefs, watchPrefs } from "../../platform/prefs.js";
import { button, field, segments, toggle } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { open as showKeys } from "./keys.js";

/** @type {[typeof prefs.theme, string][]} */
const THEMES = [
  ["system", "System"],
  ["light", "Light"],
  ["dark", "Dark"],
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
    segments("Theme", THEMES, prefs.theme, (theme) => setPrefs({ theme })),
    h(
      "div",
      null,
      flip("sound", "Sound"),
      flip("questionMarks", "Question marks", "A flag turns into ? before it is cleared"),
      flip("cursors", "Team-mates’ cursors"),
      field(
        "Hold to flag",
        h("input", {
          type: "range",
          min: 150,
          max: 800,
          step: 50,
          value: String(prefs.holdMs),
          oninput,
        }),
        `${prefs.holdMs} ms on a touch screen`,
      ),
    ),
    button("Change keys", showKeys, { icon: "keys" }),
  ];
  openDialog("Preferences", draw, { watch: watchPrefs });
}
