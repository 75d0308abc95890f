// The rooms that this browser has been in, so that a return picks up where it left off.

import { device } from "./storage.js";

const KEPT = 20;

/**
 * @typedef {{code: string, title: string, at: number, watch: boolean, secret: string | null}} Visit
 */

/** The latest first. @returns {Visit[]} */
export function visits() {
  return device.get("visits", []);
}

/** @param {string} code */
export function visitTo(code) {
  return visits().find((visit) => visit.code === code);
}

/** @param {Visit} visit */
export function rememberVisit(visit) {
  const others = visits().filter(({ code }) => code !== visit.code);
  device.set("visits", [visit, ...others].slice(0, KEPT));
}

/** @param {string} code */
export function forgetVisit(code) {
  device.set(
    "visits",
    visits().filter((visit) => visit.code !== code),
  );
}
