import { capital } from "../../../platform/format.js";
import { menuItem, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";

const LEVELS = /** @type {const} */ ([
  ["beginner", "Takes its time"],
  ["intermediate", "Keeps up with a regular player"],
  ["expert", "Very hard to beat"],
]);

/** @param {import("../store.js").Store} store */
export function open(store) {
  openDialog("Add a bot", (dialog) => [
    h("p.soft", null, "A bot sees only what a player in its seat would."),
    h(
      "div.items",
      null,
      LEVELS.map(([level, pace]) =>
        menuItem(dialog)("bot", capital(level), () => store.send({ type: "add_bot", level }), pace),
      ),
    ),
  ]);
}
