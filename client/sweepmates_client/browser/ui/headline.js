// Who won a round of ranked boards, in a line. The server decides it; this only words it.

import { fewNames, teamName, timeText } from "../platform/format.js";
import { t, worded } from "../platform/i18n.js";

/**
 * @param {{results: Protocol.Result[] | null, outcome?: Protocol.Outcome | null}} round
 * @param {number} [own] The reader's board.
 */
export function headline({ results, outcome }, own) {
  if (!results?.length || !outcome) return t("standings-round-over");
  const [first, second] = results;
  if (typeof first.pairing === "number") return pairingLine(results, outcome, own);
  const isReader = (/** @type {Protocol.Result} */ { board, team }) => board === own && !team;
  const namesOf = (/** @type {Protocol.Result} */ { team, players }) =>
    team ? [teamName(team)] : players;
  const names = fewNames(namesOf(first));
  const time = first.time_ms === null ? "" : timeText(first.time_ms);
  const you = isReader(first);
  if (outcome.kind === "cleared")
    return you ? t("standings-you-won", { time }) : t("standings-won", { names, time });
  if (outcome.kind === "furthest" && second?.out) {
    return you ? t("standings-you-stayed") : t("standings-stayed", { names });
  }
  if (outcome.kind === "furthest")
    return you ? t("standings-you-furthest") : t("standings-furthest", { names });
  if (outcome.kind !== "tie") return worded(outcome.phrase, outcome.text);
  const leaders = results.filter(({ place }) => place === 1);
  const tied = { names: fewNames(leaders.filter((result) => !isReader(result)).flatMap(namesOf)) };
  return leaders.some(isReader) ? t("standings-you-tied", tied) : t("standings-tied", tied);
}

/**
 * Where several pairings played, the reader wants their own.
 * @param {Protocol.Result[]} results @param {Protocol.Outcome} outcome @param {number} [own]
 */
function pairingLine(results, { winners, phrase, text }, own) {
  const ownRow = results.find(({ board }) => board === own);
  if (!ownRow || results.length === 2) return worded(phrase, text);
  const [first, second] = results.filter(({ pairing }) => pairing === ownRow.pairing);
  const names = { name: first.players[0], other_name: second.players[0] };
  if (winners.includes(first.shares[0].player)) return t("standings-beat", names);
  return t("standings-undecided", names);
}
