// One animation frame for every board on the page. News for a wall of boards comes in bursts, so
// those take turns over the next few frames.

const TURNS_A_FRAME = 6;

/** Each waiting painter, and whether it is urgent. @type {Map<(now: number) => void, boolean>} */
const waiting = new Map();
let requested = false;

/** @param {(now: number) => void} paint @param {boolean} urgent It must be in the next frame. */
export function paintSoon(paint, urgent) {
  waiting.set(paint, urgent);
  requestFrame();
}

function requestFrame() {
  if (!requested) requestAnimationFrame(frame);
  requested = true;
}

/** @param {number} now */
function frame(now) {
  requested = false;
  let turns = TURNS_A_FRAME;
  for (const [paint, urgent] of [...waiting]) {
    if (!urgent && turns-- <= 0) continue;
    waiting.delete(paint);
    paint(now);
  }
  if (waiting.size) requestFrame();
}
