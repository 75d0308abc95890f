// A finished board, to take away.

import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";

/** @param {string} replay @param {number} board */
export function open(replay, board) {
  /**
   * @param {"download" | "grid"} name
   * @param {string} label
   * @param {string} help
   * @param {object} props
   */
  const link = (name, label, help, props) =>
    h("a.item", props, icon(name), h("span", null, label, h("small", null, help)));
  /** @param {string} ending @param {string} label @param {string} help */
  const file = (ending, label, help) =>
    link("download", label, help, {
      href: `api/replays/${replay}/boards/${board}.${ending}`,
      download: true,
    });
  openDialog("Save this board", () =>
    h(
      "div.items",
      null,
      link("grid", "Open as a puzzle page", "One file that plays offline, to send to a friend", {
        href: `puzzles/${replay}/${board}`,
        target: "_blank",
      }),
      file("txt", "Text grid", "Drop it on the home page to play it again"),
      file("mbf", "MBF file", "For other Minesweeper programs"),
      file("link", "LlamaSweeper link", "In a text file"),
    ),
  );
}
