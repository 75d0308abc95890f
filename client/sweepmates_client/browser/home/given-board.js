// A board from a file or the clipboard. The server reads it; this only carries it there.

import { toast } from "../kit/messages.js";

/** @typedef {{name: string, layout: string}} GivenBoard */

// With base64's third on top, this still fits in a request.
const MAX_BYTES = 700_000;

/** @param {File} file @param {(board: GivenBoard) => void} take */
export function readFile(file, take) {
  if (file.size > MAX_BYTES)
    return toast(`${file.name} is too large for a board: the most is 700 KB.`);
  if (file.size === 0) return toast(`${file.name} is empty.`);
  const reader = new FileReader();
  reader.onload = () => take({ name: file.name, layout: String(reader.result) });
  reader.onerror = () => toast(`${file.name} could not be read.`);
  reader.readAsDataURL(new Blob([file]));
}

/** @param {string} text @param {(board: GivenBoard) => void} take */
export function readText(text, take) {
  if (text.length > MAX_BYTES) toast("That is too long for a board: the most is 700 KB.");
  else if (text.trim()) take({ name: "Pasted board", layout: text });
}

/**
 * Takes what is dropped on the page, or pasted outside a field.
 * @param {(board: GivenBoard) => void} take
 * @param {(text: string) => boolean} claimed Gets the first look at text.
 */
export function acceptBoards(take, claimed) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const receive = (event, data) => {
    const file = data?.files[0];
    const typing = event.target instanceof Element && event.target.matches("input, textarea");
    if (!data || (typing && !file)) return;
    event.preventDefault();
    const text = data.getData("text/plain");
    // A spreadsheet puts a picture of the cells on the clipboard, beside their text.
    if (file && !(text && file.type.startsWith("image/"))) readFile(file, take);
    else if (!claimed(text)) readText(text, take);
  };
  const hover = (/** @type {boolean} */ on) => document.body.classList.toggle("dropping", on);
  addEventListener("paste", (event) => receive(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    hover(!!event.dataTransfer?.types.includes("Files"));
  });
  addEventListener("dragleave", (event) => event.relatedTarget || hover(false));
  addEventListener("drop", (event) => {
    hover(false);
    receive(event, event.dataTransfer);
  });
}
