// /replay/ID: watch a finished round again, and see whether each mine could have been avoided.

import { reducedMotion } from "../../board/palette.js";
import { api } from "../../net/api.js";
import { traitsOf } from "../../net/traits.js";
import { boardName, clockText, plural } from "../../platform/format.js";
import { h, render } from "../../ui/dom.js";
import { headline } from "../../ui/headline.js";
import { masthead } from "../../ui/masthead.js";
import { showNotice } from "../../ui/notice.js";
import { figureList } from "../../ui/review/figures.js";
import { progressChart } from "../../ui/review/progress-chart.js";
import { reviewList } from "../../ui/review/verdict-list.js";
import { crewName, notesOf, verdictOf } from "../../ui/review/wording.js";
import { announce } from "../../ui/toasts.js";
import { actions } from "./actions.js";
import { HeatMap, heatScale } from "./odds.js";
import { Playback } from "./playback.js";
import { transport } from "./playback-controls.js";
import { Stage } from "./stage.js";
import "../../ui/review/review.css";
import "./replay.css";

const LEGEND = {
  mine: "Hit",
  wrong: "Wrong flag",
  safe: "Safe",
  clue: "Proof",
  guess: "Best guess",
};

/** @param {HTMLElement} root @param {string} id */
export async function open(root, id) {
  const text = "Its figures and its review are being worked out.";
  showNotice(root, { icon: "play", title: "Loading the replay", text, waiting: true });
  /** @type {Protocol.Replay} */
  let replay;
  try {
    replay = await api(`api/replays/${id}`);
  } catch (error) {
    return showFailure(root, /** @type {import("../../net/api.js").Refused} */ (error));
  }
  const playback = new Playback(replay);
  root.replaceChildren(masthead(), layOut(playback));
  const followFragment = () => {
    const review = replay.reviews[Number(/^#hit=(\d+)$/.exec(location.hash)?.[1]) - 1];
    const seconds = /^#t=(\d+(\.\d+)?)$/.exec(location.hash)?.[1];
    if (review) playback.inspect(review);
    else if (seconds) playback.seek(Number(seconds) * 1000);
    return review ?? seconds;
  };
  addEventListener("hashchange", followFragment);
  if (!followFragment() && !reducedMotion.matches) playback.play();
}

/** @param {HTMLElement} root @param {import("../../net/api.js").Refused} error */
function showFailure(root, { code, message }) {
  if (code === "not_found") {
    const text =
      "The link may be cut short, the round may still be going, or the replay may have been cleared away with age.";
    return showNotice(root, { icon: "search", title: "Replay not found", text });
  }
  const title = "The replay did not load";
  const again = () => location.reload();
  showNotice(root, { icon: "offline", title, text: message, actions: [["Try again", again]] });
}

/** @param {Playback} playback */
function layOut(playback) {
  const { replay } = playback;
  const { board, no_guess } = replay.settings;
  const traits = traitsOf(replay);
  const title = `${boardName(board)}${traits.lobby ? ` ${traits.title.toLowerCase()}` : ""}`;
  document.title = `Replay: ${title} · Sweepmates`;
  const stage = new Stage(playback);
  const [legend, verdicts] = [h("p.replay-legend"), h("div")];
  const drawLegend = () => {
    const kinds = new Set(playback.review ? notesOf(playback.review).map(({ kind }) => kind) : []);
    render(
      legend,
      [...kinds].map((kind) => h("span.legend-item", null, h("i", { class: kind }), LEGEND[kind])),
      playback.heat && (heat.caveat ? h("span", { role: "status" }, heat.caveat) : heatScale()),
    );
  };
  const heat = new HeatMap(playback, stage, drawLegend);
  const chart = progressChart(replay);
  /** The list can be long, so it is drawn only when another hit is chosen. @type {unknown} */
  let listed;
  playback.watch((played) => {
    chart.style.setProperty("--now", (playback.timeline.ms / (replay.duration_ms || 1)).toFixed(3));
    if (played) return;
    drawLegend();
    if (listed !== playback.review) render(verdicts, hitsOf(playback, stage));
    listed = playback.review;
  });
  /** @type {(title: string, body: import("../../ui/dom.js").Child) => HTMLElement} */
  const card = (title, body) => h("section.card", null, h("h2", null, title), body);
  return h(
    "main.replay",
    null,
    h(
      "header",
      null,
      h("h1", null, title),
      h("p.soft", null, outcomeOf(replay), no_guess && " No guess was needed."),
    ),
    actions(playback),
    h("div.card.replay-player", null, stage.element, legend, transport(playback)),
    h(
      "div.replay-side",
      null,
      !traits.turns && card("Review", verdicts),
      card("Cells opened", chart),
      !traits.turns && card("Figures", figureList(replay)),
    ),
  );
}

/** @param {Playback} playback @param {Stage} stage */
function hitsOf(playback, stage) {
  const { replay } = playback;
  if (!replay.reviews.length) return h("p.callout.good", null, "No mine was hit.");
  return reviewList(replay, replay.reviews, (review) => ({
    "aria-current": review === playback.review,
    onclick: (/** @type {Event} */ event) => {
      event.preventDefault();
      playback.inspect(review);
      stage.element.scrollIntoView({ block: "nearest" });
      announce(`The board just before the hit. ${verdictOf(replay, review).text}`);
    },
  }));
}

/** @param {Protocol.Replay} replay */
function outcomeOf(replay) {
  if (traitsOf(replay).lobby) return `${headline(replay)}.`;
  const { results, outcome, boards, settings, duration_ms } = replay;
  const [{ board, time_ms, opened }] = results;
  const [crew, time] = [crewName(boards[board]), clockText(time_ms ?? duration_ms, 1)];
  if (time_ms !== null) return `${crew} cleared it in ${time}.`;
  const safe = plural(settings.width * settings.height - settings.mines, "cell");
  const ending = outcome ? `${outcome.text}. ` : "";
  return `${ending}${crew} opened ${opened} of ${safe} in ${time}.`;
}
