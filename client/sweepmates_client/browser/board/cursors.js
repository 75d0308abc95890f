// Team-mates on the board: their named cursors and their pings.

import { reducedMotion } from "./palette.js";

/** @typedef {import("./board.js").Cell} Point */
/** @typedef {CanvasRenderingContext2D} Pen */

const PING_MS = 3000;
const PULSE_MS = 750;

export class Cursors {
  /** @type {Map<number, {player: number, at: Point, goal: Point}>} */
  pointers = new Map();
  /** @type {{player: number, at: Point, since: number}[]} */
  pings = [];

  /** @param {import("./view.js").View} view */
  constructor(view) {
    this.view = view;
    this.artwork = view.whenLoaded(() => import("./cursor-art.js"));
  }

  /** @param {number} player @param {Point | null} goal */
  move(player, goal) {
    if (goal)
      this.pointers.set(player, { player, at: this.pointers.get(player)?.at ?? goal, goal });
    else this.pointers.delete(player);
  }

  /** @param {number} player @param {Point} cell */
  ping(player, [x, y]) {
    /** @type {Cursors["pings"][0]} */
    const ping = { player, at: [x + 0.5, y + 0.5], since: performance.now() };
    this.pings = [...this.pings.filter((other) => other.player !== player), ping];
    setTimeout(() => {
      this.pings = this.pings.filter((other) => other !== ping);
      this.view.redraw();
    }, PING_MS);
  }

  /** Says whether another frame is needed. @param {Pen} pen @param {number} now @param {number} ms */
  paint(pen, now, ms) {
    const art = this.pings.length + this.pointers.size > 0 && this.artwork();
    if (!art) return false;
    const still = reducedMotion.matches;
    let moving = !still && this.pings.length > 0;
    for (const { player, at, since } of this.pings) {
      const pulse = still ? 0 : (Math.max(0, now - since) / PULSE_MS) % 1;
      art.paintPing(pen, this.view, player, at, pulse);
    }
    for (const cursor of this.pointers.values()) {
      const [across, down] = [cursor.goal[0] - cursor.at[0], cursor.goal[1] - cursor.at[1]];
      const left = still || Math.hypot(across, down) < 0.02 ? 0 : Math.exp(-ms / 60);
      cursor.at = [cursor.goal[0] - across * left, cursor.goal[1] - down * left];
      moving ||= left > 0;
      art.paintCursor(pen, this.view, cursor.player, cursor.at);
    }
    return moving;
  }
}
