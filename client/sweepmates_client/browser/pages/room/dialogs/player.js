// What one may do about a player: one's own name, or as host, anything.

import { isolated, teamName } from "../../../platform/format.js";
import { guestToken } from "../../../platform/identity.js";
import { setPrefs } from "../../../platform/prefs.js";
import { field, select } from "../../../ui/controls.js";
import { confirmed, menuItem, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { nameInput } from "../../../ui/player.js";
import { underWay } from "../actions.js";

/** @param {import("../store.js").Store} store @param {number} id */
export function open(store, id) {
  const own = id === store.you.player;
  const name = isolated(store.player(id)?.name ?? "");

  const kick = async () => {
    const text = "They will not be able to take a seat in this room again.";
    if (store.player(id)?.bot || (await confirmed(`Remove ${name}?`, text, "Remove"))) {
      store.send({ type: "kick", player: id });
    }
  };

  /** @param {import("../../../ui/dialog.js").Dialog} dialog */
  const draw = (dialog) => {
    const player = store.player(id);
    if (!player) return h("p.soft", null, `${name} has left.`);
    const item = menuItem(dialog);
    const onsubmit = async (/** @type {any} */ event) => {
      event.preventDefault();
      const wanted = event.target.elements.name.value.trim();
      if (!(await store.send({ type: "rename", name: wanted, player: own ? null : id }))) return;
      if (own && store.entry.hello.token === guestToken()) setPrefs({ name: wanted });
      dialog.close();
    };
    /** @type {[number, string][]} */
    const teams = Array.from({ length: store.view.room.settings.teams }, (_, i) => [
      i + 1,
      teamName(i + 1),
    ]);
    const pick = (/** @type {number} */ team) =>
      store.send({ type: "team", team, player: own ? null : id });
    const here = player.role !== "left";
    const other = !own && !player.bot && here;
    const flagged =
      store.view.round.phase === "playing" &&
      store.view.boards.some(
        (board) =>
          board.face?.owners.some(([, owner]) => owner === id) ?? board.players.includes(id),
      );
    return [
      here &&
        h(
          "form.row",
          { onsubmit },
          nameInput(player.name, { class: "grow", "aria-label": "Name", autofocus: own }),
          h("button.button", null, "Rename"),
        ),
      teams.length > 0 &&
        player.role === "player" &&
        field("Team", select(teams, player.team, pick, { disabled: underWay(store) })),
      store.hosting &&
        h(
          "div.items",
          null,
          flagged &&
            item("flag", own ? "Clear your flags" : "Clear their flags", () =>
              store.send({ type: "clear_flags", player: id }),
            ),
          other &&
            item("muted", player.muted ? "Unmute" : "Mute", () =>
              store.send({ type: "mute", player: id, muted: !player.muted }),
            ),
          other && item("crown", "Make host", () => store.send({ type: "hand_over", player: id })),
          !own && here && item("leave", "Remove from the room", kick),
        ),
    ];
  };
  openDialog(name, draw, { watch: store.watch });
}
