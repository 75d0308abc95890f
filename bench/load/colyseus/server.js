// The baseline's relay as a Colyseus room: no rules, no storage and no synchronised state.
// It broadcasts each move's diff at once, and the mover's copy is its acknowledgement.

import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

/** @typedef {{ by: number, runs: unknown[] }} Move */

class BoardRoom extends Room {
  onCreate() {
    // With no state there are no patches to send, so the room needs no timer for them.
    this.patchRate = null;
    this.onMessage("move", (_client, /** @type {Move} */ { by, runs }) => {
      this.broadcast("update", { type: "update", changes: [{ type: "cells", by, runs }] });
    });
  }

  /** @param {import("@colyseus/core").Client} client */
  onJoin(client) {
    client.send("snapshot", {});
  }
}

// The loads leave heartbeats out, for every server.
const transport = new WebSocketTransport({ pingInterval: 0, maxPayload: 1 << 20 });
const server = new Server({ transport, greet: false });
server.define("board", BoardRoom);
await server.listen(0, "127.0.0.1", 4096);
console.log(`http://127.0.0.1:${transport.server.address().port}/`);
