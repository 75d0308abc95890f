// What each key does on the board. A page may rebind them through the board's `options.keys`.

/** Each action with its label and its default keys, named as by `keyNames`. */
export const ACTIONS = {
  up: { label: "Move up", keys: ["ArrowUp", "W"] },
  down: { label: "Move down", keys: ["ArrowDown", "S"] },
  left: { label: "Move left", keys: ["ArrowLeft", "A"] },
  right: { label: "Move right", keys: ["ArrowRight", "D"] },
  dig: { label: "Dig, or clear round a number", keys: ["Space", "Enter"] },
  flag: { label: "Flag", keys: ["F"] },
  next: { label: "Go to the next unfinished number", keys: ["N"] },
  around: { label: "Read out the neighbours", keys: ["R"] },
  ping: { label: "Ping: look here", keys: ["G"] },
  hint: { label: "Ask for a hint", keys: ["H"] },
  zoomIn: { label: "Zoom in", keys: ["+", "="] },
  zoomOut: { label: "Zoom out", keys: ["-"] },
  fit: { label: "Fit the board", keys: ["0"] },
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
    actions.find((action) => !bindings[action] && ACTIONS[action].keys.includes(key))
  );
}
