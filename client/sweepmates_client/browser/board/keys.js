// What each key does on the board. `prefs.keys` rebinds them.

/** Each action with its default keys, named as by `keyNames`. */
export const ACTIONS = {
  up: ["ArrowUp", "W"],
  down: ["ArrowDown", "S"],
  left: ["ArrowLeft", "A"],
  right: ["ArrowRight", "D"],
  dig: ["Space", "Enter"],
  flag: ["F"],
  next: ["N"],
  around: ["R"],
  ping: ["G"],
  hint: ["H"],
  zoomIn: ["+", "="],
  zoomOut: ["-"],
  fit: ["0"],
};

/** @typedef {keyof typeof ACTIONS} Action */
/** @typedef {Partial<Record<Action, string[]>>} Bindings Actions left out keep their defaults. */

/**
 * What a key may be stored and shown as: "Space", "F", "ArrowUp". A letter of another alphabet
 * also goes by the Latin one in its place, so Russian "а" is ["А", "F"].
 * @param {KeyboardEvent} event
 */
export function keyNames({ key, code }) {
  if (key === " ") return ["Space"];
  const name = key.length === 1 ? key.toUpperCase() : key;
  const foreign = /^Key[A-Z]$/.test(code) && /[^\p{ASCII}\p{Script=Latin}]/u.test(key);
  return foreign ? [name, code.slice(3)] : [name];
}

/**
 * A player's own binding wins over another action's default.
 * @param {string} key
 * @param {Bindings} bindings
 */
export function actionOf(key, bindings) {
  const actions = /** @type {Action[]} */ (Object.keys(ACTIONS));
  return (
    actions.find((action) => bindings[action]?.includes(key)) ??
    actions.find((action) => !bindings[action] && ACTIONS[action].includes(key))
  );
}
