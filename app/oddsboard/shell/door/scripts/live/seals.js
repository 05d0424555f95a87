/**
 * A room's keys, and the sealing of its messages. Every primitive is nostr-tools' or noble's, and none needs a secure
 * context. docs/live.md says what each layer hides, and from whom.
 */
import { codeOf } from "../codes.js";
import { version } from "./built.js";
import * as library from "./libraries.js";

const { bytesToHex, decrypt, encrypt, finalizeEvent, getConversationKey, hexToBytes } = library;

/** @typedef {import("./libraries.js").Event} Event */

/** An ephemeral kind, which relays pass on and do not keep. */
export const KIND = 24816;
const COST = { N: 2 ** 15, r: 8, p: 1, dkLen: 32 };
const MOST_KEYS = 256;
/** Signs what relays see. It lasts as long as the page, and says nothing about a seat or a room. */
const courier = library.generateSecretKey();

/** @param {string} text */
export const hash = (text) => bytesToHex(library.sha256(library.utf8ToBytes(text)));

export const newSecret = () => bytesToHex(library.generateSecretKey());

/** @param {string} secret */
export const keyOf = (secret) => library.getPublicKey(hexToBytes(secret));

/** @param {string} key */
export const short = (key) => key.slice(0, 16);

/**
 * The code of the room that this key hosts. The hash is slow, so that nobody can find another key with that code.
 * @param {string} key
 */
export function codeOfHost(key) {
  return codeOf(parseInt(bytesToHex(library.scrypt(key, "oddsboard host", COST)).slice(0, 10), 16));
}

/**
 * What a room's secret and tags are made from. The hash is slow, so that nobody can try every code on a relay's traffic.
 * @param {string} code
 */
export function stretch(code) {
  return bytesToHex(library.scrypt(code, "oddsboard room", COST));
}

/**
 * @param {string} tag
 * @param {string} content
 */
export function eventFor(tag, content) {
  return finalizeEvent({ kind: KIND, created_at: Math.floor(Date.now() / 1000), tags: [["t", tag]], content }, courier);
}

export class Seals {
  #secret;
  #roomKey;
  /** @type {Map<string, Uint8Array>} */
  #shared = new Map();

  /**
   * @param {string} stretched
   * @param {string} secret This device's, for this room.
   */
  constructor(stretched, secret) {
    this.#secret = hexToBytes(secret);
    this.#roomKey = hexToBytes(hash(`secret ${stretched}`));
    this.key = keyOf(secret);
    /** Guests listen only to the host, so a class's reports do not reach sixty devices each. */
    this.tags = { host: hash(`to the host ${stretched}`), guests: hash(`to the guests ${stretched}`) };
  }

  /** @param {string} key */
  knows(key) {
    return this.#shared.has(key);
  }

  /**
   * A guest's message, which only the host can open. With no text it is a knock.
   * @param {string} [host]
   * @param {string} [text]
   */
  toHost(host, text) {
    const message = host && text ? { version, from: this.key, box: encrypt(text, this.#sharedWith(host)) } : {};
    return eventFor(this.tags.host, encrypt(JSON.stringify(message), this.#roomKey));
  }

  /**
   * The host's message: signed, with a part for each of some keys.
   * @param {{text?: string, gone?: boolean, closed?: boolean}} message
   * @param {Record<string, string>} parts
   */
  toGuests(message, parts = {}) {
    const boxes = Object.entries(parts).map(([key, part]) => [short(key), encrypt(part, this.#sharedWith(key))]);
    const content = JSON.stringify({ version, ...message, boxes: Object.fromEntries(boxes) });
    const signed = finalizeEvent({ kind: KIND, created_at: Math.floor(Date.now() / 1000), tags: [], content }, this.#secret);
    return eventFor(this.tags.guests, encrypt(JSON.stringify(signed), this.#roomKey));
  }

  /**
   * What anyone with the code can read. It throws on whatever was not sealed for this room.
   * @param {Event} event
   */
  unwrap(event) {
    return JSON.parse(decrypt(event.content, this.#roomKey));
  }

  /**
   * The text in a box. It throws unless that key's owner sealed the box for this device.
   * @param {string} key
   * @param {string} box
   */
  unbox(key, box) {
    return decrypt(box, this.#sharedWith(key));
  }

  /** @param {string} key */
  #sharedWith(key) {
    const shared = this.#shared.get(key) ?? getConversationKey(this.#secret, key);
    if (this.#shared.size >= MOST_KEYS) this.#shared.clear();
    this.#shared.set(key, shared);
    return shared;
  }
}
