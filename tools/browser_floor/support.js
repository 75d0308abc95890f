// What the oldest supported browsers have, by MDN's browser-compatibility data.

import { createRequire } from "node:module";

export const data = createRequire(import.meta.url)("@mdn/browser-compat-data");

const FLOOR = { safari: 16, safari_ios: 16, firefox: 115, chrome: 110 };

/**
 * The browsers at the floor that lack a feature. None, if the data does not know it.
 * @param {any} feature A node of `data`.
 * @param {{prefixes?: string[], whole?: boolean}} [options] The vendor prefixes that the code also
 *   uses, and whether a partial implementation is too little.
 */
export function lacking(feature, { prefixes = [], whole = false } = {}) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  const number = (/** @type {unknown} */ version) => parseFloat(String(version).replace("≤", ""));
  const has = (/** @type {any} */ statement, /** @type {number} */ version) =>
    number(statement.version_added) <= version &&
    !(number(statement.version_removed) <= version) &&
    !statement.flags &&
    !statement.alternative_name &&
    !(whole && statement.partial_implementation) &&
    (!statement.prefix || prefixes.includes(statement.prefix));
  return Object.entries(FLOOR)
    .filter(([browser, version]) => ![support[browser]].flat().some((each) => has(each, version)))
    .map(([browser, version]) => `${data.browsers[browser].name} ${version}`);
}

/** @typedef {(line: number, what: string, browsers: string[]) => void} Report */
