// Telling the server's operator about the room, or about someone in it.

import { field, select } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { toast } from "../../../ui/toasts.js";

/** @param {import("../store.js").Store} store */
export function open(store) {
  /** @type {number | null} */
  let player = null;
  const others = store.view.players.filter(({ id, bot }) => id !== store.you.player && !bot);
  /** @type {[number | null, string][]} */
  const subjects = [
    [null, "This room"],
    ...others.map(({ id, name }) => /** @type {[number, string]} */ ([id, name])),
  ];
  const about = select(subjects, player, (chosen) => {
    player = chosen;
  });
  const reason = h("input", {
    required: true,
    maxlength: 500,
    "aria-label": "Reason",
    placeholder: "What is wrong?",
  });
  openDialog("Report", (dialog) => {
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      if (!(await store.send({ type: "report", reason: reason.value, player }))) return;
      dialog.close();
      toast("Sent to the server’s operator. Thank you.");
    };
    return h(
      "form.stack",
      { onsubmit },
      field("About", about),
      reason,
      h(
        "small",
        null,
        "The server’s operator gets your name, the others’ names and the recent chat.",
      ),
      h("div.actions", null, h("button.button.primary", null, "Send report")),
    );
  });
}
