// Who won a round of ranked boards, in a line. The server decides it; this only words it.

import { clockText, listOf, teamName } from "../platform/format.js";

/**
 * @param {{results: Protocol.Result[] | null, outcome?: Protocol.Outcome | null}} round
 * @param {number} [own] The reader's board.
 */
export function headline({ results, outcome }, own) {
  if (!results?.length || !outcome) return "The round is over";
  const [first, second] = results;
  if (typeof first.pairing === "number") return outcome.text;
  const isReader = (/** @type {Protocol.Result} */ { board, team }) => board === own && !team;
  const namesOf = (/** @type {Protocol.Result} */ { team, players }) =>
    team ? [teamName(team)] : players;
  const name = listOf(namesOf(first));
  const time = first.time_ms === null ? null : clockText(first.time_ms, 1);
  const you = isReader(first);
  if (outcome.kind === "cleared") return you ? `You won in ${time}` : `${name} won in ${time}`;
  if (outcome.kind === "furthest" && second?.out) {
    return you ? "You won, as the others left" : `${name} won, as the others left`;
  }
  if (outcome.kind === "furthest") return you ? "You got furthest" : `${name} got furthest`;
  if (outcome.kind !== "tie") return outcome.text;
  const leaders = results.filter(({ place }) => place === 1);
  const names = listOf(leaders.filter((result) => !isReader(result)).flatMap(namesOf));
  return leaders.some(isReader) ? `You tied with ${names}` : `${names} tied`;
}
