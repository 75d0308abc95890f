// A replay in sentences: who played a board, and whether a mine hit was their fault.

import { listOf, riskPercent, teamName } from "../../platform/format.js";

/** @param {Protocol.ReplayBoard} board */
export function crewName({ team, players }) {
  return team ? teamName(team) : listOf(players.map(({ name }) => name)) || "Nobody";
}

/** @param {Protocol.Replay} replay @param {number} id */
export function playerOf({ boards }, id) {
  const player = boards.flatMap(({ players }) => players).find((player) => player.id === id);
  return player ?? { id, name: "A player", colour: 0 };
}

/** @param {[number, number]} cell */
const place = ([x, y]) => `row ${y + 1}, column ${x + 1}`;

/**
 * @param {Protocol.Replay} replay
 * @param {Protocol.Review} review
 * @returns {{title: string, tone: string, text: string}} `tone` is a class for a badge.
 */
export function verdictOf(replay, review) {
  const { wrong_flags } = review;
  const owners = listOf([...new Set(wrong_flags.map(([, , id]) => playerOf(replay, id).name))]);
  const blame =
    wrong_flags.length > 1
      ? `The chord trusted wrong flags by ${owners}.`
      : `The chord trusted a wrong flag by ${owners}.`;
  const [title, tone, ...sentences] = judgement(review);
  return { title, tone, text: [owners && blame, ...sentences].filter(Boolean).join(" ") };
}

/**
 * @param {Protocol.Review} review
 * @returns {[title: string, tone: string, ...sentences: string[]]}
 */
function judgement({ reason, verdict, risk, best, best_risk, by_count, mine_by_count, partial }) {
  /** @param {number} chance */
  const odds = (chance) => (partial ? `about ${riskPercent(chance)}%` : `${riskPercent(chance)}%`);
  const taken = risk === null ? "" : `The risk taken was ${odds(risk)}.`;
  if (reason === "safe_cell" && best) {
    const proof = by_count
      ? `Counting the mines left proved ${place(best)} safe.`
      : `The numbers proved ${place(best)} safe.`;
    const certain = riskPercent(risk ?? 0) === 100;
    return ["Avoidable", "bad", proof, certain ? "The cell hit had to be a mine." : taken];
  }
  const better =
    best && best_risk !== null ? `The best guess was ${place(best)}, at ${odds(best_risk)}.` : "";
  if (reason === "known_mine") {
    const proof = mine_by_count
      ? "Counting the mines left proved that cell a mine."
      : "The numbers proved that cell a mine.";
    return ["Avoidable", "bad", proof, better];
  }
  const needed = "No cell could be proved safe.";
  if (reason === "best_guess" && risk !== null) {
    const luck = `The risk taken, ${odds(risk)}, was the lowest there was: bad luck.`;
    return ["Forced guess", "cold", needed, luck];
  }
  if (reason === "riskier_guess" && best) {
    const close = riskPercent(best_risk ?? 0) === riskPercent(risk ?? 1);
    const other = close ? `The risk at ${place(best)} was slightly lower.` : better;
    return ["Forced guess, riskier cell", "cold", needed, taken, other];
  }
  // A newer server may give a reason that this page does not know.
  if (verdict === "avoidable") return ["Avoidable", "bad", taken];
  if (verdict === "forced") return ["Forced guess", "cold", needed, taken];
  const unsure = "No safe cell was found in the time allowed, but there may have been one.";
  return ["Undecided", "", unsure];
}

/** What to draw on the board as it was before the hit. @param {Protocol.Review} review */
export function notesOf(review) {
  const { reason, mines, best, best_risk, risk, clues, mine_clues = [], wrong_flags } = review;
  /** @type {import("../../board/board.js").Note[]} */
  const notes = [];
  if (reason === "safe_cell" && best) notes.push({ x: best[0], y: best[1], kind: "safe" });
  else if (reason !== "best_guess" && best && best_risk !== null && best_risk < (risk ?? 1)) {
    notes.push({ x: best[0], y: best[1], kind: "guess", label: `${riskPercent(best_risk)}%` });
  }
  for (const [x, y] of [...clues, ...mine_clues]) notes.push({ x, y, kind: "clue" });
  for (const [x, y] of mines) notes.push({ x, y, kind: "mine" });
  for (const [x, y] of wrong_flags) notes.push({ x, y, kind: "wrong" });
  return notes;
}
