// What the server says of a mode. Pages draw from this, and never from the mode's name.

/**
 * @param {{traits?: Protocol.Traits}} described A room, a round, a replay or a past game.
 * @returns {Required<Protocol.Traits>}
 */
export function traitsOf({ traits }) {
  return {
    title: "Shared board",
    lobby: false,
    board_each: false,
    turns: false,
    ignores: [],
    ...traits,
  };
}
