// Passing words: a toast for everyone, an announcement for screen readers.

import { h } from "./dom.js";

/** @param {string} text */
export function toast(text) {
  // An open dialog lies above the page and makes it inert.
  const shelf = [...document.querySelectorAll("#toasts, dialog[open] .toasts")].at(-1);
  const note = h("p.toast", null, text);
  shelf?.replaceChildren(note);
  setTimeout(() => note.remove(), 2500 + 45 * text.length);
}

/** @param {string} text */
export function announce(text) {
  const line = h("p", null, text);
  document.getElementById("announcer")?.append(line);
  setTimeout(() => line.remove(), 30_000);
}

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
