// The match in a room: the standings, what comes next, and what the host can do about it.

import { placeText } from "../../../platform/format.js";
import { button } from "../../../ui/controls.js";
import { confirmed } from "../../../ui/dialog.js";
import { h } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { stageList } from "../../../ui/match/stages.js";
import { matchPodium, standingsList } from "../../../ui/match/standings.js";
import { underWay } from "../actions.js";
import { nextText } from "../wording.js";

/** @import {Store} from "../store.js" */

/** @param {Store} store */
export function matchSection(store) {
  const { match } = store.view;
  if (!match) return null;
  const own = match.standings.find(({ ids }) => ids.includes(store.you.player ?? -1));
  const page = { href: `match/${match.id}`, target: "_blank", class: match.over && "primary" };
  return h(
    "div.match",
    { key: "match" },
    own &&
      match.round > 0 &&
      h(
        "p.callout.good.own-place",
        null,
        h("b", null, `You: ${placeText({ ...own, out: false })} of ${match.standings.length}`),
        ` · ${own.score}`,
        own.gain && ` (${own.gain})`,
      ),
    h("div", null, h("p.eyebrow", null, match.title), h("h2", null, nextText(store))),
    matchPodium(match),
    standingsList(match.standings, own),
    stageList(match.stages),
    h("small", null, match.rule),
    h(
      "div.match-tools",
      null,
      h("a.button.small", page, icon("link"), "Match page"),
      store.hosting && hostTools(store, match),
    ),
  );
}

/** @param {Store} store @param {Protocol.MatchView} match */
function hostTools(store, { round, over }) {
  const voidRound = async () => {
    const text = "It is taken out of the standings, for good. Its replay stays.";
    const sure = await confirmed(`Void round ${round}?`, text, "Void it");
    // The next round may have been played while the question was up.
    if (sure && store.view.match?.round === round) store.send({ type: "void_round" });
  };
  const end = async () => {
    const text = "The standings as they are become final.";
    if (await confirmed("End the match now?", text, "End it")) store.send({ type: "end_match" });
  };
  return [
    round > 0 && !underWay(store) && button("Void round", voidRound, { class: "small" }),
    !over && button("End match", end, { class: "small" }),
  ];
}
