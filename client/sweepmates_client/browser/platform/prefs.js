// A person's name and preferences, shared by every tab.

import { device } from "./storage.js";

const DEFAULTS = {
  name: "",
  theme: /** @type {"system" | "light" | "dark"} */ ("system"),
  sound: true,
  questionMarks: false,
  holdMs: 300,
  cursors: true,
  keys: /** @type {Record<string, string[]>} */ ({}),
  /** The side of a cell in CSS pixels. With 0 the board fills its box. */
  cellSize: 0,
  classicLook: false,
  digOnPress: false,
  leftClickChords: true,
  milliseconds: false,
  liveFigures: false,
};

/** @type {Set<() => void>} */
const watchers = new Set();

/** Read it freely; change it with `setPrefs`. */
export const prefs = { ...DEFAULTS };

/** @param {Partial<typeof DEFAULTS>} changes */
export function setPrefs(changes) {
  device.set("prefs", { ...device.get("prefs", {}), ...changes });
  load();
}

/** Calls `watcher` now and after each change. Returns how to stop. @param {() => void} watcher */
export function watchPrefs(watcher) {
  watchers.add(watcher);
  watcher();
  return () => void watchers.delete(watcher);
}

function load() {
  Object.assign(prefs, DEFAULTS, device.get("prefs", {}));
  for (const watcher of watchers) watcher();
}

load();
addEventListener("storage", (event) => event.key?.endsWith("prefs") && load());
