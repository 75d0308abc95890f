// The chart of recent times, for one size of board at a time.

import { capital, clockText } from "../../platform/format.js";
import { lineChart } from "../../ui/chart/chart.js";
import { segments } from "../../ui/controls.js";
import { h, render } from "../../ui/dom.js";
import { PRESETS } from "./bests.js";

const MOST_TIMES = 30;

/** @param {Protocol.PastGame[]} recent Newest first. */
export function recentTimes(recent) {
  const cleared = recent.filter((game) => game.time_ms !== null && PRESETS.includes(game.board));
  const section = h("section.card.trend");
  /** @param {string} board */
  const draw = (board) => {
    const games = cleared.filter((game) => game.board === board).slice(0, MOST_TIMES);
    /** @type {[string, string][]} */
    const options = PRESETS.map((name) => [name, capital(name)]);
    const none = h(
      "p.trend-empty",
      null,
      `Clear a board at ${capital(board)} to start this chart.`,
    );
    render(
      section,
      h("h2", null, "Recent times"),
      segments("Board", options, board, draw),
      games.length ? chart(games.reverse()) : none,
    );
  };
  draw(cleared[0]?.board ?? PRESETS[0]);
  return section;
}

/** @param {Protocol.PastGame[]} games Oldest first. */
function chart(games) {
  const times = games.map((game) => game.time_ms ?? 0);
  // An even number of seconds between the ends, so that the middle label is whole too.
  const low = 1000 * Math.floor((0.9 * Math.min(...times)) / 1000);
  const high = low + 2000 * Math.ceil((Math.max(...times) - low + 1) / 2000);
  /** @type {[number, number][]} */
  const points = times.map((ms, index) => [
    times.length > 1 ? index / (times.length - 1) : 0.5,
    (ms - low) / (high - low),
  ]);
  const texts = times.map((ms) => clockText(ms, 1));
  const dot = (/** @type {number} */ index) => {
    const { team, clean } = games[index];
    const title = `${texts[index]}, ${team ? "team" : "solo"}${clean ? ", clean" : ""}`;
    return h("span.trend-dot", { title, class: clean && "clean" });
  };
  return lineChart({
    label: `Times, oldest first: ${texts.join(", ")}.`,
    lines: [{ ink: "accent", points }],
    marks: points.map((at, index) => ({ at, mark: dot(index) })),
    across: ["Older", "Filled dots are clean wins", "Latest"],
    up: [low, (low + high) / 2, high].map((ms) => clockText(ms)),
  });
}
