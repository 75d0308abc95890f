// How fast a board is being cleared, worked out from nothing but the cells on show. The real 3BV
// would tell a player something of the covered cells, so the server keeps it until the end.

/**
 * `bbbv` is the 3BV solved, counting a number on its own until an opening is seen to reach it.
 * `total` is the board's, if the rest is like what is open. It is null until that can be judged.
 * @param {string} cells @param {{width: number, height: number, mines: number}} size
 */
export function paceOf(cells, { width, height, mines }) {
  // Which opening last reached each cell, by the index that it was found at, plus one.
  const reached = new Uint32Array(cells.length);
  let [bbbv, opened, largest] = [0, 0, 0];
  for (let start = cells.indexOf("0"); start >= 0; start = cells.indexOf("0", start + 1)) {
    if (reached[start]) continue;
    reached[start] = start + 1;
    let size = 1;
    const zeros = [start];
    for (const at of zeros) {
      const [x, y] = [at % width, Math.floor(at / width)];
      for (let row = Math.max(y - 1, 0); row < Math.min(y + 2, height); row++) {
        for (let column = Math.max(x - 1, 0); column < Math.min(x + 2, width); column++) {
          const near = row * width + column;
          if (reached[near] === start + 1 || !isOpen(cells[near])) continue;
          reached[near] = start + 1;
          size++;
          if (cells[near] === "0") zeros.push(near);
        }
      }
    }
    bbbv++;
    largest = Math.max(largest, size);
  }
  for (let at = 0; at < cells.length; at++) {
    if (!isOpen(cells[at])) continue;
    opened++;
    if (!reached[at]) bbbv++;
  }
  // The largest opening is usually the first, and is no guide to the work that is left.
  const [work, gain] = [bbbv - Math.sign(largest), opened - largest];
  const left = cells.length - mines - opened;
  return { bbbv, total: work >= 3 && gain > 0 ? bbbv + (left * work) / gain : null };
}

const isOpen = (/** @type {string} */ code) => code >= "0" && code <= "8";
