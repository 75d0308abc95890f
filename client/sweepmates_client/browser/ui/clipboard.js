import { h } from "./dom.js";
import { toast } from "./toasts.js";

/** Copies `text`, and says so. @param {string} text */
export async function copy(text, what = "Link") {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // There is no clipboard API over plain HTTP, which is how a LAN game is served.
    if (!copyBySelection(text)) return toast("Your browser would not copy. Select it by hand.");
  }
  toast(`${what} copied`);
}

/** @param {string} text */
function copyBySelection(text) {
  const focused = document.activeElement;
  const area = h("textarea.unseen", { value: text, readonly: true });
  ([...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  if (focused instanceof HTMLElement) focused.focus();
  return copied;
}
