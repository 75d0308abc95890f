// A win: two bursts, from the lower corners of the board.

import { colour } from "./palette.js";

/** @param {import("./view.js").View} view */
export function throwConfetti({ camera, grid, effects }) {
  const scraps = Array.from({ length: 130 }, (_, count) => ({
    side: count % 2,
    ink: `player-${count % 7}`,
    reach: Math.random() * 0.8 * (count % 2 ? -1 : 1),
    lift: 0.4 + Math.random() * 0.7,
    spin: Math.random() * 24 - 12,
  }));
  effects.start(1900, (pen, done) => {
    // Measured afresh, since the results that come with a win can resize the board.
    const [left, top] = camera.toBox([0, 0]).map((at) => Math.max(at, 0));
    const [right, bottom] = camera.toBox([grid.width, grid.height]);
    const [wide, high] = [
      Math.min(right, camera.width) - left,
      Math.min(bottom, camera.height) - top,
    ];
    const scrap = Math.min(10, wide / 45);
    const thrown = 1 - Math.exp(-6 * done);
    pen.globalAlpha = Math.min(1, 4 * (1 - done));
    for (const { side, ink, reach, lift, spin } of scraps) {
      pen.save();
      const down = 1 - lift * thrown + 0.6 * done ** 2;
      pen.translate(left + wide * (side + reach * thrown), top + high * down);
      pen.rotate(spin * done);
      pen.fillStyle = colour(ink);
      pen.fillRect(-scrap / 2, 0, scrap, scrap * 0.7 * Math.cos(spin * (1 + 2 * done)));
      pen.restore();
    }
  });
}
