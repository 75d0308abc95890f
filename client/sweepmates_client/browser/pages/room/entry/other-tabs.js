// Finds out whether this browser already has a room open in another tab.

import { device } from "../../../platform/storage.js";

const ANSWER_MS = 2000;

/**
 * Answers for this tab from now on.
 * @param {() => string | null} held The code of the seat's room.
 */
export function answerOtherTabs(held) {
  const channel = new BroadcastChannel("sweepmates.tabs");
  channel.onmessage = ({ data }) => data.ask === held() && channel.postMessage({ open: data.ask });
  /** @type {string | null} */
  let marked = null;
  // The mark spares every other visit the wait for an answer that will not come.
  const mark = (/** @type {string | null} */ code) => {
    if (code === marked) return;
    if (marked && device.get(`open.${marked}`, 0) === performance.timeOrigin) {
      device.set(`open.${marked}`, null);
    }
    if (code) device.set(`open.${code}`, performance.timeOrigin);
    marked = code;
  };
  addEventListener("pagehide", () => mark(null));
  return () => mark(held());
}

/** @param {string} code @returns {Promise<boolean>} */
export async function openElsewhere(code) {
  if (!device.get(`open.${code}`, 0)) return false;
  const channel = new BroadcastChannel("sweepmates.tabs");
  return new Promise((resolve) => {
    channel.onmessage = ({ data }) => data.open === code && resolve(true);
    channel.postMessage({ ask: code });
    setTimeout(resolve, ANSWER_MS, false);
  }).finally(() => channel.close());
}
