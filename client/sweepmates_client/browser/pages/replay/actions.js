// What can be done with a replay: play its board again, share it, or take the board away.

import { publicBase } from "../../net/links.js";
import { copy } from "../../ui/clipboard.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { makeRoom } from "../../ui/make-room.js";
import { toast } from "../../ui/toasts.js";

/** @import {Playback} from "./playback.js" */

/** @param {Playback} playback */
export function actions(playback) {
  /** @param {(playback: Playback) => unknown} act */
  const trying = (act) => async () => {
    try {
      await act(playback);
    } catch (error) {
      toast(/** @type {Error} */ (error).message);
    }
  };
  return h(
    "div.replay-actions",
    null,
    button("Play this board again", trying(playAgain), { icon: "restart", class: "primary" }),
    button("Copy link", trying(copyLink), { icon: "link" }),
    button("Download", trying(offerFiles), { icon: "download" }),
  );
}

/** The board on show; of several, the winner's. @param {Playback} playback */
function chosenBoard({ replay, enlarged }) {
  return replay.boards[enlarged ?? replay.results[0].board];
}

/** @param {Playback} playback */
function playAgain(playback) {
  const { lives, freeze, win } = playback.replay.settings;
  return makeRoom({ layout: chosenBoard(playback).layout, lives, freeze, win });
}

/** @param {Playback} playback */
async function copyLink({ replay, review, playing, timeline }) {
  const { base, local } = await publicBase();
  // A link from a paused replay opens on the same moment.
  let moment = "";
  if (review) moment = `#hit=${replay.reviews.indexOf(review) + 1}`;
  else if (!playing && !timeline.ended && timeline.ms)
    moment = `#t=${Math.ceil(timeline.ms) / 1000}`;
  await copy(
    `${base}replay/${replay.id}${moment}`,
    local ? "A link for this computer only" : "Link",
  );
}

/** @param {Playback} playback */
async function offerFiles(playback) {
  const { open } = await import("../../ui/dialogs/save-board.js");
  open(playback.replay.id, chosenBoard(playback).id);
}
