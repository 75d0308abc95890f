// Before a race: who is here, in which team, and who is ready.

import { traitsOf } from "../../../net/traits.js";
import { boardName, clockText, plural, teamColour, teamName } from "../../../platform/format.js";
import { button } from "../../../ui/controls.js";
import { h } from "../../../ui/dom.js";
import { duelRules } from "../../../ui/duel-rules.js";
import { icon } from "../../../ui/icons.js";
import { avatar, playerName } from "../../../ui/player.js";
import { settingFields } from "../../../ui/settings/fields.js";
import { canSit, sit, start, workOutHandicaps } from "../actions.js";
import { addBot, invite, showSettings } from "../dialogs/open.js";
import { panel } from "../panel.js";
import { who } from "../wording.js";
import { readyButton, readyCount } from "./next-round.js";
import { handicapBadge, personBox } from "./players.js";
import "./lobby.css";

/** @import {Store} from "../store.js" */

const MAX_MATCHED_CELLS = 2500;
// Lags that differ by less than this decide no race.
const UNEVEN_MS = 40;

export const lobby = panel("room-lobby", (store) => {
  if (store.view.round.phase !== "lobby") return null;
  const { settings } = store.view.room;
  const { hosting, you } = store;
  const shuffle = () => store.send({ type: "shuffle_teams" });
  return h(
    "div.lobby.card",
    null,
    h(
      "div.lobby-scroll",
      { tabindex: 0, role: "group", "aria-label": "Lobby" },
      h(
        "div.row",
        null,
        h(
          "div.grow",
          null,
          h("p.eyebrow", null, `${traitsOf(store.view.room).title} lobby`),
          h("h2", null, boardName(settings.board)),
        ),
        hosting &&
          button("Settings", () => showSettings(store), { icon: "settings", class: "small" }),
      ),
      h(
        "ul.rules",
        null,
        ruleList(store.view.room).map((rule) => h("li.badge", null, rule)),
      ),
      traitsOf(store.view.room).turns && duelRules(settings.mines),
      formatChoice(store),
      roster(store),
      h(
        "div.lobby-tools",
        null,
        button(you.play_code ? `Invite · ${you.play_code}` : "Invite", () => invite(store), {
          icon: "link",
          class: "small",
        }),
        hosting && button("Add a bot", () => addBot(store), { icon: "bot", class: "small" }),
        hosting &&
          settings.teams > 0 &&
          button("Shuffle teams", shuffle, { icon: "shuffle", class: "small" }),
        hosting &&
          traitsOf(store.view.room).board_each &&
          !!store.view.history?.length &&
          button("Work out handicaps", () => workOutHandicaps(store), {
            icon: "clock",
            class: "small",
          }),
      ),
      lagAdvice(store),
      fairPlay(store),
    ),
    h(
      "div.lobby-go",
      null,
      h("p.grow.soft", null, readiness(store)),
      canSit(store) && button("Take a seat", () => sit(store), { key: "sit" }),
      store.mayStart
        ? button(startLabel(store), () => start(store), {
            key: "start",
            class: "primary",
            icon: "play",
          })
        : readyButton(store, ""),
    ),
  );
});

/** @param {Store} store */
function startLabel({ view: { room, match } }) {
  if (match) return "Next round";
  return room.settings.match === "none"
    ? `Start ${traitsOf(room).title.toLowerCase()}`
    : "Start match";
}

/** @param {Store} store */
function formatChoice(store) {
  const { room, match } = store.view;
  if (match) return h("p.callout", null, `${match.title}. Next: ${match.text}`);
  if (!store.hosting && room.settings.match === "none") return null;
  return settingFields(
    { ...room.settings },
    (name, value) => store.send({ type: "configure", settings: { [name]: value } }),
    { only: "Match", locked: () => !store.hosting },
  );
}

/** @param {Store} store */
function lagAdvice(store) {
  const here = new Set(store.seats.filter(({ connected }) => connected).map(({ id }) => id));
  const lags = store.view.latencies.filter(([id]) => here.has(id)).map(([, ms]) => ms);
  const gap = Math.max(...lags) - Math.min(...lags);
  const { room } = store.view;
  if (room.settings.even_lag || traitsOf(room).ignores.includes("even_lag") || gap < UNEVEN_MS)
    return null;
  const even = () => store.send({ type: "configure", settings: { even_lag: true } });
  return h(
    "div.callout.row",
    { key: "lag" },
    h("span.grow", null, `Lags differ by ${gap} ms, which favours the nearer racers.`),
    store.hosting && button("Even out lag", even, { class: "small" }),
  );
}

/** The racers, in teams if there are any. @param {Store} store */
export function roster(store) {
  const { teams } = store.view.room.settings;
  const list = (/** @type {Protocol.Player[]} */ players) =>
    h(
      "ul.racers",
      null,
      players.map((player) => racer(store, player)),
    );
  if (!teams) return list(store.seats);
  const box = (/** @type {number} */ team) =>
    h(
      "div.team",
      { key: team, "--colour": `var(--player-${teamColour(team)})` },
      h(
        "div.row",
        null,
        h("h3.grow", null, teamName(team)),
        store.seated &&
          store.me?.team !== team &&
          button("Join", () => store.send({ type: "team", team }), {
            class: "small",
            "aria-label": `Join ${teamName(team)}`,
          }),
      ),
      list(store.seats.filter((player) => player.team === team)),
    );
  return h(
    "div.teams",
    null,
    Array.from({ length: teams }, (_, i) => box(i + 1)),
  );
}

/** @param {Store} store @param {Protocol.Player} player */
function racer(store, player) {
  const own = player.id === store.you.player;
  const host = player.id === store.view.room.host;
  const ready = player.connected && (player.ready || player.bot !== null);
  const lag = player.connected ? new Map(store.view.latencies).get(player.id) : undefined;
  const seed = (store.view.room.seeds ?? []).indexOf(player.id) + 1;
  let state = ready ? "Ready" : "Not ready";
  if (host) state = "Host";
  if (player.bot) state = "Bot";
  else if (!player.connected) state = "Away";
  return h(
    "li",
    { key: player.id },
    personBox(store, player, own ? "racer own" : player.bot ? "racer bot" : "racer", [
      avatar(player),
      playerName(player.name),
      own && h("span.unseen", null, "you"),
      traitsOf(store.view.room).board_each && handicapBadge(player),
      seed > 0 && h("span.badge", null, `Seed ${seed}`),
      lag !== undefined && h("small.lag.figures", { title: "Lag" }, `${lag} ms`),
      h(
        "span.badge",
        { class: ready && "good" },
        ready && icon(player.bot ? "bot" : "check"),
        state,
      ),
    ]),
  );
}

/** @param {Store} store */
function readiness(store) {
  const { host } = store.view.room;
  const { ready, of } = readyCount(store);
  if (host === null) return "The host has gone, so any player may start";
  if (!store.hosting)
    return `${who(store, host)} will start the ${traitsOf(store.view.room).title.toLowerCase()}`;
  if (store.seats.length < 2) return store.seated ? "No rivals yet" : "Waiting for racers";
  return ready === of ? "Everyone is ready" : `${ready} of ${of} ready`;
}

/** @param {Store} store */
function fairPlay(store) {
  const { race_boards, spectators, has_layout, width, height } = store.view.room.settings;
  if (!traitsOf(store.view.room).board_each || race_boards !== "same" || spectators !== "live")
    return null;
  /** @param {string} label @param {Protocol.Configure["settings"]} settings */
  const cure = (label, settings) =>
    button(label, () => store.send({ type: "configure", settings }), { class: "small" });
  return h(
    "div.callout",
    null,
    "All race the same board and spectators see it live, so a racer could peek from a second tab.",
    store.hosting &&
      h(
        "div.lobby-tools",
        null,
        cure("Progress only", { spectators: "progress" }),
        !has_layout &&
          width * height <= MAX_MATCHED_CELLS &&
          cure("Matched boards", { race_boards: "matched" }),
      ),
  );
}

/**
 * The settings that a player would want to know before starting.
 * @param {Protocol.RoomInfo} room
 */
function ruleList(room) {
  const { settings } = room;
  const { lives, freeze, time_limit, has_layout, no_guess, turn_seconds } = settings;
  if (traitsOf(room).turns)
    return [turn_seconds ? `${turn_seconds} s a turn` : "No limit on a turn"];
  return [
    has_layout ? "A given board" : no_guess ? "No guessing" : "May need guesses",
    lives ? plural(lives, "life", "lives") : "Unlimited lives",
    freeze > 0 && `${freeze} s freeze`,
    !traitsOf(room).ignores.includes("race_boards") &&
      (settings.race_boards === "same" ? "Same board" : "Matched boards"),
    settings.win === "flags" && "Flags can win",
    settings.hints && "Hints",
    !!settings.even_lag && "Even lag",
    time_limit > 0 && `${clockText(time_limit * 1000)} limit`,
  ].filter((rule) => rule !== false);
}
