// Every key, each one a button that rebinds it.

import { ACTIONS, keyNames } from "../../board/keys.js";
import { prefs, setPrefs } from "../../platform/prefs.js";
import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { ALL_ACTIONS, keysOf, PAGE_ACTIONS } from "../shortcuts.js";
import { toast } from "../toasts.js";

/** @type {Record<string, string>} */
const ARROWS = { ArrowUp: "↑", ArrowDown: "↓", ArrowLeft: "←", ArrowRight: "→" };
const MODIFIERS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead"];

export function open() {
  /** The action that awaits its new key. @type {string | null} */
  let waiting = null;
  const wait = (/** @type {string | null} */ action) => {
    waiting = action;
    dialog.redraw();
  };

  /** @param {string} action */
  const row = (action) => {
    const { label } = ALL_ACTIONS[action];
    const keys = keysOf(action);
    const shown = keys.length ? keys.map((key) => h("kbd", null, ARROWS[key] ?? key)) : "None";
    const props = {
      "aria-pressed": waiting === action,
      onclick: () => wait(waiting === action ? null : action),
    };
    return h(
      "li",
      null,
      h(
        "button.binding",
        props,
        h("span.grow", null, label),
        waiting === action ? h("b", null, "Press a key") : shown,
      ),
    );
  };
  /** @param {string} title @param {object} actions */
  const group = (title, actions) =>
    h("div", null, h("h3.eyebrow", null, title), h("ul", null, Object.keys(actions).map(row)));
  const reset = () => {
    setPrefs({ keys: {} });
    wait(null);
  };

  const dialog = openDialog(
    "Keys",
    () => [
      h(
        "p.soft",
        null,
        "Keys act on the cell in focus, or the one under the mouse. Shift moves five cells at a time. Choose a row to change its key.",
      ),
      h("div.bindings", null, group("On the board", ACTIONS), group("In a room", PAGE_ACTIONS)),
      h("div.actions", null, button("Restore the defaults", reset)),
    ],
    { kind: "broad" },
  );

  dialog.element.addEventListener("keydown", (event) => {
    if (!waiting || MODIFIERS.includes(event.key) || event.ctrlKey || event.metaKey) return;
    // The Latin name holds in both of a person's layouts.
    const [typed, key = typed] = keyNames(event);
    if (key !== "Tab") event.preventDefault();
    if (key === "?") toast("? always opens this list.");
    else if (key !== "Escape" && key !== "Tab") bind(waiting, key);
    wait(null);
  });
}

/**
 * An arrow replaces the action's arrow, and any other key its others. A key does one thing, so it
 * leaves whatever had it.
 * @param {string} action
 * @param {string} key
 */
function bind(action, key) {
  const kept = keysOf(action).filter((each) => each in ARROWS !== key in ARROWS);
  const keys = { ...prefs.keys, [action]: key in ARROWS ? [key, ...kept] : [...kept, key] };
  for (const [other, { label }] of Object.entries(ALL_ACTIONS)) {
    if (other === action || !keysOf(other).includes(key)) continue;
    keys[other] = keysOf(other).filter((each) => each !== key);
    toast(`${key} no longer means “${label}”.`);
  }
  setPrefs({ keys });
}
