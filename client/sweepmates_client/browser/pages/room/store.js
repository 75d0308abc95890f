// All that a room's page draws from: the mirror, the link, and what this viewer has chosen.

import { Refused } from "../../net/api.js";
import { Connection } from "../../net/connection.js";
import { applyChange } from "../../net/mirror.js";
import { traitsOf } from "../../net/traits.js";
import { refusalText } from "../../platform/i18n.js";
import { guestToken, onGuestChange } from "../../platform/identity.js";
import { cutName } from "../../platform/names.js";
import { toast } from "../../ui/toasts.js";

/** @import {Request} from "../../net/connection.js" */
/**
 * What has just happened. The mirror shows it already; `before` is how things stood until then.
 * @typedef {(Protocol.AnyChange | Protocol.Snapshot | {type: "link"})
 *   & {before: Pick<Protocol.Snapshot, "room" | "round" | "players"> | null}} News
 */
/**
 * @typedef {object} Entry
 * @property {string} door
 * @property {string} code
 * @property {Omit<Protocol.Hello, "type">} hello
 * @property {boolean} own It comes as this browser's guest, whose token may change meanwhile.
 */

// The board or the status line already shows these, and a fast player meets them often.
const UNSAID = new Set(["frozen", "not_playing", "wrong_round", "not_your_turn"]);
const STANDINGS_EVERY_MS = 500;

export class Store {
  /** Set by the first snapshot, before anything is drawn. */
  view = /** @type {Protocol.Snapshot} */ (/** @type {unknown} */ (null));
  /** @type {Protocol.You} */
  you = { type: "you", player: null, play_code: null, watch_code: "", visit: null };

  /** What this viewer has chosen or been told, and the server does not know. */
  local = {
    /** A board's id, or null for whatever suits this viewer. */
    following: /** @type {number | "leader" | "wall" | null} */ (null),
    /** The room was made for friends to join, and not to play alone. */
    expectsCompany: false,
    flagMode: false,
    /** In a duel, the cell that the bomb is aimed at. */
    bombAt: /** @type {[number, number] | "aiming" | null} */ (null),
    tab: /** @type {"results" | "players" | "chat"} */ ("players"),
    sheetOpen: false,
    unread: 0,
    /** A passing word for the status line. */
    flash: "",
    /** A mine in the results, to be shown on the board. */
    pointedAt: /** @type {Omit<Protocol.Pinged, "type"> | null} */ (null),
    hint: /** @type {Protocol.Hint | "asked" | null} */ (null),
    /** The board that the hint was worked out from. @type {string | undefined} */
    hintEvidence: undefined,
    /** On a loss. @type {{text: string, notes: import("../../board/board.js").Note[]} | null} */
    verdict: null,
    /** How many hints each player has used this round. @type {Record<number, number>} */
    hintsUsed: {},
    /** This viewer's moves this round, unless some were made before this page opened. @type {number | null} */
    clicks: 0,
    /** That of the finished round, once it has been fetched. @type {Protocol.Replay | null} */
    replay: null,
    /** The id of a replay that turned out to be erased or too old. */
    goneReplay: "",
  };

  /** @type {Set<(news: News) => void>} */
  #listeners = new Set();
  /** @type {Set<() => void>} */
  #watchers = new Set();
  #frame = 0;
  #tick = 0;
  #later = 0;
  #skew = 0;
  #next = 0;
  /** The token that the server last welcomed. @type {string | null} */
  #token = null;
  /** @type {((online: boolean) => void) | undefined} */
  #waiter;

  /** @param {Entry} entry */
  constructor(entry) {
    this.entry = entry;
    this.link = new Connection({
      knock: () => ({ path: this.path, hello: this.#hello() }),
      hear: (message) => this.#hear(message),
      changed: () => {
        this.#publish({ type: "link" }, this.view);
        if (this.link.state === "online") this.#waiter?.(true);
      },
    });
    // So that later wins go to the new guest, the seat follows the token.
    if (entry.own) onGuestChange(() => this.link.reconnect());
  }

  /** Those of the round in hand. */
  get traits() {
    return traitsOf(this.view.round);
  }

  /** The token that holds the seat. */
  get token() {
    return this.#token ?? undefined;
  }

  /** The link by which this viewer comes back. */
  get path() {
    const { door, code } = this.entry;
    if (!this.you.watch_code) return `${door}/${code}`;
    return door === "r" && this.you.play_code
      ? `r/${this.you.play_code}`
      : `w/${this.you.watch_code}`;
  }

  get me() {
    return this.player(this.you.player);
  }

  get seated() {
    return this.me?.role === "player";
  }

  get hosting() {
    return this.you.player !== null && this.view.room.host === this.you.player;
  }

  /** Whether this viewer may start a round or resume one: with no host, any player may. */
  get mayStart() {
    return this.hosting || (this.view.room.host === null && this.seated);
  }

  get seats() {
    return this.view.players.filter((player) => player.role === "player");
  }

  get myBoard() {
    const id = this.you.player ?? -1;
    return this.seated ? this.view.boards.find((board) => board.players.includes(id)) : undefined;
  }

  /** Whether a move of this viewer's could count now. */
  get playing() {
    return this.view.round.phase === "playing" && this.myBoard?.status === "playing";
  }

  /** The room's time. */
  get now() {
    return performance.now() + this.#skew;
  }

  /** Milliseconds until this viewer's handicap lets them start. */
  get lateBy() {
    const [, start = 0] = this.view.round.starts?.find(([id]) => id === this.you.player) ?? [];
    return start && this.myBoard?.status === "playing" ? Math.max(start - this.clock, 0) : 0;
  }

  /** The round's clock. It is below zero in a countdown. */
  get clock() {
    const { clock_ms, since } = this.view.round;
    return clock_ms + (since === null ? 0 : this.now - since);
  }

  /** @param {number | null} id */
  player(id) {
    return this.view?.players.find((player) => player.id === id);
  }

  /**
   * Milliseconds of freeze left.
   * @param {Protocol.BoardView | undefined} board
   * @param {number | null} id
   */
  frozenFor(board, id) {
    const until = board?.face?.tallies.find((tally) => tally.player === id)?.frozen_until_ms;
    const live = board?.status === "playing" && this.view.round.phase !== "over";
    return until && live ? Math.max(until - this.clock, 0) : 0;
  }

  /**
   * Sends a request, and tells the player if it is refused. Then it gives null.
   * @param {Request} request
   */
  async send(request) {
    try {
      return await this.link.request(request);
    } catch (error) {
      if (!(error instanceof Refused)) throw error;
      const expected = "x" in request && UNSAID.has(error.code);
      if (!expected && this.link.state !== "closed") toast(error.message);
      return null;
    }
  }

  /** Only the latest caller gets true: an earlier one gets false. @returns {Promise<boolean>} */
  backOnline() {
    this.#waiter?.(false);
    return new Promise((resolve) => {
      this.#waiter = resolve;
    });
  }

  /** @param {Partial<Store["local"]>} changes */
  set(changes) {
    Object.assign(this.local, changes);
    this.redraw();
  }

  /**
   * Hears each piece of news at once, also in a hidden tab.
   * @param {(news: News) => void} listener
   */
  listen(listener) {
    this.#listeners.add(listener);
  }

  /**
   * Draws at most once a frame, and as the clock ticks. Returns how to stop.
   * @param {() => void} draw
   */
  watch = (draw) => {
    this.#watchers.add(draw);
    return () => void this.#watchers.delete(draw);
  };

  redraw() {
    this.#frame ||= requestAnimationFrame(() => {
      clearTimeout(this.#later);
      this.#frame = this.#later = 0;
      if (!this.view || this.link.state === "closed") return;
      for (const draw of this.#watchers) draw();
      this.#awaitTick();
    });
  }

  #awaitTick() {
    clearTimeout(this.#tick);
    const { round, match } = this.view;
    if (round.since === null && !match?.next_at) return;
    const reading = match?.next_at ? this.now - match.next_at : this.clock;
    const second = 1000 - (((reading % 1000) + 1000) % 1000);
    const turnLeft = (this.myBoard?.turns?.ends_ms ?? this.clock) - this.clock;
    const thaw = Math.max(turnLeft, this.frozenFor(this.myBoard, this.you.player)) % 1000 || 1000;
    this.#tick = setTimeout(() => this.redraw(), Math.min(second, thaw));
  }

  #hello() {
    const { hello, own } = this.entry;
    const token = own ? guestToken() : hello.token;
    const former = this.#token ?? hello.replaces ?? token;
    const replaces = former === token ? null : former;
    const first = { ...hello, name: cutName(hello.name ?? ""), token, replaces };
    if (!this.view) return first;
    return { ...first, secret: null, watch: !this.seated, visit: replaces ? null : this.you.visit };
  }

  /** @param {Protocol.AnyServerMessage} message */
  #hear(message) {
    if (message.type === "welcome") this.#token = message.token;
    if (message.type === "you") this.you = message;
    if (message.type === "error" && !message.seq) toast(refusalText(message));
    if (message.type === "echo") this.#setTime(message.now);
    if (message.type === "update") this.#update(message);
    if (message.type === "you" && this.link.state === "online")
      this.#publish({ type: "link" }, this.view);
    if (message.type === "snapshot") {
      const before = this.view;
      if (this.link.state !== "online") this.#skew = -Infinity;
      this.#setTime(message.now);
      this.view = message;
      this.#next = message.n;
      if (before?.round.number !== message.round.number) {
        const moved = this.myBoard?.face?.tallies.some(({ player }) => player === this.you.player);
        const clicks = moved ? null : 0;
        Object.assign(this.local, {
          hint: null,
          verdict: null,
          hintsUsed: {},
          clicks,
          replay: null,
        });
        if (this.seated || typeof this.local.following === "number") this.local.following = null;
      }
      // Whoever has a board to play is shown that board, whatever they were watching.
      const live = this.myBoard?.status === "playing" && message.round.phase !== "over";
      if (live) this.local.following = null;
      this.#publish(message, before);
    }
  }

  /**
   * A slow message only makes the room's time seem earlier, so the latest reading is the best.
   * @param {number} now
   */
  #setTime(now) {
    const skew = now - performance.now();
    const jumped = skew - this.#skew;
    if (jumped < 0 && jumped > -2000) return;
    this.#skew = skew;
    if (Math.abs(jumped) > 100) this.redraw();
  }

  /** @param {Protocol.Update} update */
  #update({ n, changes }) {
    if (n !== this.#next) {
      // Ask once, and pass over whatever comes before the snapshot does.
      if (this.#next >= 0) this.link.tell({ type: "resync" });
      this.#next = -1;
      return;
    }
    this.#next += changes.length;
    for (const change of changes) {
      const { room, round, players } = this.view;
      const before = { room, round, players: change.type === "player" ? [...players] : players };
      applyChange(this.view, change);
      this.#publish(change, before);
    }
  }

  /**
   * @param {Protocol.AnyChange | Protocol.Snapshot | {type: "link"}} what
   * @param {News["before"]} before
   */
  #publish(what, before) {
    const news = { ...what, before };
    for (const listener of this.#listeners) listener(news);
    if (this.#canWait(what)) this.#later ||= setTimeout(() => this.redraw(), STANDINGS_EVERY_MS);
    else if (what.type !== "cursor") this.redraw();
  }

  /**
   * A big race changes its standings ten times a second: too often to read, or to draw in time.
   * @param {Protocol.AnyChange | Protocol.Snapshot | {type: "link"}} what
   */
  #canWait(what) {
    if (what.type !== "cells" && what.type !== "progress") return false;
    const near = what.board === this.myBoard?.id || what.board === this.local.following;
    return !near && this.view.boards.length > 4;
  }
}
