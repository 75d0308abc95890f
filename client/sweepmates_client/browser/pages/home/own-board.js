import { button } from "../../ui/controls.js";
import { openDialog } from "../../ui/dialog.js";
import { h } from "../../ui/dom.js";

/** @param {(offer: File | string, refuse: (error: Error) => void) => Promise<boolean>} read */
export function open(read) {
  const fault = h("p.callout.bad", { role: "alert", hidden: true });
  /** A refused board stays in the box, to be put right. @param {File | string} offer */
  const take = async (offer) => {
    fault.hidden = true;
    const refuse = (/** @type {Error} */ { message }) =>
      Object.assign(fault, { hidden: false, textContent: message });
    if (await read(offer, refuse)) dialog.close();
    chooser.value = "";
  };
  const onchange = () => chooser.files?.[0] && take(chooser.files[0]);
  /** @type {HTMLInputElement} */
  const chooser = h("input", { type: "file", hidden: true, onchange });
  const text = h("textarea.grid-text", {
    rows: 7,
    wrap: "off",
    spellcheck: "false",
    "aria-label": "A board as text",
    placeholder: "..*..\n.....\n*...*\n.....",
  });
  const dialog = openDialog("Play your own board", () => [
    h(
      "p.soft",
      null,
      "Paste a grid of * and . or a LlamaSweeper link or a Tatham ID. Or choose a file: text, CSV, MBF, ABF or RAWVF.",
    ),
    text,
    fault,
    chooser,
    h(
      "div.actions",
      null,
      button("Choose a file", () => chooser.click(), { icon: "upload" }),
      button("Use this board", () => (text.value.trim() ? take(text.value) : text.focus()), {
        class: "primary",
      }),
    ),
  ]);
}
