// A race against the sand, in which several people tap at once. pieces.py draws it.
//
// The page knows no rule here. It is told each pad's faces, counts the throws that begin in time, and sends the
// counts. All timing comes from the clock and the taps' own timestamps, so a slow frame loses nothing.
import { playSound } from "./sound.js";

const COUNT_IN = 2100;

class Pad {
  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
    this.human = element.matches("button");
    this.faces = [...element.querySelectorAll(".face")];
    this.begun = 0;
    this.landed = 0;
    this.landsAt = 0;
    this.queued = false;
    /** The keys and fingers that are down. Holding is tapping, as a keyboard repeats only its last key. */
    this.held = new Set(/** @type {unknown[]} */ (this.human ? [] : ["computer"]));
  }

  get tumbling() {
    return this.begun > this.landed;
  }

  get done() {
    return this.landed === this.faces.length;
  }

  /** Catch up to a moment. @param {number} now @param {number} tumble @param {number} sand */
  advance(now, tumble, sand) {
    while (!this.done && this.landsAt <= now) {
      this.landed = this.begun;
      if (this.done || this.landsAt >= sand || !(this.queued || this.held.size)) return;
      this.queued = false;
      this.begun += 1;
      this.landsAt += tumble;
    }
  }

  /** How many more throws can land: one in the air, and those that can begin in time.
   * @param {number} now @param {number} tumble @param {number} sand */
  throwsThatFit(now, tumble, sand) {
    const free = this.tumbling ? this.landsAt : now;
    return Number(this.tumbling) + Math.max(0, Math.ceil((sand - free) / tumble));
  }

  /** @param {number} now */
  tap(now) {
    if (!this.tumbling) this.landsAt = now;
    this.queued = true;
  }

  /** @returns {boolean} whether a die has just landed */
  draw() {
    const landed = this.faces.filter((face, n) => n < this.landed && !face.matches(".landed"));
    landed.forEach((face) => face.classList.add("landed"));
    this.element.classList.toggle("tumbling", this.tumbling);
    this.element.classList.toggle("done", this.done);
    this.element.dataset.throws = String(this.begun);
    return landed.length > 0;
  }
}

export class Search {
  /** @param {HTMLElement} element @param {HTMLElement} root @param {(message: unknown[]) => void} send */
  constructor(element, root, send) {
    this.element = element;
    this.root = root;
    this.send = send;
    this.sand = Number(element.dataset.seconds) * 1000;
    this.tumble = this.sand / Number(element.dataset.rolls);
    this.pads = [...element.querySelectorAll(".pad")].map((pad) => new Pad(/** @type {HTMLElement} */ (pad)));
    this.people = this.pads.filter((pad) => pad.human);
    this.used = 0;
    /** When the sand starts, or starts again, by the page's clock. */
    this.runsFrom = Infinity;
    this.ended = new AbortController();
    this.listen();
    void this.labelKeys();
  }

  listen() {
    const options = { signal: this.ended.signal, capture: true };
    this.element.addEventListener("contextmenu", (event) => event.preventDefault(), options);
    this.element.querySelector(".ready")?.addEventListener("click", () => this.countIn(), options);
    for (const pad of this.people) {
      pad.element.addEventListener("pointerdown", (event) => this.press(pad, event.pointerId, event), options);
      // A screen reader's or a switch's click comes with no pointer.
      const click = (/** @type {MouseEvent} */ event) => {
        if (event.detail === 0) this.press(pad, "click", event);
        this.release("click", event);
      };
      pad.element.addEventListener("click", click, options);
    }
    addEventListener("pointerup", (event) => this.release(event.pointerId, event), options);
    addEventListener("pointercancel", (event) => this.release(event.pointerId, event), options);
    addEventListener("keydown", (event) => this.key(event), options);
    addEventListener("keyup", (event) => this.release(event.code, event), options);
    addEventListener("blur", () => this.people.forEach((pad) => pad.held.clear()), { signal: this.ended.signal });
    document.addEventListener("visibilitychange", () => document.hidden && this.pause(), options);
    addEventListener("oddsboard:dialog", () => this.pause(), options);
  }

  /** A pad's key is a place on the keyboard. Show what is printed there, where the browser tells. */
  async labelKeys() {
    const layout = await /** @type {any} */ (navigator).keyboard?.getLayoutMap?.().catch(() => undefined);
    for (const { element } of this.people) {
      const [printed, label] = [layout?.get(element.dataset.code), element.querySelector("kbd")];
      if (label && /^[!-~]$/.test(printed)) label.textContent = printed.toUpperCase();
    }
  }

  /** The key with a pad's letter works wherever it lies, and so does the key in the pad's place. @param {KeyboardEvent} event */
  padOf({ key, code }) {
    const letter = key?.toUpperCase();
    return (
      this.people.find(({ element }) => element.querySelector("kbd")?.textContent === letter) ??
      this.people.find(({ element }) => element.dataset.code === code) ??
      this.people.find(({ element }) => element.dataset.code === `Key${letter}`)
    );
  }

  /** @param {KeyboardEvent} event */
  key(event) {
    const path = event.composedPath();
    const elsewhere = !path.includes(this.root) && path[0] !== document.body;
    if (elsewhere || event.ctrlKey || event.metaKey || event.altKey || this.root.querySelector("dialog")) return;
    const focused = ["Space", "Enter"].includes(event.code) && this.people.find((pad) => pad.element === path[0]);
    const pad = focused || this.padOf(event);
    if (!pad) return;
    event.preventDefault();
    event.stopPropagation();
    if (!event.repeat) this.press(pad, event.code, event);
  }

  /** @param {Pad} pad @param {unknown} finger @param {Event} event */
  press(pad, finger, event) {
    this.countIn();
    this.advance(event.timeStamp);
    if (event.timeStamp >= this.runsFrom) pad.tap(this.time(event.timeStamp));
    pad.held.add(finger);
    this.advance(event.timeStamp);
  }

  /** @param {unknown} finger @param {Event} event */
  release(finger, event) {
    this.advance(event.timeStamp);
    for (const pad of this.people) pad.held.delete(finger);
  }

  countIn() {
    if (this.runsFrom !== Infinity) return;
    this.runsFrom = performance.now() + COUNT_IN;
    this.people[0].element.focus({ preventScroll: true });
    this.frame();
  }

  pause() {
    if (this.runsFrom === Infinity) return;
    this.advance(performance.now());
    this.used = this.time(performance.now());
    this.runsFrom = Infinity;
    this.people.forEach((pad) => pad.held.clear());
    this.element.dataset.stage = "paused";
  }

  /** How long the sand had run at a moment of the page's clock. @param {number} moment */
  time(moment) {
    return this.used + Math.max(0, moment - this.runsFrom);
  }

  /** @param {number} moment */
  advance(moment) {
    if (moment < this.runsFrom) return;
    for (const pad of this.pads) {
      if (!pad.tumbling) pad.landsAt = Math.max(pad.landsAt, this.used);
      pad.advance(this.time(moment), this.tumble, this.sand);
    }
  }

  frame() {
    if (!this.element.isConnected) this.ended.abort();
    if (this.ended.signal.aborted || this.runsFrom === Infinity) return;
    const now = performance.now();
    const count = String(Math.max(0, Math.ceil(((this.runsFrom - now) / COUNT_IN) * 3)));
    if (this.element.dataset.count !== count) playSound(this.root, count === "0" ? "card" : "tick");
    Object.assign(this.element.dataset, { count, stage: count === "0" ? "running" : "count-in" });
    this.element.style.setProperty("--sand", String(Math.max(0, 1 - this.time(now) / this.sand)));
    this.advance(now);
    for (const pad of this.pads) {
      if (pad.draw() && pad.human) playSound(this.root, pad.done && pad.element.matches(".finds") ? "good" : "hop");
    }
    this.drawChance(this.time(now));
    const outOfTime = this.time(now) >= this.sand;
    if (this.people.every((pad) => pad.done || (outOfTime && !pad.tumbling))) this.finish();
    else requestAnimationFrame(() => this.frame());
  }

  /** The meter lists one searcher's chance by the throws that are left. Everyone must find the item.
   * @param {number} now */
  drawChance(now) {
    const meter = this.element.querySelector("[data-within]");
    /** @type {number[]} */
    const within = JSON.parse(meter?.getAttribute("data-within") ?? "[]");
    const own = (/** @type {Pad} */ pad) => {
      if (pad.done && pad.element.matches(".finds")) return 1;
      return within[Math.min(within.length - 1 - pad.landed, pad.throwsThatFit(now, this.tumble, this.sand))];
    };
    const onOtherDevices = Number(meter?.getAttribute("data-searchers")) - this.pads.length;
    const chance = this.pads.reduce((product, pad) => product * own(pad), within[within.length - 1] ** onOtherDevices);
    const percent = chance === 0 || chance === 1 ? 100 * chance : Math.min(Math.max(Math.round(100 * chance), 1), 99);
    const figure = meter?.querySelector("b");
    if (!figure || figure.textContent === `${percent}%`) return;
    figure.textContent = `${percent}%`;
    figure.parentElement?.style.setProperty("--chance", `${percent}%`);
  }

  finish() {
    this.ended.abort();
    this.element.dataset.stage = "over";
    const counts = Object.fromEntries(this.people.map((pad) => [pad.element.dataset.pad, pad.begun]));
    this.send([...JSON.parse(this.element.dataset.search ?? "[]"), counts]);
  }
}
