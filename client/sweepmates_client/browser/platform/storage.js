// What this browser remembers. Where storage is blocked or full, it lasts until the page closes.

const PREFIX = "sweepmates.v1.";

/** @param {"localStorage" | "sessionStorage"} area */
function shelf(area) {
  /** @type {Map<string, unknown>} */
  const unsaved = new Map();
  return {
    /** @template T @param {string} key @param {T} fallback @returns {T} */
    get(key, fallback) {
      if (unsaved.has(key)) return /** @type {T} */ (unsaved.get(key) ?? fallback);
      try {
        return JSON.parse(window[area].getItem(PREFIX + key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {string} key @param {unknown} value null forgets it. */
    set(key, value) {
      try {
        if (value === null) window[area].removeItem(PREFIX + key);
        else window[area].setItem(PREFIX + key, JSON.stringify(value));
        unsaved.delete(key);
      } catch {
        unsaved.set(key, value);
      }
    },
  };
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");
