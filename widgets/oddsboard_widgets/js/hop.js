// Hop each pawn along the way that it has come. board.py writes that in data-hop, and draws the pawn at its end.
import { speedOf, stillness } from "./cues.js";
import { playSound } from "./sound.js";

/** @type {WeakMap<Element, string>} */
const hopped = new WeakMap();

/** @param {Element} root @param {boolean} isFirstLook A view that has just appeared shows the pawns at rest. */
export function hopPawns(root, isFirstLook) {
  for (const pawn of root.querySelectorAll("[data-hop]")) {
    const way = pawn.getAttribute("data-hop") ?? "";
    const isNew = way && way !== hopped.get(pawn);
    hopped.set(pawn, way);
    if (!isNew || isFirstLook || stillness.matches) continue;
    /** @type {[number, ...[number, number][]]} */
    const [time, ...points] = JSON.parse(way);
    const duration = time / speedOf(root);
    const keyframes = points.flatMap(([x, y], n) => {
      const [nextX, nextY] = points[n + 1] ?? [x, y];
      const lift = Math.hypot(nextX - x, nextY - y) * 0.35;
      const air = { translate: `${(x + nextX) / 2}px ${(y + nextY) / 2 - lift}px` };
      return [{ translate: `${x}px ${y}px` }, ...(n + 1 < points.length ? [air] : [])];
    });
    pawn.animate(keyframes, duration);
    for (let hop = 1; hop < points.length; hop++) playSound(root, "hop", (duration * hop) / (points.length - 1) / 1000);
  }
}
