// A replay in sentences: who played a board, and whether a mine hit was their fault.

import { isolated, listOf, riskPercent, teamName } from "../../platform/format.js";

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
  const { verdict, risk, best, best_risk, wrong_flags, by_count, partial } = review;
  /** @param {number} chance */
  const odds = (chance) => `${partial ? "about " : ""}${riskPercent(chance)}%`;
  const owners = [...new Set(wrong_flags.map(([, , owner]) => playerOf(replay, owner).name))];
  const flags = wrong_flags.length > 1 ? "wrong flags" : "a wrong flag";
  const blame = owners.length
    ? `The chord trusted ${flags} by ${owners.map(isolated).join(" and ")}. `
    : "";
  if (verdict === "avoidable" && best) {
    const proof = by_count ? "Counting the mines left" : "The numbers";
    let chosen = "";
    if (risk !== null) {
      const certain = riskPercent(risk) === 100;
      chosen = certain ? " The cell hit had to be a mine." : ` The risk taken was ${odds(risk)}.`;
    }
    const text = `${blame}${proof} proved ${place(best)} safe.${chosen}`;
    return { title: "Avoidable", tone: "bad", text };
  }
  if (verdict === "forced" && best && risk !== null && best_risk !== null) {
    const text =
      riskPercent(best_risk) < riskPercent(risk)
        ? `The risk taken was ${odds(risk)}; ${place(best)} had only ${odds(best_risk)}.`
        : `The risk taken, ${odds(risk)}, was the lowest there was: bad luck.`;
    return {
      title: "Forced guess",
      tone: "cold",
      text: `${blame}No cell could be proved safe. ${text}`,
    };
  }
  const text = `${blame}No safe cell was found in the time allowed, but there may have been one.`;
  return { title: "Undecided", tone: "", text };
}

/** What to draw on the board as it was before the hit. @param {Protocol.Review} review */
export function notesOf({ verdict, mines, best, best_risk, risk, clues, wrong_flags }) {
  /** @type {import("../../board/board.js").Note[]} */
  const notes = [];
  if (verdict === "avoidable" && best) notes.push({ x: best[0], y: best[1], kind: "safe" });
  else if (best && best_risk !== null && riskPercent(best_risk) < riskPercent(risk ?? 1)) {
    notes.push({ x: best[0], y: best[1], kind: "guess", label: `${riskPercent(best_risk)}%` });
  }
  for (const [x, y] of clues) notes.push({ x, y, kind: "clue" });
  for (const [x, y] of mines) notes.push({ x, y, kind: "mine" });
  for (const [x, y] of wrong_flags) notes.push({ x, y, kind: "wrong" });
  return notes;
}
