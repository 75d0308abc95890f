// The strip at the top of every page but a room.

import { fileUrl } from "../platform/loading.js";
import { iconButton } from "./controls.js";
import { h } from "./dom.js";
import { icon } from "./icons.js";

export function brand() {
  const src = fileUrl("images/icon.svg");
  return h(
    "a.brand",
    { href: "./", "aria-label": "Sweepmates home" },
    h("img", { src, alt: "", width: 30, height: 30 }),
    h("span", null, "Sweepmates"),
  );
}

export const showRules = async () => (await import("./dialogs/how-to-play.js")).open();
export const showPreferences = async () => (await import("./dialogs/preferences.js")).open();
export const showKeys = async () => (await import("./dialogs/keys.js")).open();

export function masthead() {
  return h(
    "header.masthead",
    null,
    brand(),
    h(
      "nav",
      { "aria-label": "Site" },
      h(
        "button.button.quiet",
        { onclick: showRules },
        icon("help"),
        h("span", null, "How to play"),
      ),
      h("a.button.quiet", { href: "records" }, icon("trophy"), h("span", null, "Records")),
      iconButton("settings", "Preferences", showPreferences),
    ),
  );
}
