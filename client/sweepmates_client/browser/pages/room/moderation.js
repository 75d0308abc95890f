// What a player has left in the room that the host can undo.

/**
 * `flags` and `lines` of chat say whether the host could clear any just now.
 * @param {import("./store.js").Store} store @param {number} id
 */
export function tracesOf({ view, myBoard, traits }, id) {
  const { room, round, boards, chat } = view;
  // A host who races has no say over a rival's board.
  const reach = traits.board_each && myBoard ? [myBoard] : boards;
  const flagged = (/** @type {Protocol.BoardView} */ { status, face, players }) =>
    status === "playing" &&
    (face?.owners.some(([at, owner]) => owner === id && face.cells[at] === "F") ??
      players.includes(id));
  return {
    kicked: room.kicked?.find((player) => player.id === id),
    flags: round.phase === "playing" && reach.some(flagged),
    lines: !room.stand_in && chat.some(({ player }) => player === id),
  };
}
