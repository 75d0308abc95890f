// What the server says of a mode. Pages draw from this, and never from the mode's name.

import { t, worded } from "../platform/i18n.js";

/**
 * @param {{traits?: Protocol.Traits}} described A room, a round, a replay or a past game.
 * @returns {Required<Omit<Protocol.Traits, "title_phrase">>} `title` is in the guest's language.
 */
export function traitsOf({ traits }) {
  return {
    lobby: false,
    board_each: false,
    turns: false,
    solo: false,
    one_attempt: false,
    ignores: [],
    ...traits,
    title: worded(traits?.title_phrase, traits?.title ?? t("net-shared-board")),
  };
}
