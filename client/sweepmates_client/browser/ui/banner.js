// The operator's announcement.

import { h } from "./dom.js";

/** @param {string | null | undefined} text */
export const banner = (text) => text && h("p.banner", { role: "status" }, text);
