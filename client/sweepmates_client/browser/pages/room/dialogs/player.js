// What one may do about a player: one's own name, or as host, anything.

import { traitsOf } from "../../../net/traits.js";
import { ordinal, teamName } from "../../../platform/format.js";
import { cutName, isolated } from "../../../platform/names.js";
import { setPrefs } from "../../../platform/prefs.js";
import { field, select } from "../../../ui/controls.js";
import { confirmed, menuItem, openDialog } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { nameInput } from "../../../ui/player.js";
import { underWay } from "../actions.js";
import { tracesOf } from "../moderation.js";

const HANDICAPS = [0, 2, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300];

/** @param {import("../store.js").Store} store @param {Protocol.Player} player */
function handicapField(store, { id, handicap = 0 }) {
  /** @type {[number, string][]} */
  const options = [...new Set([...HANDICAPS, handicap])]
    .sort((a, b) => a - b)
    .map((seconds) => [seconds, seconds ? `${seconds} s` : "None"]);
  const set = (/** @type {number} */ seconds) =>
    store.send({ type: "handicap", player: id, seconds });
  return field(
    "Handicap",
    select(options, handicap, set, { disabled: underWay(store) }),
    "A later start",
  );
}

/** @param {import("../store.js").Store} store @param {number} id */
export function open(store, id) {
  const own = id === store.you.player;
  const known =
    store.player(id) ??
    tracesOf(store, id).kicked ??
    store.view.chat.find((it) => it.player === id);
  const name = isolated(known?.name ?? "");

  const kick = async () => {
    const text = "They lose their seat, and cannot take another unless you let them back in.";
    if (store.player(id)?.bot || (await confirmed(`Remove ${name}?`, text, "Remove"))) {
      store.send({ type: "kick", player: id });
    }
  };

  const clearChat = async () => {
    const text = "Their lines disappear for everyone. This cannot be undone.";
    if (await confirmed(`Delete what ${name} said?`, text, "Delete")) {
      store.send({ type: "clear_chat", player: id });
    }
  };

  /** @param {import("../../../ui/dialog.js").Dialog} dialog */
  const draw = (dialog) => {
    const player = store.player(id);
    const item = menuItem(dialog);
    const { kicked, flags, lines } = tracesOf(store, id);
    const clearing = [
      flags &&
        item("flag", own ? "Clear your flags" : "Clear their flags", () =>
          store.send({ type: "clear_flags", player: id }),
        ),
      lines && !own && item("chat", "Delete their chat", clearChat),
    ];
    if (!player || player.role === "left") {
      const readmit = () => store.send({ type: "readmit", player: id });
      return [
        h("p.soft", null, `${name} ${kicked ? "was removed" : "has left"}.`),
        store.hosting &&
          h("div.items", null, kicked && item("invite", "Let them back in", readmit), clearing),
      ];
    }
    const onsubmit = async (/** @type {any} */ event) => {
      event.preventDefault();
      const wanted = cutName(event.target.elements.name.value);
      if (!(await store.send({ type: "rename", name: wanted, player: own ? null : id }))) return;
      if (own && store.entry.own) setPrefs({ name: wanted });
      dialog.close();
    };
    /** @type {[number, string][]} */
    const teams = Array.from({ length: store.view.room.settings.teams }, (_, i) => [
      i + 1,
      teamName(i + 1),
    ]);
    const pick = (/** @type {number} */ team) =>
      store.send({ type: "team", team, player: own ? null : id });
    const other = !own && !player.bot;
    const { boards, room, match } = store.view;
    const isPaired = boards.some(
      (it) => it.players.includes(id) && it.status === "playing" && typeof it.pairing === "number",
    );
    const award = async () => {
      const sure = await confirmed(
        `Award ${name} the pairing?`,
        "Their rival loses it at once.",
        "Award it",
      );
      if (sure) store.send({ type: "award", player: id });
    };
    const seeds = (room.seeds ?? []).filter((one) => store.player(one)?.role === "player");
    const maySeed =
      ["bracket", "swiss"].includes(room.settings.match ?? "") && match?.over !== false;
    const seed = () =>
      store.send({
        type: "seed",
        players: seeds.includes(id) ? seeds.filter((one) => one !== id) : [...seeds, id],
      });
    const unlock = () => store.send({ type: "rename", name: player.name, player: id, lock: false });
    return [
      player.name_locked && !store.hosting
        ? h("p.soft", null, "The host chose this name, and only the host can change it.")
        : h(
            "form.row",
            { onsubmit },
            nameInput(player.name, { class: "grow", "aria-label": "Name", autofocus: own }),
            h("button.button", null, "Rename"),
          ),
      teams.length > 0 &&
        player.role === "player" &&
        field("Team", select(teams, player.team, pick, { disabled: underWay(store) })),
      store.hosting &&
        player.role === "player" &&
        traitsOf(store.view.room).board_each &&
        handicapField(store, player),
      store.hosting &&
        h(
          "div.items",
          null,
          !store.traits.turns && clearing[0],
          clearing[1],
          isPaired && item("trophy", "Award them the pairing", award),
          maySeed &&
            item(
              "trophy",
              seeds.includes(id)
                ? "Draw their seed by lot"
                : `Seed them ${ordinal(seeds.length + 1)}`,
              seed,
            ),
          other && player.name_locked && item("pen", "Let them choose their name", unlock),
          other &&
            item("muted", player.muted ? "Unmute" : "Mute", () =>
              store.send({ type: "mute", player: id, muted: !player.muted }),
            ),
          other && item("crown", "Make host", () => store.send({ type: "hand_over", player: id })),
          !own && item("leave", "Remove from the room", kick),
        ),
    ];
  };
  openDialog(name, draw, { watch: store.watch });
}
