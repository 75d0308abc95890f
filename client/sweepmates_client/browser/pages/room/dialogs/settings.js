// The room's settings. A host's change counts at once; everyone else may look.

import { boardName } from "../../../platform/format.js";
import { button, segments } from "../../../ui/controls.js";
import { openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { boardPicker } from "../../../ui/settings/board-picker.js";
import { settingFields } from "../../../ui/settings/fields.js";
import { restart, underWay } from "../actions.js";

/** @import {Choice, Choices} from "../../../ui/settings/fields.js" */

/** @param {import("../store.js").Store} store */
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

  /** @param {import("../../../ui/dialog.js").Dialog} dialog */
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
