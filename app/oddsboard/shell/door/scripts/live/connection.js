/** A room's connection: its keys in storage, its relays, and the messages that pass. docs/formats.md describes the record. */
import { onOtherTab, read, readJson, write } from "../storage.js";
import { version } from "./built.js";
import { verifyEvent } from "./libraries.js";
import { ADDRESSES, OWN, Relay } from "./relay.js";
import { codeOfHost, keyOf, newSecret, Seals, short, stretch } from "./seals.js";

/**
 * @typedef {import("./libraries.js").Event} Event
 * @typedef {{event: "connection", state: string, relays: string[], own: boolean} | {event: "knock" | "gone"}
 *   | {event: "message", sender: string, text: string, part?: string}} News
 * @typedef {object} RoomRecord
 * @property {number} format
 * @property {string} secret This device's key for the room, which is its place in it.
 * @property {string} stretched
 * @property {string} [host] The host's public key, once its slow hash has given the code.
 * @property {boolean} [hosting]
 * @property {boolean} [closed] The host has closed the room for good.
 * @property {string} [tab] The tab that has the room open.
 * @property {number} [time]
 * @property {any} [lobby] What the lobby keeps.
 */

const FORMAT = 1;
const GIVE_UP_MS = 10_000;
const KNOCK_MS = 3000;
const GUESTS_RELAYS = 2;
const REMEMBERED = 500;
/** A host's key costs a slow hash to check, and a stranger's message a key exchange. So both are rationed. */
const HOSTS_TO_TRY = 8;
const MESSAGES = { strangers: 150, all: 1500, everyMs: 10_000 };

/** @type {Set<Connection>} */
const connections = new Set();
onOtherTab((key) => connections.forEach((connection) => connection.yieldToOtherTab(key)));
addEventListener("pagehide", () => connections.forEach((connection) => connection.sayGoodbye()));
addEventListener("pageshow", () => connections.forEach((connection) => connection.check()));
addEventListener("online", () => connections.forEach((connection) => connection.check()));
document.addEventListener("visibilitychange", () => document.hidden || connections.forEach((connection) => connection.check()));

export class Connection {
  /** One of the states in `live/room/connection.py`. */
  state = "connecting";
  /** @type {News | undefined} The host's latest message. */
  latest;
  /** @type {Set<(news: News) => void>} */
  #listeners = new Set();
  /** @type {Set<(text: string) => void>} */
  #readers = new Set();
  #tab = newSecret().slice(0, 16);
  /** @type {Set<string>} */
  #seen = new Set();
  /** @type {Set<string>} */
  #falseHosts = new Set();
  /** @type {Set<Relay>} */
  #carriers = new Set();
  #counts = { strangers: 0, all: 0, since: 0 };
  /** When it last had a relay, and last had none. */
  #upAt = performance.now();
  #downAt = performance.now();
  #spokeAt = -Infinity;
  /** @type {"" | "heard" | "version" | "elsewhere"} */
  #standing = "";
  /** @type {string | undefined} A guest's message that waits for the host's key. */
  #unsent;
  /** Python's last message can come after the page's goodbye, and would undo it. */
  #hasLeft = false;
  /** @type {Set<Relay>} Those that have carried the news that the room is closed. */
  #carriedClosing = new Set();

  /** @param {string | null} code Null makes a new room. */
  static async open(code) {
    const stored = code === null ? undefined : readJson(`room/${code}`);
    if (stored?.format > FORMAT) throw new Error("a newer version's room");
    if (code !== null && [stored?.secret, stored?.stretched].every(isKey)) return new Connection(code, stored);
    await new Promise((resolve) => setTimeout(resolve, 30)); // the page is painted before the slow hashes
    const secret = newSecret();
    const host = code === null ? keyOf(secret) : undefined;
    code ??= codeOfHost(keyOf(secret));
    return new Connection(code, { format: FORMAT, secret, stretched: stretch(code), host });
  }

  /**
   * @param {string} code
   * @param {RoomRecord} record
   */
  constructor(code, record) {
    this.code = code;
    this.record = record;
    if (record.closed) this.state = "closed";
    this.seals = new Seals(record.stretched, record.secret);
    this.key = this.seals.key;
    this.hosting = record.host === this.key;
    const listener = { onEvent: this.#receive.bind(this), onChange: this.#review.bind(this) };
    this.relays = ADDRESSES.map((address) => new Relay(address, this.seals.tags[this.hosting ? "host" : "guests"], listener));
    this.timer = setInterval(() => this.#review(), 1000);
    connections.add(this);
    this.store();
  }

  get hasHeardHost() {
    return this.#standing === "heard";
  }

  /** What Python last kept with the room. */
  get kept() {
    return read(`room-state/${this.code}`);
  }

  /** @param {string} text */
  keep(text) {
    if (connections.has(this) && !this.record.closed) write(`room-state/${this.code}`, text);
  }

  /** Store the record. A room in which no host was ever heard leaves nothing behind. */
  store() {
    if (!this.record.host || !connections.has(this)) return;
    write(`room/${this.code}`, JSON.stringify({ ...this.record, hosting: this.hosting, tab: this.#tab, time: Date.now() }));
  }

  /**
   * Hear what arrives, beginning with where things stand.
   * @param {(news: News) => void} listener
   * @returns {() => void} Ends it.
   */
  listen(listener) {
    this.#listeners.add(listener);
    listener(this.#stateNews());
    if (this.latest && !this.hosting) listener(this.latest);
    return () => void this.#listeners.delete(listener);
  }

  /**
   * Read each of the host's messages, at either end.
   * @param {(text: string) => void} reader
   */
  read(reader) {
    this.#readers.add(reader);
    if (this.latest?.event === "message") reader(this.latest.text);
    return () => void this.#readers.delete(reader);
  }

  /**
   * @param {string} text
   * @param {Record<string, string>} [parts]
   */
  send(text, parts) {
    if (!connections.has(this) || this.#hasLeft || this.record.closed) return;
    if (this.hosting) {
      this.#publish(this.seals.toGuests({ text }, parts));
      this.#note({ event: "message", sender: this.key, text });
    } else if (this.record.host) this.#publish(this.seals.toHost(this.record.host, text));
    else this.#unsent = text;
  }

  check() {
    this.#hasLeft = false;
    for (const relay of this.relays) if (!relay.resting) relay.check();
  }

  /** From now on, all that this room says to anyone is that it is closed. */
  closeForGood() {
    this.record.closed = true;
    this.store();
    write(`room-state/${this.code}`, null);
    this.#review();
  }

  sayGoodbye() {
    if (this.hosting) this.#publish(this.seals.toGuests({ gone: true, closed: this.record.closed }));
    else if (this.record.host) this.send(JSON.stringify({ serial: Date.now() + 1, leaves: true }));
    this.#hasLeft = true;
  }

  close() {
    if (!connections.has(this)) return;
    if (this.#standing !== "elsewhere") this.sayGoodbye();
    connections.delete(this);
    clearInterval(this.timer);
    for (const relay of this.relays) relay.rest();
  }

  /**
   * Give the room up to a later tab that has opened it. Two tabs with one key would be two hosts of one room.
   * @param {string} key What another tab has written.
   */
  yieldToOtherTab(key) {
    if (key !== `room/${this.code}` || readJson(key)?.tab === this.#tab) return;
    this.#standing = "elsewhere";
    this.#review();
    this.close();
  }

  /** @param {Event} event */
  #publish(event) {
    for (const relay of this.relays) relay.send(event);
    this.#spokeAt = performance.now();
  }

  /** @param {News} news */
  #emit(news) {
    for (const listener of [...this.#listeners]) listener(news);
  }

  /** @param {News & {event: "message"}} message */
  #note(message) {
    this.latest = { ...message, part: undefined };
    for (const reader of [...this.#readers]) reader(message.text);
  }

  /** @returns {News} */
  #stateNews() {
    return { event: "connection", state: this.state, relays: this.relays.map((relay) => relay.name), own: OWN };
  }

  /** @param {boolean} [lost] A relay has turned a message away. */
  #review(lost) {
    const now = performance.now();
    const up = this.relays.filter((relay) => relay.up);
    const seeks = !this.hosting && !this.record.closed && this.#standing !== "heard" && up.length > 0;
    const patience = now - this.#downAt > 3 * GIVE_UP_MS ? 4 : 1;
    const isNew = this.state === "connecting" || this.state === "down";
    if (up.length) this.#upAt = now;
    else this.#downAt = now;
    if (seeks && (isNew || now - this.#spokeAt > KNOCK_MS * patience)) this.#publish(this.seals.toHost());
    if (!this.hosting) this.#spareRelays();
    else if (this.record.closed && up.some((relay) => !this.#carriedClosing.has(relay))) {
      this.#carriedClosing = new Set(up);
      this.#publish(this.seals.toGuests({ closed: true }));
    }

    let state = up.some((relay) => !relay.complaint) ? "up" : "slowed";
    if (this.record.closed) state = "closed";
    else if (this.#standing === "elsewhere" || this.#standing === "version") state = this.#standing;
    else if (!up.length && this.relays.some((relay) => relay.complaint === "clock")) state = "clock";
    else if (!up.length) state = now - this.#upAt > GIVE_UP_MS ? "down" : "connecting";
    else if (seeks && now - this.#downAt > GIVE_UP_MS) state = "no host";
    if (state === this.state && !(lost && state === "slowed")) return;
    this.state = state;
    this.#emit(this.#stateNews());
  }

  /** A guest keeps two relays that carry the host's messages, and troubles the others only when it lacks those. */
  #spareRelays() {
    const kept = [...this.#carriers].filter((relay) => relay.up).slice(0, GUESTS_RELAYS);
    for (const relay of this.relays) {
      const spare = kept.length === GUESTS_RELAYS && !kept.includes(relay);
      if (spare) relay.rest();
      else if (relay.resting && connections.has(this)) relay.wake();
    }
  }

  /**
   * @param {Event} event
   * @param {Relay} relay
   */
  #receive(event, relay) {
    try {
      const message = this.seals.unwrap(event);
      if (this.hosting) this.#fromGuest(message, event.content);
      else this.#fromHost(message, relay);
    } catch {
      // It was not sealed for this room, or not by whom it claims.
    }
  }

  /** @param {string} name */
  #isFresh(name) {
    if (this.#seen.has(name)) return false;
    this.#seen.add(name);
    if (this.#seen.size > REMEMBERED) this.#seen.delete(this.#seen.values().next().value ?? "");
    return true;
  }

  /**
   * @param {{version?: string, from?: string, box?: string}} message
   * @param {string} sealed
   */
  #fromGuest({ version: theirs, from, box }, sealed) {
    if (!this.#isFresh(sealed.slice(0, 48))) return; // the start holds the seal's nonce
    const now = performance.now();
    if (now - this.#counts.since > MESSAGES.everyMs) this.#counts = { strangers: 0, all: 0, since: now };
    const isStranger = !from || !this.seals.knows(from);
    if (isStranger ? ++this.#counts.strangers > MESSAGES.strangers : ++this.#counts.all > MESSAGES.all) return;
    // While Python loads, the guests at least learn that their code is right.
    const { closed } = this.record;
    if ((closed || !this.latest) && now - this.#spokeAt > 1000) this.#publish(this.seals.toGuests({ closed }));
    if (theirs !== version || !isKey(from) || !box) this.#emit({ event: "knock" });
    else this.#emit({ event: "message", sender: from, text: this.seals.unbox(from, box) });
  }

  /**
   * @param {Event} signed
   * @param {Relay} relay
   */
  #fromHost(signed, relay) {
    const isRepeat = this.#seen.has(signed.sig);
    if (!isRepeat && !(verifyEvent(signed) && this.#isHost(signed.pubkey))) return;
    this.#carriers.add(relay);
    if (!this.#isFresh(signed.sig)) return;
    const { version: theirs, text, boxes, gone, closed } = JSON.parse(signed.content);
    if (closed || this.record.closed) return this.closeForGood();
    const standing = theirs === version ? "heard" : "version";
    if (standing !== this.#standing) {
      this.#standing = standing;
      this.#review();
    }
    if (standing === "version") return;
    if (this.#unsent) this.send(this.#unsent);
    this.#unsent = undefined;
    if (gone) this.#emit({ event: "gone" });
    if (typeof text !== "string") return;
    const box = boxes[short(this.key)];
    const part = box && this.seals.unbox(signed.pubkey, box);
    /** @type {News} */
    const message = { event: "message", sender: signed.pubkey, text, part };
    this.#emit(message);
    this.#note(message);
  }

  /** @param {string} key */
  #isHost(key) {
    if (this.record.host) return key === this.record.host;
    if (this.#falseHosts.has(key) || this.#falseHosts.size >= HOSTS_TO_TRY) return false;
    if (codeOfHost(key) !== this.code) {
      this.#falseHosts.add(key);
      return false;
    }
    this.record.host = key;
    this.store();
    return true;
  }
}

/**
 * @param {unknown} value
 * @returns {value is string}
 */
function isKey(value) {
  return typeof value === "string" && /^[0-9a-f]{64}$/.test(value);
}
