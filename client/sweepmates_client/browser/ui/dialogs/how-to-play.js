// Minesweeper in half a minute, for someone who has never seen it.

import { button } from "../controls.js";
import { openDialog } from "../dialog.js";
import { h } from "../dom.js";
import { picture } from "../picture.js";

export function open() {
  const touch = matchMedia("(pointer: coarse)").matches;
  const [press, mark] = touch ? ["Tap", "Hold it"] : ["Click", "Right-click it"];
  const steps = [
    [
      "01. 02. 02.",
      "Open every cell but the mines",
      `${press} a cell to dig. The first one is always safe.`,
    ],
    [
      "... .1. ..X",
      "Numbers count mines",
      "A 1 has exactly one mine among the eight cells round it.",
    ],
    [
      "000 011 01F",
      "Flag what must be a mine",
      `The middle 1 touches only one covered cell, so that is its mine. ${mark} to plant a flag.`,
    ],
    [
      "01F 01s 01s",
      "Then dig what must be safe",
      `The middle 1 has its mine, so its other neighbours are safe. ${press} the number to open them all.`,
    ],
  ];
  openDialog("How to play", (dialog) => [
    h(
      "ol.steps",
      null,
      steps.map(([cells, title, text]) =>
        h(
          "li",
          null,
          picture(cells),
          h("div", null, h("h3", null, title), h("p.soft", null, text)),
        ),
      ),
    ),
    h(
      "p.callout",
      null,
      `Together, you share one board and its lives: ${touch ? "hold an open cell" : "Alt-click a cell"} to say “look here”. In a race, the first to clear their own board wins.`,
    ),
    h("div.actions", null, button("Got it", dialog.close, { class: "primary" })),
  ]);
}
