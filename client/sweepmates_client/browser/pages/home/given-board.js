// A board from a file or the clipboard. The server reads it; this only carries it there.

import { api, Refused } from "../../net/api.js";

/** @typedef {{name: string, layout: string}} GivenBoard */

// With base64's third on top, this still fits in a request.
const MAX_BYTES = 700_000;

/**
 * Rejects with Refused, which names the board and says what is wrong with it.
 * @param {File | string} offer
 * @returns {Promise<GivenBoard>}
 */
export async function readBoard(offer) {
  const pasted = typeof offer === "string";
  const [name, size] = pasted ? ["Pasted board", offer.length] : [offer.name, offer.size];
  if (size > MAX_BYTES)
    throw new Refused("too_large", `${name} is too large for a board: the most is 700 KB.`);
  if (size === 0) throw new Refused("bad_layout", `${name} is empty.`);
  const layout = pasted ? offer : await dataUrl(offer);
  // The server reads a board only to make a room of it. This one goes unused, and expires.
  await api("api/rooms", { body: { layout } }).catch(({ code, message }) => {
    throw new Refused(code, `${name}: ${message}`);
  });
  return { name, layout };
}

/** @param {File} file @returns {Promise<string>} */
function dataUrl(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result));
    reader.onerror = () => reject(new Refused("bad_layout", `${file.name} could not be read.`));
    reader.readAsDataURL(new Blob([file]));
  });
}
