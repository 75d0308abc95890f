// A tournament's pairings, stage by stage: side by side where there is room, else one under another.

import { t, worded } from "../../platform/i18n.js";
import { h } from "../dom.js";
import { icon } from "../icons.js";
import { playerName } from "../player.js";

/** @param {Protocol.Stage[]} [stages] */
export function stageList(stages = []) {
  /** @param {Protocol.PairingView} pairing */
  const box = ({ names, winner, bye }) =>
    h(
      "li.pairing",
      { class: bye && "bye" },
      names.map((name, side) =>
        h(
          "div.row",
          { class: winner !== null && (side === winner ? "won" : "lost") },
          name === null ? h("span.soft", null, bye ? t("standings-bye") : "–") : playerName(name),
          side === winner && !bye && icon("check", t("standings-pairing-won")),
        ),
      ),
    );
  const column = (/** @type {Protocol.Stage} */ { title, title_phrase, pairings }) =>
    h(
      "div.tournament-stage",
      null,
      h("p.eyebrow", null, worded(title_phrase, title)),
      h("ol", null, pairings.map(box)),
    );
  return stages.length > 0 && h("div.stages", { "--stages": stages.length }, stages.map(column));
}
