// The home page.

import { h, loadStyles } from "../../ui/dom.js";
import { masthead } from "../../ui/masthead.js";
import { toast } from "../../ui/toasts.js";
import { acceptDrops } from "./drops.js";
import { newGame } from "./new-game.js";
import { goToRoom, joinBox, listedRooms } from "./rooms.js";

const ROOM = /\/[rw]\/|^\s*\w{4}-\w{4}\s*$/i;

/** @param {HTMLElement} root */
export async function open(root) {
  await loadStyles(import.meta.url, "./home.css");
  const { element, take } = newGame();
  const join = joinBox();
  acceptDrops((offer) => {
    if (typeof offer !== "string" || !ROOM.test(offer)) return take(offer);
    const fault = goToRoom(offer);
    // Several lines may be a board with some other link in its title.
    if (fault) return offer.trim().includes("\n") ? take(offer) : toast(fault);
  });
  root.replaceChildren(
    masthead(),
    h(
      "main.column.home",
      null,
      h(
        "div.hero",
        null,
        h("h1", null, "Minesweeper, with friends"),
        h("p.soft", null, "Share a board or race for it. No accounts: just send a link."),
        h(
          "button.have-code",
          { onclick: () => join.querySelector("input")?.focus() },
          "Have a code?",
        ),
      ),
      element,
      h("div.elsewhere", null, join, listedRooms()),
    ),
    h("footer.column.home-foot", null, h("a", { href: "puzzles" }, "Puzzles to play offline")),
  );
}
