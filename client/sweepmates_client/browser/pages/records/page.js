// /records: a guest's own games, wins and best times.

import { api } from "../../net/api.js";
import { guestToken } from "../../platform/identity.js";
import { prefs } from "../../platform/prefs.js";
import { h } from "../../ui/dom.js";
import { icon } from "../../ui/icons.js";
import { masthead } from "../../ui/masthead.js";
import { showNotice } from "../../ui/notice.js";
import { bestTimes } from "./bests.js";
import { history } from "./history.js";
import { acceptPrivateLink, guestControls } from "./identity.js";
import { recentTimes } from "./trend.js";
import "./records.css";

/** @param {HTMLElement} root */
export async function open(root) {
  document.title = "Your records · Sweepmates";
  const main = h("main.column.records");
  root.replaceChildren(masthead(), main);
  const load = async () => {
    main.replaceChildren(heading(), h("p.card.records-waiting", { role: "status" }, "Loading…"));
    try {
      const token = guestToken();
      /** @type {Protocol.Records} */
      const records = await api("api/records", { token });
      if (token !== guestToken()) return;
      const sections = records.played ? filled(records) : [empty()];
      main.replaceChildren(heading(), ...sections, guestControls(records, load));
    } catch (error) {
      showNotice(root, {
        icon: "offline",
        title: "Your records did not load",
        text: /** @type {Error} */ (error).message,
        actions: [["Try again", () => location.reload()]],
      });
    }
  };
  const accept = async () => (await acceptPrivateLink()) && load();
  addEventListener("hashchange", accept);
  // The link is read first: loading makes a token, and a device without one has nothing to lose.
  await Promise.all([accept(), load()]);
}

function heading() {
  const name =
    prefs.name && h("p.soft", null, "Playing as ", h("bdi", { translate: "no" }, prefs.name));
  return h("header", null, h("h1", null, "Your records"), name);
}

/** @param {Protocol.Records} records */
function filled({ played, wins, streak, best_streak, bests, recent }) {
  const totals = [
    ["Games", played],
    ["Wins", wins, `${Math.round((100 * wins) / played)}%`],
    ["Streak", streak],
    ["Best streak", best_streak],
  ].map(([name, value, aside]) => {
    const share = aside && h("small", null, ` ${aside}`);
    return h("div.card", null, h("dt", null, name), h("dd", null, value, share));
  });
  return [
    h("dl.totals.figures", null, totals),
    bestTimes(bests),
    recentTimes(recent),
    history(recent),
  ];
}

function empty() {
  return h(
    "section.card.records-empty",
    null,
    h("span.notice-mark", null, icon("trophy")),
    h("h2", null, "No games yet"),
    h("p.soft", null, "Finish a round, and your wins, best times and replays will gather here."),
    h("a.button.primary", { href: "./" }, "Play a game"),
  );
}
