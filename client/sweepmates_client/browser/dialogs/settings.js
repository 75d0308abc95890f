// The room's settings. A host's change counts at once; everyone else may look.

import { button, segments } from "../kit/controls.js";
import { openDialog } from "../kit/dialog.js";
import { h } from "../kit/dom.js";
import { boardName } from "../kit/words.js";
import { restart, underWay } from "../room/actions.js";
import { boardPicker } from "../settings/board-picker.js";
import { settingFields } from "../settings/fields.js";

/** @import {Choice, Choices} from "../settings/fields.js" */

/** @param {import("../room/store.js").Store} store */
export function open(store) {
  /** Changes that await their answer, and a size that is still being put right. @type {Choices} */
  const draft = {};
  let fault = "";

  /** @param {string} name @param {Choice} value */
  const change = async (name, value) => {
    const previous = fault;
    draft[name] = value;
    store.redraw();
    fault = await store.link.request({ type: "configure", settings: { [name]: value } }).then(
      () => (name !== "board" && "board" in draft ? previous : ""),
      (error) => error.message,
    );
    if (draft[name] === value && !(fault && name === "board")) delete draft[name];
    store.redraw();
  };

  /** @param {import("../kit/dialog.js").Dialog} dialog */
  const draw = (dialog) => {
    const values = { ...store.view.room.settings, ...draft };
    const live = underWay(store);
    const fixed = live || !store.hosting;
    const start = () => {
      dialog.close();
      store.send({ type: "restart", lobby: values.mode === "race" });
    };
    return [
      !store.hosting && h("p.callout", null, "Only the host can change these."),
      store.hosting &&
        live &&
        h(
          "div.callout.row",
          null,
          h("span.grow", null, "The board and the rules stay as they are during a round."),
          button("Stop round", () => restart(store, true), { class: "small" }),
        ),
      segments(
        "Mode",
        [
          ["shared", "Sweep together"],
          ["race", "Race"],
        ],
        values.mode,
        (mode) => change("mode", mode),
        { disabled: fixed },
      ),
      values.has_layout
        ? h(
            "div.callout.row",
            { key: "given" },
            h("span.grow", null, `A given board: ${boardName(values.board)}`),
            button("Deal new boards", () => change("layout", null), {
              class: "small",
              disabled: fixed,
            }),
          )
        : boardPicker(values.board, (board) => change("board", board), fixed),
      h("p.callout.bad.fault", { key: "fault", role: "alert", hidden: !fault }, fault),
      settingFields(values, change, {
        hidden: [
          ...(values.mode === "race" ? [] : ["Race"]),
          ...(values.has_layout ? ["no_guess", "race_boards"] : []),
        ],
        locked: (group) => (group === "Room" ? !store.hosting : fixed),
      }),
      h(
        "div.actions.pinned",
        null,
        store.hosting && store.view.round.phase === "over"
          ? button("Next round", start, { class: "primary" })
          : button("Done", dialog.close, { class: "primary" }),
      ),
    ];
  };
  openDialog("Room settings", draw, { watch: store.watch });
}
