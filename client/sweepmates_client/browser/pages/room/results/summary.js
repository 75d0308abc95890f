// A finished round at a glance, for a room's results: figures, verdicts and the chart.

import { api } from "../../../net/api.js";
import { t } from "../../../platform/i18n.js";
import { button } from "../../../ui/controls.js";
import { h, render } from "../../../ui/dom.js";
import { figureList } from "../../../ui/review/figures.js";
import { progressChart } from "../../../ui/review/progress-chart.js";
import { reviewList } from "../../../ui/review/verdict-list.js";
import "../../../ui/review/review.css";

const MOST_VERDICTS = 4;

/**
 * It fetches the replay itself, and fills in when that comes.
 * @param {string} id The replay's.
 * @param {number | null} me A player whose board and mine hits come first.
 * @param {(replay: Protocol.Replay) => void} loaded
 */
export function roundSummary(id, me, loaded) {
  const element = h("div.round-summary");
  const load = async () => {
    render(element, h("p.placeholder", { role: "status" }, t("room-figures-loading")));
    try {
      const replay = await api(`api/replays/${id}`);
      element.replaceChildren(...sections(replay, me));
      loaded(replay);
    } catch (error) {
      const again = button(t("room-try-again"), load, { class: "small" });
      render(element, h("p.callout", null, /** @type {Error} */ (error).message), again);
    }
  };
  load();
  return element;
}

/** @param {Protocol.Replay} replay @param {number | null} me */
function sections(replay, me) {
  const own = replay.boards.find(({ players }) => players.some(({ id }) => id === me))?.id;
  const first = replay.reviews
    .toSorted((a, b) => Number(b.player === me) - Number(a.player === me))
    .slice(0, MOST_VERDICTS);
  const rest = replay.reviews.length - first.length;
  // A new tab, so that the player keeps their place in the room.
  const away = { target: "_blank" };
  const more = h(
    "a",
    { href: `replay/${replay.id}`, ...away },
    t("room-more-hits", { count: rest }),
  );
  const verdicts = [reviewList(replay, first, () => away), rest > 0 && more];
  return [
    ...(first.length ? [section(t("room-avoidable"), verdicts)] : []),
    section(t("room-figures"), figureList(replay, own)),
    section(t("room-cells-opened"), progressChart(replay)),
  ];
}

/** @param {string} title @param {import("../../../ui/dom.js").Child} body */
function section(title, body) {
  return h("div", null, h("h3.eyebrow", null, title), body);
}
