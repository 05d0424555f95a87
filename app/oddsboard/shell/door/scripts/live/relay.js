/** One connection to one relay, which mends itself. A relay counts as up once it has echoed a message. */
import { relays } from "./built.js";
import { eventFor, KIND, newSecret } from "./seals.js";

/** @typedef {import("./libraries.js").Event} Event */

const CONNECT_MS = 8000;
const ANSWER_MS = 5000;
const SLOWED_MS = 60_000;
/** A relay that has just been lost is tried again soon, and one that has long been silent seldom. */
const RETRY_MS = { first: 250, soon: 1200, seldom: 20_000 };
const SOON_FOR_MS = 10 * 60_000;
const LARGEST_MESSAGE = 100_000;

/** The site's relays. One that is named by a path is the site's own. */
export const ADDRESSES = relays.map((relay) => new URL(relay, location.href).href.replace(/^http/, "ws"));
export const OWN = ADDRESSES.every((address) => new URL(address).host === location.host);

export class Relay {
  up = false;
  /** @type {"" | "slowed" | "clock" | "refused"} Why it last turned a message away. */
  complaint = "";
  /** How many attempts have failed since it was last up. */
  failures = 0;
  /** How many milliseconds its last echo took. */
  delay = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  #probe = newSecret();
  #probedAt = 0;
  #upAt = OWN ? Date.now() : 0;
  #subscribed = false;
  #acknowledges = false;
  /** @type {Partial<Record<"watchdog" | "retry" | "slowed", ReturnType<typeof setTimeout>>>} */
  #timers = {};

  /**
   * @param {string} address
   * @param {string} tag What to listen to.
   * @param {{onEvent: (event: Event, relay: Relay) => void, onChange: (lost?: boolean) => void}} listener
   */
  constructor(address, tag, listener) {
    this.address = address;
    this.name = new URL(address).host;
    this.tag = tag;
    this.listener = listener;
    this.resting = false;
    this.#connect();
  }

  /** @param {Event} event */
  send(event) {
    if (this.up) this.#publish(event);
  }

  /** Test the connection: after a sleep, a socket can look open and be dead. */
  check() {
    if (this.up) this.#askForEcho();
    else if (!this.#socket) this.wake();
  }

  rest() {
    this.resting = true;
    this.#hangUp();
  }

  wake() {
    this.resting = false;
    if (!this.#socket) this.#connect();
  }

  #connect() {
    this.#hangUp();
    this.#expect(CONNECT_MS);
    try {
      const socket = (this.#socket = new WebSocket(this.address));
      socket.onopen = () => socket.send(JSON.stringify(["REQ", "room", { kinds: [KIND], "#t": [this.tag, this.#probe], limit: 1 }]));
      socket.onmessage = ({ data }) => this.#receive(data);
      socket.onclose = () => this.#lose();
    } catch {
      setTimeout(() => this.resting || this.#lose()); // such as ws:// from a secure page
    }
  }

  #hangUp() {
    Object.values(this.#timers).forEach(clearTimeout);
    this.#timers = {};
    if (this.complaint === "slowed") this.complaint = "";
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = undefined;
    this.up = this.#subscribed = false;
  }

  #lose() {
    if (this.up) this.#upAt = Date.now();
    this.#hangUp();
    const longest = Date.now() - this.#upAt < SOON_FOR_MS ? RETRY_MS.soon : RETRY_MS.seldom;
    const wait = Math.min(RETRY_MS.first * 2 ** this.failures++, longest) * (0.5 + Math.random() / 2);
    this.#timers.retry = setTimeout(() => this.#connect(), wait);
    this.listener.onChange();
  }

  /** @param {number} milliseconds */
  #expect(milliseconds) {
    this.#timers.watchdog ??= setTimeout(() => this.#lose(), milliseconds);
  }

  /** @param {Event} event */
  #publish(event) {
    this.#socket?.send(JSON.stringify(["EVENT", event]));
    if (this.#acknowledges) this.#expect(ANSWER_MS);
  }

  #askForEcho() {
    this.#publish(eventFor(this.#probe, newSecret()));
    this.#probedAt = performance.now();
    this.#expect(ANSWER_MS);
  }

  /** @param {unknown} data */
  #receive(data) {
    const [type, ...rest] = parsed(data);
    if (type === "EOSE" && !this.#subscribed) {
      this.#subscribed = true; // what came before it was stored, and is stale
      this.#askForEcho();
    } else if (type === "EVENT" && this.#subscribed && typeof rest[1]?.content === "string") {
      if (rest[1].tags?.[0]?.[1] === this.#probe) this.#echoed();
      else this.listener.onEvent(rest[1], this);
    } else if (type === "OK") {
      this.#acknowledges = true;
      if (rest[1] === false) this.#refused(String(rest[2]));
    } else if (type === "NOTICE" && /rate|too fast|slow down/i.test(String(rest[0]))) this.#refused("rate-limited");
    else if (type === "CLOSED") this.#refused("closed");
    if (!this.up) return;
    clearTimeout(this.#timers.watchdog);
    this.#timers.watchdog = undefined;
  }

  #echoed() {
    this.delay = performance.now() - this.#probedAt;
    if (this.up) return;
    Object.assign(this, { up: true, failures: 0, complaint: "" });
    this.listener.onChange();
  }

  /** @param {string} reason */
  #refused(reason) {
    if (/^(duplicate|mute)/.test(reason)) return; // "mute" only means that nobody was listening
    if (this.up && /rate|too fast|slow down|too much/i.test(reason)) {
      this.complaint = "slowed";
      clearTimeout(this.#timers.slowed);
      this.#timers.slowed = setTimeout(() => {
        this.complaint = "";
        this.listener.onChange();
      }, SLOWED_MS);
      return this.listener.onChange(true);
    }
    this.complaint = /created_at|timestamp|too old|too late|too early|future|expired/i.test(reason) ? "clock" : "refused";
    this.up = false;
    this.#upAt = 0;
    this.failures += 5; // a relay that says no is not asked again at once
    this.#lose();
  }
}

/**
 * @param {unknown} data
 * @returns {any[]}
 */
function parsed(data) {
  try {
    const message = typeof data === "string" && data.length <= LARGEST_MESSAGE && JSON.parse(data);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}
