import { readFile, readText } from "../home/given-board.js";
import { button } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";

/** @param {(board: import("../home/given-board.js").GivenBoard) => void} take */
export function open(take) {
  const onchange = () => chooser.files?.[0] && readFile(chooser.files[0], take);
  /** @type {HTMLInputElement} */
  const chooser = h("input", { type: "file", hidden: true, onchange });
  const text = h("textarea.grid-text", {
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    "aria-label": "A board as text",
    placeholder: "..*..\n.....\n*...*\n.....",
  });
  return openDialog("Play your own board", () => [
    h(
      "p.soft",
      null,
      "Paste a grid of * and . or a LlamaSweeper link or a Tatham ID. Or choose a file: text, CSV, MBF, ABF or RAWVF.",
    ),
    text,
    chooser,
    h(
      "div.actions",
      null,
      button("Choose a file", () => chooser.click(), { icon: "upload" }),
      button(
        "Use this board",
        () => (text.value.trim() ? readText(text.value, take) : text.focus()),
        { class: "primary" },
      ),
    ),
  ]);
}
