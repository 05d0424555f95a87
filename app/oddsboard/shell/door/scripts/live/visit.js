/**
 * This device's stay in a live game's room. It needs no Python until the game begins.
 *
 * The host's Python owns the seats, and `live/game_host.py` describes its notice. A guest's part in the lobby is small,
 * and is played here: it reports its names and its share of the dice, until the host has them.
 */
import { prefer } from "../../runtime/boot.js";
import { markPlayed } from "../draft.js";
import { add } from "../library.js";
import { refuse } from "../notices.js";
import { ask, listen, status } from "../python.js";
import { hold } from "../rooms.js";
import { facts } from "../words.js";
import { callAttention } from "./attention.js";
import { hash, short } from "./seals.js";

/**
 * @typedef {import("./connection.js").Connection} Connection
 * @typedef {{id: number, name: string, bot: string | null, device: number | null, wins: number}} Place
 * @typedef {object} Notice
 * @property {string} [route] Where a class's pupils go.
 * @property {string} game
 * @property {number} round
 * @property {"lobby" | "dealing" | "playing"} stage
 * @property {Place[]} seats
 * @property {{device: number, name: string}[]} watchers
 * @property {number[]} away
 * @property {string[]} bots
 * @property {string[]} pledges
 * @typedef {{serial: number, notice: Notice, members: Record<string, number[]>, removed: string[], closed: string}} Message
 */

const RETRY_MS = 3000;
const BEAT_MS = 20_000;
const AWAY_MS = 45_000;

export class Visit {
  /** @type {Connection | undefined} */
  connection;
  /** @type {Message | undefined} */
  message;
  /** @type {import("../python.js").Refusal | undefined} Why Python cannot run this room. */
  refusal;
  failed = false;
  /** Tells the view that it should look again. */
  onChange = () => {};
  #heardAt = 0;
  /** The round that Python has been given, and the one that it has ready for the stage. */
  #given = 0;
  #ready = 0;
  #sent = { report: "", first: 0, last: 0, at: 0 };
  #page = "";
  /** @type {(() => void)[]} */
  #endings = [];
  #ended = false;

  /**
   * @param {string | null} code
   * @param {() => void} onTurn
   * @param {{game: string}} [table] What the set-up screen chose, for a new room.
   */
  constructor(code, onTurn, table) {
    this.code = code;
    this.onTurn = onTurn;
    const { connection, release } = hold(code);
    const timer = setInterval(() => this.#review(), 500);
    this.#endings.push(release, () => clearInterval(timer));
    this.opened = connection.then(
      (opened) => this.#begin(opened, table),
      () => void (this.failed = true),
    );
  }

  /** What this device keeps of the room. @returns {{game?: string, table?: object, names?: string[], deal?: any}} */
  get kept() {
    return this.connection?.record.lobby ?? {};
  }

  get notice() {
    const notice = this.message?.notice;
    return notice && Array.isArray(notice.seats) && Array.isArray(notice.watchers) ? notice : undefined;
  }

  /** This device's number in the room. The host's is 0. */
  get number() {
    return this.connection?.hosting ? 0 : this.message?.members[short(this.connection?.key ?? "")]?.[0];
  }

  /** Why the host does not admit this device: "removed", "locked" or "full". */
  get closed() {
    if (!this.message || this.number !== undefined) return "";
    return this.message.removed.includes(short(this.connection?.key ?? "")) ? "removed" : this.message.closed;
  }

  get hostIsAway() {
    return Boolean(this.message) && !this.connection?.hosting && Date.now() - this.#heardAt > AWAY_MS;
  }

  /** The page of a live class, if that is what this room holds. */
  get lesson() {
    const route = this.message?.notice.route;
    return typeof route === "string" && facts.classroom.includes(route.split(/[/?]/)[0]) ? route : undefined;
  }

  /** The game, once it belongs on the stage. */
  get playing() {
    const notice = this.notice;
    if (this.connection?.state === "elsewhere" || this.connection?.state === "version") return undefined;
    const isOn = notice?.stage === "playing" && this.#ready === notice.round && status.ready && !this.closed && !this.#ended;
    return isOn && Object.hasOwn(facts.games, notice.game) ? notice.game : undefined;
  }

  /** @param {string[]} names Those who play at this device. With none, it watches. */
  seat(names) {
    this.#keep({ names });
    this.#review();
  }

  /**
   * Have the host's Python change the table.
   * @param {string} change
   * @param {object} given
   */
  async arrange(change, given = {}) {
    await ask("live", { do: "arrange", change, ...given }).catch((error) => refuse(error.text));
  }

  end() {
    this.#ended = true;
    if (this.connection?.hosting || this.#given) ask("live", { do: "leave" });
    callAttention(false);
    for (const ending of this.#endings) ending();
  }

  /**
   * @param {Connection} connection
   * @param {{game: string}} [table]
   */
  #begin(connection, table) {
    if (this.#ended) return;
    this.connection = connection;
    this.code = connection.code;
    if (table) this.#keep({ game: table.game, table });
    listen({
      live_ready: ({ code, round }) => {
        if (code === this.code) this.#ready = round;
        this.#review();
      },
      live_turn: ({ asked, buzz }) => this.playing && callAttention(asked, buzz),
      live_problem: ({ text }) => refuse(text),
      live_over: ({ entry }) => add(entry),
    });
    const receive = (/** @type {import("./connection.js").News} */ news) => {
      if (news.event === "gone") this.#heardAt = 0;
      if (news.event === "connection" && news.state === "up") this.#sent.at = 0;
      this.#review();
    };
    this.#endings.push(connection.read((text) => this.#read(text)), connection.listen(receive));
    if (connection.hosting) this.#host();
  }

  #host() {
    ask("live", { do: "host", code: this.code, table: this.kept.table }).catch((refusal) => {
      this.refusal = refusal;
      this.#review();
    });
  }

  /** @param {object} changes */
  #keep(changes) {
    if (!this.connection) return;
    this.connection.record.lobby = { ...this.kept, ...changes };
    this.connection.store();
  }

  /** @param {string} text */
  #read(text) {
    const message = JSON.parse(text);
    if (!(message.serial > (this.message?.serial ?? 0)) || !message.notice || !message.members) return;
    this.message = message;
    this.#heardAt = Date.now();
    if (this.notice && this.kept.game !== this.notice.game) this.#keep({ game: this.notice.game });
    prefer(this.notice?.game ?? "");
    this.#review();
  }

  #review() {
    if (this.#ended) return;
    if (this.connection && !this.connection.hosting) this.#actAsGuest(this.connection);
    const page = this.refusal ? "refused" : (this.lesson ?? this.playing ?? "");
    if (page === this.#page) return this.onChange();
    this.#page = page;
    if (this.playing) markPlayed(this.playing);
    else callAttention(false);
    this.onTurn();
  }

  /** @param {Connection} connection */
  #actAsGuest(connection) {
    const notice = this.notice;
    if (!notice || !this.kept.names) return;
    const share = hash(`share ${notice.round} ${connection.record.secret}`);
    const pledge = hash(share);
    // The share is given away only once every device's pledge is fixed, and the pledges are kept for the check.
    if (notice.stage === "dealing" && notice.pledges.includes(pledge) && this.kept.deal?.round !== notice.round) {
      this.#keep({ deal: { round: notice.round, pledges: notice.pledges, share } });
    }
    const deal = this.kept.deal?.round === notice.round ? this.kept.deal : null;
    const isOn = notice.stage === "playing" && this.number !== undefined && status.ready;
    const round = isOn && Object.hasOwn(facts.games, notice.game) ? notice.round : 0;
    if (round !== this.#given) {
      this.#given = round;
      this.#sent.report = "";
      ask("live", round ? { do: "join", code: this.code, lobby: { names: this.kept.names, round }, deal } : { do: "leave" });
    }
    if (!round) this.#report(connection, { names: this.kept.names, round: notice.round, pledge, share: deal?.share ?? "" });
  }

  /**
   * Send a report if it is new, unanswered or due as a sign of life, as `live/guest.py` does.
   * @param {Connection} connection
   * @param {object} report
   */
  #report(connection, report) {
    const sent = this.#sent;
    const heard = this.message?.members[short(connection.key)]?.[1] ?? 0;
    const isNew = JSON.stringify(report) !== sent.report || heard > sent.last;
    const asks = isNew || heard < sent.first;
    const waits = asks && !this.closed && !this.hostIsAway;
    const hostSpokeSince = this.#heardAt - sent.at > 1000;
    if (!isNew && Math.abs(Date.now() - sent.at) < (waits ? (hostSpokeSince ? 0 : RETRY_MS) : BEAT_MS)) return;
    const serial = Math.max(sent.last + 1, heard + 1, Date.now());
    this.#sent = { report: JSON.stringify(report), first: isNew ? serial : sent.first, last: serial, at: Date.now() };
    connection.send(JSON.stringify({ serial, report, asks }));
  }
}
