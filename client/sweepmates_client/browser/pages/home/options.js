// What "More options" unfolds.

import { settingFields } from "../../ui/settings/fields.js";

/** @import {Choice, Choices} from "../../ui/settings/fields.js" */

// What these come to, unless chosen, depends on the kind of game.
const AUTOMATIC = ["lives", "freeze", "hints", "time_limit", "race_boards", "rounds"];

/** @param {Protocol.ServerInfo} info */
export function optionFields({ defaults: { race: defaults }, lists_rooms }) {
  const unchosen = { ...defaults, ...Object.fromEntries(AUTOMATIC.map((name) => [name, null])) };
  /** @param {Choices} choices @param {(name: string, value: Choice) => unknown} change */
  return (choices, change) =>
    settingFields({ ...unchosen, ...choices }, change, {
      automatic: AUTOMATIC,
      hidden: lists_rooms ? [] : ["listed"],
    });
}
