// Between a match's rounds the standings fill the screen, and at its end the podium does.

import { h } from "../../../ui/dom.js";
import { stageList } from "../../../ui/match/stages.js";
import { matchPodium, medallists, standingsList } from "../../../ui/match/standings.js";
import { panel } from "../panel.js";

// The most rows that one, two and three columns take.
const ROWS = [8, 24, 54];

export const matchBoard = panel("screen-match", ({ view: { match, round } }) => {
  if (!match || round.phase !== "over") return null;
  // A bracket says more than its standings do. Stages that are long over make way for the rest.
  if (match.format === "bracket") {
    const stages = match.stages ?? [];
    const open = stages.findIndex(({ pairings }) => pairings.some(({ winner }) => winner === null));
    const shown = stages.slice(
      Math.max(Math.min(match.over ? stages.length : open, stages.length - 3), 0),
    );
    return h("div.card", null, h("div.screen-fitted", null, matchPodium(match), stageList(shown)));
  }
  const raised = medallists(match);
  const rest = match.standings.filter((row) => !raised.includes(row));
  const columns = 1 + ROWS.filter((most) => rest.length > most).length;
  return h(
    "div.card",
    {
      "--columns": columns,
      "--rows": Math.ceil(rest.length / columns),
      class: columns > 2 && "dense",
    },
    h("div.screen-fitted", null, matchPodium(match), standingsList(rest)),
  );
});
