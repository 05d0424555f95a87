/** The saved games. docs/formats.md describes an entry. */
import { keysUnder, read, readJson, write } from "./storage.js";

/**
 * @typedef {import("./words.js").Both} Both
 * @typedef {object} Entry
 * @property {number} format
 * @property {string} game
 * @property {string} save The text of a save file. It stays text because a seed can be too large for JavaScript.
 * @property {Both} [title] The edition's. An entry of an early release has none.
 * @property {Both} players
 * @property {Both} status
 * @property {boolean} over
 * @property {number | null} seat In play by link, the seat at this device.
 * @property {boolean} guided
 * @property {string} [lesson] The route of the lesson that opened it.
 * @property {number} [seconds] How long a real clock had run.
 * @property {boolean} [paused]
 * @property {string} [deal] Only in a game that is played for a score. `contest.py` describes it and the next four.
 * @property {string} [day]
 * @property {boolean} [retry]
 * @property {string} [rival]
 * @property {number} [accuracy]
 * @property {number} [time]
 * @property {string} [stamp] Names one write.
 * @property {string} [parent] The stamp of the write before it.
 */

export const GAMES = "game/";

/** Ten random characters. `crypto.randomUUID` is missing on plain HTTP. */
function randomName() {
  return [...crypto.getRandomValues(new Uint8Array(10))].map((byte) => (byte % 32).toString(32)).join("");
}

/**
 * @param {string} id
 * @returns {Entry | undefined}
 */
export function entryOf(id) {
  const entry = readJson(GAMES + id);
  return typeof entry?.save === "string" ? entry : undefined;
}

/** Every id, the latest game first. A damaged entry is listed too, so that it can be exported or deleted. */
export function ids() {
  const times = new Map(keysUnder(GAMES).map((id) => [id, Number(entryOf(id)?.time) || 0]));
  return [...times].sort((a, b) => b[1] - a[1]).map(([id]) => id);
}

/**
 * @param {string} id
 * @returns {() => void} Puts the game back.
 */
export function remove(id) {
  const text = read(GAMES + id);
  write(GAMES + id, null);
  return () => write(GAMES + id, read(GAMES + id) ?? text);
}

/**
 * @param {string} id
 * @param {Entry} entry
 * @param {string} [parent]
 */
export function put(id, entry, parent) {
  const stamp = randomName();
  write(GAMES + id, JSON.stringify({ ...entry, time: Date.now(), stamp, parent }));
  return stamp;
}

/**
 * The text of a game's file: its save, with the clock and, in play by link, a seat, as `saves.py` writes them.
 * @param {Entry} entry
 * @param {number | null} seat
 */
export function fileOf({ save, seconds }, seat) {
  const more = (typeof seat === "number" ? `,\n "by_link": ${seat}` : "") + (seconds ? `,\n "seconds": ${seconds}` : "");
  return save.replace(/\n\}\n$/, `${more}\n}\n`);
}

/**
 * The seat that this browser plays in the game of a turn's link, if any. Of several, the link's own comes first.
 * @param {Entry} entry
 */
export function seatPlayedHere(entry) {
  const sameGame = (/** @type {Entry} */ known) => leadsTo(entry, known) || leadsTo(known, entry);
  const seats = ids().map(entryOf).flatMap((known) => (known && typeof known.seat === "number" && sameGame(known) ? [known.seat] : []));
  return seats.find((seat) => seat === entry.seat) ?? seats.at(0);
}

/**
 * Store a game that was just begun or opened, and give its id. A game that is here already is not stored twice.
 * @param {Entry} entry
 * @param {boolean} isTurn A turn's link carries its game further, and an old one leads to the game as it stands.
 */
export function add(entry, isTurn = false) {
  for (const id of ids()) {
    const known = entryOf(id);
    if (!known || known.seat !== entry.seat || known.deal !== entry.deal || known.retry !== entry.retry) continue;
    if (known.save === entry.save || (isTurn && leadsTo(entry, known))) return id;
    if (isTurn && leadsTo(known, entry)) {
      put(id, entry, known.stamp);
      return id;
    }
  }
  const id = randomName();
  put(id, entry);
  return id;
}

/**
 * Whether the later save is the earlier one with no other change than more steps.
 * @param {Entry} earlier
 * @param {Entry} later
 */
function leadsTo(earlier, later) {
  try {
    const [short, long] = [JSON.parse(earlier.save), JSON.parse(later.save)];
    return JSON.stringify(short) === JSON.stringify({ ...long, steps: long.steps.slice(0, short.steps.length) });
  } catch {
    return false;
  }
}

/** One tab's hold on a saved game. It never writes over what another tab has played: it goes on in a copy. */
export class Slot {
  /** @type {Entry | undefined} The last write of this tab, until another tab is seen to build on it. */
  #unseen;

  /**
   * @param {string} id
   * @param {Entry} entry
   */
  constructor(id, entry) {
    this.id = id;
    this.entry = entry;
    this.stamp = entry.stamp;
  }

  /**
   * @param {Entry} entry
   * @returns {boolean} Whether the game has a new id.
   */
  save(entry) {
    const stored = entryOf(this.id);
    this.entry = entry;
    const theirs = stored?.stamp === this.stamp ? undefined : stored;
    if (theirs && leadsTo(entry, theirs)) return false; // two tabs play one line, and the other is no further back
    const copied = theirs !== undefined && !leadsTo(theirs, entry);
    if (copied) this.id = randomName();
    this.stamp = put(this.id, entry, stored?.stamp);
    this.#unseen = entry;
    return copied;
  }

  /**
   * Another tab wrote to this game.
   * @param {Entry} theirs
   * @returns {"same" | "ahead" | "crossed"} "crossed" if both tabs wrote at once, and this one's write was lost.
   */
  compare(theirs) {
    const mine = this.#unseen;
    this.#unseen = undefined;
    if (theirs.save === this.entry.save) {
      this.stamp = theirs.stamp;
      return "same";
    }
    return mine && theirs.parent !== this.stamp && !leadsTo(mine, theirs) ? "crossed" : "ahead";
  }
}
