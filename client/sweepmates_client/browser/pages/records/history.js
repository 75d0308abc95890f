// The latest games, each a link to its replay.

import { traitsOf } from "../../net/traits.js";
import { boardName, clockText, placeText } from "../../platform/format.js";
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
function resultOf(game) {
  if (game.out) return "Out";
  if (game.ended) return "Ended";
  if (traitsOf(game).board_each && game.boards > 1) return `${placeText(game)} of ${game.boards}`;
  if (game.tied) return "Draw";
  return game.won ? "Won" : "Lost";
}

/** @param {Protocol.PastGame} game */
function entry(game) {
  const { at, replay, board, no_guess, team, won, time_ms, no_best } = game;
  const { title, lobby } = traitsOf(game);
  const kinds = lobby ? [title, `Team ${title.toLowerCase()}`] : ["Solo", "Together"];
  const kind = kinds[Number(team)];
  const about = [kind, no_guess ? "no-guess" : "classic", WHEN.format(at * 1000)].join(" · ");
  return h(
    "li",
    null,
    h(
      "a.past-game",
      { href: `replay/${replay}` },
      h("b", null, boardName(board)),
      h("small", null, about, no_best && h("span.no-best", null, `No best time. ${no_best}`)),
      h("span.past-time.figures", null, time_ms !== null && clockText(time_ms, 1)),
      h("span.badge", { class: won && "good" }, resultOf(game)),
      icon("play", "Replay"),
    ),
  );
}
