// A match's standings, for a room, the big screen and the match's own page.

import { boardName, listOf, plural } from "../../platform/format.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { avatar, playerName } from "../player.js";
import { placeMark, steps, topThree } from "../podium.js";
import "./match.css";

/** Those on the podium, which a match has once it is over. @param {Protocol.MatchView} match */
export function medallists({ over, round, standings }) {
  return over && round > 0 ? topThree(standings) : [];
}

/** @param {Protocol.MatchView} match */
export const matchPodium = (match) => steps(medallists(match), ({ score }) => score);

/** @param {Protocol.MatchRow[]} rows @param {Protocol.MatchRow} [own] */
export function standingsList(rows, own) {
  /** @param {Protocol.MatchRow} row */
  const line = (row) =>
    h(
      "li.standing",
      { class: [row === own && "own", row.out && "out"].filter(Boolean).join(" ") },
      h("span.standing-place", null, placeMark(row)),
      avatar(row),
      h(
        "span.standing-who",
        null,
        playerName(row.name),
        row.team > 0 && h("small", null, listOf(row.players)),
      ),
      movement(row.moved),
      row.gain && h("span.badge.good.figures", { title: "From the last round" }, row.gain),
      h("b.standing-score.figures", null, row.score),
      row.tie_break && h("small.tie-break", null, `Tie-break: ${row.tie_break}`),
    );
  return rows.length > 0 && h("ol.standings", { "aria-label": "Standings" }, rows.map(line));
}

/** @param {number} moved */
function movement(moved) {
  if (!moved) return null;
  const [tone, mark, word] = moved > 0 ? ["good", "▲", "Up"] : ["bad", "▼", "Down"];
  const label = `${word} ${plural(Math.abs(moved), "place")}`;
  return h("span.moved", { class: tone, role: "img", "aria-label": label }, mark, Math.abs(moved));
}

/**
 * Each round as a link to its replay.
 * @param {Protocol.PastRound[]} rounds @param {{target?: string}} [props] For each link.
 */
export function roundList(rounds, props) {
  /** @param {Protocol.PastRound} round */
  const line = ({ number, board, replay, text }) =>
    h(
      "li",
      null,
      h(
        "a.past-round",
        { href: replay && `replay/${replay}`, ...props },
        h(
          "span.grow",
          null,
          h("b", null, text),
          h("small", null, `Round ${number} · ${boardName(board)}`),
        ),
        replay && icon("play", "Replay"),
      ),
    );
  return h("ol", null, rounds.map(line));
}
