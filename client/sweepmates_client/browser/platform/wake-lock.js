// Keeps the screen from dimming. Browsers allow it only over HTTPS or on this computer.

let wanted = false;
/** @type {Promise<WakeLockSentinel | null> | undefined} */
let held;

/** It may be called at every redraw. @param {boolean} awake */
export function keepAwake(awake) {
  if (awake === wanted) return;
  wanted = awake;
  renew();
}

function renew() {
  held?.then((lock) => lock?.release());
  held = undefined;
  if (!wanted || document.hidden || !("wakeLock" in navigator)) return;
  // A phone that is saving power may refuse.
  held = navigator.wakeLock.request("screen").catch(() => null);
}

// The browser lets go of the lock whenever the page is hidden.
document.addEventListener("visibilitychange", renew);
