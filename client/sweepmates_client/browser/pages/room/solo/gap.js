// Where a player stands against a ghost, from how many cells each has open.

/** How many cells the ghost had open by then. @param {Protocol.Ghost} ghost @param {number} clock */
export function ghostOpened({ progress }, clock) {
  return progress.findLast(([ms]) => ms <= clock)?.[1] ?? 0;
}

/**
 * The player's lead in milliseconds: below zero when behind, and Infinity once they have opened
 * more than the ghost ever did.
 * @param {Protocol.Ghost} ghost @param {number} clock @param {number} opened
 */
export function leadOver({ progress }, clock, opened) {
  const [matched] = progress.find(([, cells]) => cells >= opened) ?? [Infinity];
  const [passed] = progress.find(([, cells]) => cells > opened) ?? [Infinity];
  return clock < matched ? matched - clock : Math.min(passed - clock, 0);
}
