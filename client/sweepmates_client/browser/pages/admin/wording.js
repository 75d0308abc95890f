// The console is in English alone, so it needs no catalogue.

/** "1 node", "2 nodes". @param {number} count @param {string} noun */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
