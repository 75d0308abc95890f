// Where a player stands against a ghost, from how many cells each has open.

/** How many cells the ghost had open by then. @param {Protocol.Ghost} ghost @param {number} clock */
export function ghostOpened({ progress }, clock) {
  return progress.findLast(([ms]) => ms <= clock)?.[1] ?? 0;
}

/**
 * The player's lead in milliseconds: below zero when behind, and Infinity once they have opened
 * more than a ghost that never finished.
 * @param {Protocol.Ghost} ghost @param {number} clock @param {number} opened
 */
export function leadOver({ progress, time_ms }, clock, opened) {
  // A ghost that won by flags finished with cells still covered.
  const end = [time_ms ?? Infinity];
  const [matched] = progress.find(([, cells]) => cells >= opened) ?? end;
  const [passed] = progress.find(([, cells]) => cells > opened) ?? end;
  return clock < matched ? matched - clock : Math.min(passed - clock, 0);
}
