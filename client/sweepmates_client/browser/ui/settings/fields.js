// A control for every setting but the mode and the board. Home and the host's dialog share them.

import { plural } from "../../platform/format.js";
import { field, select, toggle } from "../controls.js";
import { h } from "../dom.js";

/** @typedef {Protocol.Configure["settings"]} Choices */
/** @typedef {Choices[string]} Choice */
/**
 * @typedef {object} Setting
 * @property {string} label
 * @property {string} [help]
 * @property {Choice[]} [values] Without them it is a switch.
 * @property {(value: any) => string} [say]
 */

/** @param {string} none What 0 means. */
const duration = (none) => (/** @type {number} */ seconds) => {
  if (seconds === 0) return none;
  if (seconds % 3600 === 0) return plural(seconds / 3600, "hour");
  return seconds % 60 ? plural(seconds, "second") : plural(seconds / 60, "minute");
};

/** @param {Record<string, string>} labels */
const words = (labels) => ({
  values: Object.keys(labels),
  say: (/** @type {string} */ value) => labels[value],
});

/** @type {Record<string, Record<string, Setting>>} */
const GROUPS = {
  Rules: {
    no_guess: { label: "No guessing", help: "Logic alone clears the board" },
    lives: {
      label: "Lives",
      values: [1, 2, 3, 4, 5, 6, 7, 8, 9, 0],
      say: (lives) => String(lives || "No limit"),
    },
    freeze: {
      label: "Freeze",
      help: "After hitting a mine",
      values: [0, 1, 2, 3, 5, 10, 15, 20, 30, 45, 60],
      say: duration("None"),
    },
    win: { label: "Win by", ...words({ clear: "Clearing", flags: "Flags, too" }) },
    time_limit: {
      label: "Time limit",
      values: [0, 30, 60, 120, 180, 300, 600, 900, 1200, 1800, 3600],
      say: duration("None"),
    },
    hints: { label: "Hints" },
    turn_seconds: {
      label: "Time for a turn",
      help: "In a duel",
      values: [5, 10, 15, 30, 60, 120, 300, 0],
      say: duration("No limit"),
    },
  },
  Race: {
    teams: {
      label: "Teams",
      values: [0, 2, 3, 4, 5, 6, 7, 8],
      say: (teams) => String(teams || "None"),
    },
    race_boards: {
      label: "Boards",
      help: "Matched ones differ, but take equal work",
      ...words({ same: "The same", matched: "Matched" }),
    },
    spectators: {
      label: "Spectators see",
      ...words({ live: "Live boards", progress: "Only progress" }),
    },
    countdown: { label: "Countdown", values: [0, 1, 2, 3, 5, 10], say: duration("None") },
    even_lag: { label: "Even out lag", help: "Nearer racers are held back to match" },
    grace: {
      label: "Time to finish",
      help: "After the winner",
      values: [5, 15, 30, 60, 120, 300, 600, 0],
      say: duration("No limit"),
    },
  },
  Match: {
    match: {
      label: "Format",
      ...words({
        none: "Single rounds",
        points: "Points",
        first_to: "First to win",
        knockout: "Knockout",
        bracket: "Bracket",
        swiss: "Swiss",
      }),
    },
    rounds: {
      label: "Rounds",
      values: [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 15, 20, 30, 50],
      say: String,
    },
    intermission: {
      label: "Next round",
      values: [0, 5, 10, 15, 20, 30, 60, 120],
      say: (seconds) => (seconds ? `After ${duration("")(seconds)}` : "On a click"),
    },
    forfeit_seconds: {
      label: "Forfeit",
      help: "After being away for",
      values: [15, 30, 60, 120, 300, 0],
      say: duration("Never"),
    },
  },
  Room: {
    chat: { label: "Chat" },
    listed: { label: "Listed", help: "On the home page, for anyone" },
    max_players: {
      label: "Seats",
      values: [1, 2, 3, 4, 5, 6, 8, 10, 12, 16, 24, 32, 50, 64, 100],
      say: String,
    },
  },
};

/** The settings that a format has no use for. @type {Record<string, string[]>} */
const UNUSED = {
  none: ["rounds", "intermission", "forfeit_seconds"],
  points: ["forfeit_seconds"],
  first_to: ["forfeit_seconds"],
  knockout: ["rounds", "forfeit_seconds"],
  bracket: ["rounds"],
};

/** @type {Pick<Setting, "values" | "say">} */
const ON_OR_OFF = { values: [true, false], say: (on) => (on ? "On" : "Off") };

/**
 * @param {Record<string, Choice>} values null stands for "it depends on the mode".
 * @param {(name: string, value: Choice) => unknown} change
 * @param {{automatic?: string[], hidden?: string[], only?: string, locked?: (group: string) => boolean}} options
 *   The `automatic` settings may be left to the mode. `hidden` names settings, and `only` a group.
 */
export function settingFields(values, change, { automatic = [], hidden = [], only, locked }) {
  /** @param {[string, Setting]} entry */
  const row = ([name, setting]) => {
    const value = values[name];
    const set = (/** @type {Choice} */ chosen) => change(name, chosen);
    const auto = automatic.includes(name);
    if (!setting.values && !auto) return field(setting.label, toggle(!!value, set), setting.help);
    const { values: offered = [], say = String } = { ...ON_OR_OFF, ...setting };
    // A script may have chosen a value that is not on offer here.
    const all = value === null || offered.includes(value) ? offered : [...offered, value];
    /** @type {[Choice, string][]} */
    const options = all.map((each) => [each, say(each)]);
    if (auto) options.unshift([null, "Automatic"]);
    return field(setting.label, select(options, value, set), setting.help);
  };
  const unused = UNUSED[String(values.match)] ?? [];
  const shown = (/** @type {[string, unknown]} */ [name]) =>
    !hidden.includes(name) && !unused.includes(name);
  return Object.entries(GROUPS)
    .filter(([group]) => !only || group === only)
    .filter(([, settings]) => Object.entries(settings).some(shown))
    .map(([group, settings]) =>
      h(
        "fieldset.group",
        { key: group, disabled: locked?.(group) },
        h("legend.eyebrow", null, group),
        Object.entries(settings).filter(shown).map(row),
      ),
    );
}
