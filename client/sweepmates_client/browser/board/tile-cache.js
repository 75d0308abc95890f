// The tiles in sight, kept as a picture that wraps round at its edges. A frame redraws only the
// tiles whose look has changed, so a pan costs one new row or column and a few copies.

import { newPen, tile } from "./tiles.js";

export class TileCache {
  #pen = newPen(1, 1);
  #side = 0;
  #columns = 0;
  #rows = 0;
  /** @type {string[]} */
  #looks = [];

  clear() {
    this.#side = 0;
  }

  /**
   * @param {CanvasRenderingContext2D} pen In CSS pixels.
   * @param {import("./camera.js").Camera} camera
   * @param {import("./grid.js").Grid} grid
   * @param {(index: number) => string} lookOf
   */
  paint(pen, camera, grid, lookOf) {
    const { left, top, right, bottom } = camera.window;
    this.#prepare(camera, grid);
    const [side, columns, rows, looks] = [this.#side, this.#columns, this.#rows, this.#looks];
    for (let y = top; y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const look = lookOf(y * grid.width + x);
        const slot = (y % rows) * columns + (x % columns);
        if (looks[slot] === look) continue;
        looks[slot] = look;
        this.#pen.drawImage(tile(look, side), (x % columns) * side, (y % rows) * side);
      }
    }
    /** @type {(at: number) => number} */
    const whole = (at) => Math.round(at * camera.ratio) / camera.ratio;
    for (const [y, high] of pieces(top, bottom, rows)) {
      for (const [x, wide] of pieces(left, right, columns)) {
        const [x0, y0] = camera.toBox([x, y]).map(whole);
        const [x1, y1] = camera.toBox([x + wide, y + high]).map(whole);
        const [u, v] = [(x % columns) * side, (y % rows) * side];
        pen.drawImage(this.#pen.canvas, u, v, wide * side, high * side, x0, y0, x1 - x0, y1 - y0);
      }
    }
  }

  /**
   * In mid-zoom the old tiles are stretched, for as long as they look right and fill the view.
   * @param {import("./camera.js").Camera} camera
   * @param {import("./grid.js").Grid} grid
   */
  #prepare({ size, ratio, width, height }, grid) {
    const wanted = size * ratio;
    const sharp = Math.abs(wanted - Math.round(wanted)) < 0.001;
    /** @type {(cell: number) => number[]} */
    const span = (cell) => [
      Math.min(grid.width, Math.ceil((width + 2) / cell) + 1),
      Math.min(grid.height, Math.ceil((height + 2) / cell) + 1),
    ];
    const [columns, rows] = span(size);
    const near = sharp ? this.#side === Math.round(wanted) : wanted < this.#side * 1.5;
    if (near && columns <= this.#columns && rows <= this.#rows) return;
    this.#side = Math.max(1, Math.round(wanted));
    [this.#columns, this.#rows] = span(sharp ? size : size / 1.5);
    this.#pen.canvas.width = this.#columns * this.#side;
    this.#pen.canvas.height = this.#rows * this.#side;
    this.#looks = new Array(this.#columns * this.#rows).fill("");
  }
}

/** A range as [start, length], cut in two where it wraps.
 * @param {number} start @param {number} stop @param {number} period */
function pieces(start, stop, period) {
  const cut = Math.min(stop, start - (start % period) + period);
  return [
    [start, cut - start],
    [cut, stop - cut],
  ].filter(([, length]) => length > 0);
}
