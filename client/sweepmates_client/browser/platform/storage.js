// What this browser remembers. Where storage is blocked or full, values go into the page's
// history entry, which outlasts a reload but does not reach other pages.

const PREFIX = "sweepmates.v1.";

/** @param {"localStorage" | "sessionStorage"} area */
function shelf(area) {
  return {
    /** @template T @param {string} key @param {T} fallback @returns {T} */
    get(key, fallback) {
      const unsaved = history.state?.[`${area}.${key}`];
      if (unsaved !== undefined) return unsaved ?? fallback;
      try {
        return JSON.parse(window[area].getItem(PREFIX + key) ?? "null") ?? fallback;
      } catch {
        return fallback;
      }
    },
    /** @param {string} key @param {unknown} value null forgets it. */
    set(key, value) {
      const { [`${area}.${key}`]: unsaved, ...others } = history.state ?? {};
      try {
        if (value === null) window[area].removeItem(PREFIX + key);
        else window[area].setItem(PREFIX + key, JSON.stringify(value));
        if (unsaved !== undefined) history.replaceState(others, "");
      } catch {
        if (JSON.stringify(unsaved) === JSON.stringify(value)) return;
        history.replaceState({ ...others, [`${area}.${key}`]: value }, "");
      }
    },
  };
}

/** Hears when another tab changes what `device` holds. @param {string} key @param {() => void} heard */
export function onDeviceChange(key, heard) {
  // An event with no key means that everything was cleared.
  addEventListener("storage", (event) => [null, PREFIX + key].includes(event.key) && heard());
}

export const device = shelf("localStorage");
export const tab = shelf("sessionStorage");
