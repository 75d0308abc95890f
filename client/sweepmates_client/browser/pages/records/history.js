// The latest games, each a link to its replay.

import { boardName, clockText, ordinal } from "../../platform/format.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";

const PAGE = 8;
const WHEN = new Intl.DateTimeFormat(undefined, {
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
});

/** @param {Protocol.PastGame[]} recent */
export function history(recent) {
  const list = h("ol", null, recent.slice(0, PAGE).map(entry));
  const showAll = () => {
    list.append(...recent.slice(PAGE).map(entry));
    list.children[PAGE].querySelector("a")?.focus();
    more.remove();
  };
  const more = button(`Show the last ${recent.length}`, showAll, { class: "quiet" });
  return h(
    "section.card.history",
    null,
    h("h2", null, "History"),
    list,
    recent.length > PAGE && more,
  );
}

/** @param {Protocol.PastGame} game */
function entry({ at, replay, mode, board, no_guess, team, won, place, boards, time_ms }) {
  const race = mode === "race";
  const kind = race ? (team ? "Team race" : "Race") : team ? "Together" : "Solo";
  const outcome = race && boards > 1 ? `${ordinal(place)} of ${boards}` : won ? "Won" : "Lost";
  const about = [kind, no_guess ? "no-guess" : "classic", WHEN.format(at * 1000)].join(" · ");
  return h(
    "li",
    null,
    h(
      "a.past-game",
      { href: `replay/${replay}` },
      h("b", null, boardName(board)),
      h("small", null, about),
      h("span.past-time.figures", null, time_ms !== null && clockText(time_ms, 1)),
      h("span.badge", { class: won && "good" }, outcome),
      icon("play", "Replay"),
    ),
  );
}
