// Line icons on a 24-unit grid, in the colour of the text round them.

import { svg } from "./dom.js";

const ring = (/** @type {number} */ x, /** @type {number} */ y, /** @type {number} */ r) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

/** Each icon's outline, then the part of it that is filled. */
const PATHS = {
  back: ["M15 5l-7 7 7 7"],
  bot: [
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3zM12 8V4M9 13v2M15 13v2",
  ],
  calendar: ["M4 6h16v14H4zM4 11h16M8 3v5M16 3v5"],
  chart: ["M4 4v16h16M8 15l4-5 3 3 5-7"],
  chat: ["M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-7l-5 4v-4a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3z"],
  check: ["M5 12.5l4.5 4.5L19 7"],
  clock: [`${ring(12, 13, 8)}M12 9v4l2.5 2M10 2h4`],
  close: ["M6 6l12 12M18 6L6 18"],
  copy: ["M9 9h11v11H9zM5 15H4V4h11v1"],
  crown: ["", "M4 8l4.5 4L12 6l3.5 6L20 8l-2 10H6z"],
  dig: ["M17 3l4 4M19 5l-9 9M8 11l5 5-3 3c-2 2-5 2-7 2 0-2 0-5 2-7z"],
  down: ["M6 9l6 6 6-6"],
  download: ["M12 4v11M7 11l5 5 5-5M5 20h14"],
  eye: [`M2 12c5-9 15-9 20 0-5 9-15 9-20 0z${ring(12, 12, 2.5)}`],
  flag: ["M7 3v18M4 21h8", "M7 4l12 4.5L7 13z"],
  ghost: ["M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1.5M14.5 10v1.5"],
  globe: [`${ring(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18`],
  grid: ["M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"],
  heart: ["", "M12 20C5 15 3 12 3 9a4.6 4.6 0 0 1 9-1.5A4.6 4.6 0 0 1 21 9c0 3-2 6-9 11z"],
  help: [`${ring(12, 12, 9)}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1-1.5 2M12 17v.01`],
  hint: ["M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"],
  ice: ["M12 2v20M3.3 7l17.4 10M3.3 17L20.7 7M9.5 3.5L12 6l2.5-2.5M9.5 20.5L12 18l2.5 2.5"],
  invite: [`${ring(9, 8, 4)}M2 21c0-8 14-8 14 0M19 8v6M16 11h6`],
  keys: ["M2 6h20v13H2zM6 10h.01M10 10h.01M14 10h.01M18 10h.01M8 15h8"],
  leave: ["M10 4H5v16h5M10 12h11M17 8l4 4-4 4"],
  link: ["M10 14l4-4M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1"],
  lock: ["M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4"],
  menu: ["M4 7h16M4 12h16M4 17h16"],
  mine: ["M12 3v18M3 12h18M5.6 5.6l12.8 12.8M5.6 18.4L18.4 5.6", ring(12, 12, 5)],
  muted: ["M4 9h4l5-4v14l-5-4H4zM17 9.5l5 5M22 9.5l-5 5"],
  offline: ["M2 9c6-5 14-5 20 0M6 13c4-3 8-3 12 0M12 18v.01M4 3l16 18"],
  pause: ["", "M7 5h2v14H7zM15 5h2v14h-2z"],
  pen: ["M4 20l1-5L16 4l4 4L9 19z"],
  people: [`${ring(9, 8, 4)}M2 21c0-8 14-8 14 0M17 4.5a4 4 0 0 1 0 7M19 15.5c2 1 3 3 3 5.5`],
  person: [`${ring(12, 8, 4)}M5 21c0-8 14-8 14 0`],
  play: ["", "M8 5l11 7-11 7z"],
  restart: ["M4.5 14a8 8 0 1 0 1-6.5L4 10M4 4v6h6"],
  screen: ["M3 4h18v12H3zM12 16v4M8 20h8"],
  search: [`${ring(10, 10, 6)}M15 15l5 5`],
  send: ["M12 19V5M6 11l6-6 6 6"],
  settings: [`M4 7h8M18 7h2M4 17h2M12 17h8${ring(15, 7, 3)}${ring(9, 17, 3)}`],
  shuffle: ["M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3"],
  sound: ["M4 9h4l5-4v14l-5-4H4zM16.5 9a4 4 0 0 1 0 6M19 6a8 8 0 0 1 0 12"],
  stop: ["M6 6h12v12H6z"],
  trophy: ["M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8"],
  upload: ["M12 16V5M7 9l5-5 5 5M5 20h14"],
};

/** @typedef {keyof typeof PATHS} IconName */

/** @param {IconName} name @param {string} [label] Without one, screen readers skip it. */
export function icon(name, label) {
  const [line, solid] = PATHS[name];
  const meaning = label ? { role: "img", "aria-label": label } : { "aria-hidden": true };
  return svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", ...meaning },
    line && svg("path", { d: line }),
    solid && svg("path", { d: solid, fill: "currentColor" }),
  );
}
