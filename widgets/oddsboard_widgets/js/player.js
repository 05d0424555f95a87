// Play Python's frames one after another, with no word from Python in between.
import { runCues, speedOf } from "./cues.js";

/**
 * @typedef {{regions: Record<string, string>, cues: import("./cues.js").Cue[], hold: number}} Frame
 */

/** The second click of a double click is not a wish to skip. */
const SKIP_AFTER = 350;

export class Player {
  /** @param {import("./cues.js").Stage} stage @param {(regions: Record<string, string>) => void} paint @param {() => void} onPlayed */
  constructor(stage, paint, onPlayed) {
    this.stage = stage;
    this.paint = paint;
    this.onPlayed = onPlayed;
    /** @type {Frame[]} */
    this.queue = [];
    this.timer = 0;
    this.tappedAt = -Infinity;
  }

  /** @param {Frame[]} frames */
  play(frames) {
    this.queue.push(...frames);
    if (frames.length && !this.timer) this.next();
  }

  /** Show changes now, but those that a coming frame would draw over only with it. @param {Record<string, string>} regions */
  update(regions) {
    for (const [name, markup] of Object.entries(regions)) {
      const later = this.queue.findLast((frame) => name in frame.regions);
      if (!later) continue;
      later.regions[name] = markup;
      delete regions[name];
    }
    this.paint(regions);
  }

  next() {
    const frame = this.queue.shift();
    this.timer = 0;
    if (!frame) return this.onPlayed();
    this.paint(frame.regions);
    runCues(frame.cues, this.stage);
    this.timer = window.setTimeout(() => this.next(), frame.hold / speedOf(this.stage.root));
  }

  skip() {
    if (!this.timer || performance.now() - this.tappedAt < SKIP_AFTER) return;
    const frames = this.cut();
    runCues(frames.flatMap((frame) => frame.cues.filter((cue) => cue.do === "announce")), this.stage);
    for (const animation of this.stage.root.getAnimations({ subtree: true })) {
      if (animation.effect?.getComputedTiming().endTime !== Infinity) animation.finish();
    }
    this.onPlayed();
  }

  /** Show where the animation would have ended. @returns {Frame[]} the frames that were left out */
  cut() {
    const frames = this.queue.splice(0);
    this.stop();
    this.paint(Object.assign({}, ...frames.map((frame) => frame.regions)));
    return frames;
  }

  stop() {
    clearTimeout(this.timer);
    this.timer = 0;
  }
}
