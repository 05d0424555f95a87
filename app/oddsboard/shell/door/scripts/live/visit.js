/**
 * This device's stay in a live game's room. It needs no Python until the game begins.
 *
 * The host's Python owns the seats, and `live/game/host.py` describes its notice. A guest's part in the lobby is small,
 * and is played here: it reports its names and its share of the dice, until the host has them.
 */
import { prefer } from "../../runtime/boot.js";
import { markPlayed } from "../draft.js";
import { add } from "../library.js";
import { dismiss, notify, refuse } from "../notices.js";
import { ask, listen, status } from "../python.js";
import { hold } from "../rooms.js";
import { go } from "../router.js";
import { facts, word } from "../words.js";
import { callAttention } from "./attention.js";
import { followDeal, reportOf } from "./dealing.js";
import { OWN } from "./relay.js";
import { short } from "./seals.js";

/**
 * @typedef {import("./connection.js").Connection} Connection
 * @typedef {{id: number, name: string, given: string, bot: string | null, device: number | null, wins: number}} Place
 * @typedef {object} Notice
 * @property {string} [route] Where a class's pupils go.
 * @property {string} game
 * @property {number} round
 * @property {"lobby" | "dealing" | "playing"} stage
 * @property {Place[]} seats
 * @property {import("../words.js").Both[]} about The game's title, and what is special about the table.
 * @property {boolean} given_up
 * @property {{round: number, game: string}[]} past
 * @property {{device: number, name: string}[]} watchers
 * @property {{device: number, name: string}[]} unseated
 * @property {number[]} away
 * @property {string[]} bots
 * @property {string[]} pledges
 * @typedef {{serial: number, notice: Notice, members: Record<string, number[]>, removed: string[], closed: string}} Message
 */

const RETRY_MS = 3000;
const BEAT_MS = OWN ? 20_000 : 60_000;
const AWAY_MS = 2 * BEAT_MS + 5000;

export class Visit {
  /** @type {Connection | undefined} */
  connection;
  /** @type {Message | undefined} */
  message;
  /** @type {import("../python.js").Refusal | undefined} Why Python cannot run this room. */
  refusal;
  failed = false;
  /** @type {string | undefined} The route of the saved game that this room's last ending became. */
  record;
  /** Tells the view that it should look again. */
  onChange = () => {};
  #heardAt = 0;
  /** The round that Python has been given, and the one that it has ready for the stage. */
  #given = 0;
  #ready = 0;
  #sent = { report: "", first: 0, last: 0, at: 0 };
  #page = "";
  /** The round that has ended here, and the last thing that Python was told to report. */
  #over = 0;
  #lobby = "";
  /** @type {"" | "aside" | "called back"} Whether the record is on screen in place of the room. */
  #aside = "";
  /** @type {(() => void)[]} */
  #endings = [];
  #ended = false;

  /**
   * @param {string | null} code
   * @param {() => void} onTurn
   * @param {{game: string, stamp: number}} [table] What the set-up screen has just chosen.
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

  /**
   * What this device keeps of the room. `at` is the first round that it has not seen to its end.
   * @returns {{game?: string, table?: object, names?: string[], at?: number} & import("./dealing.js").Deals}
   */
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

  /** The games that the host has to show, the earliest first. */
  get #games() {
    const notice = this.notice;
    return notice ? [...notice.past, ...(notice.stage === "playing" ? [notice] : [])] : [];
  }

  /** The game that this device is at, if it is not in the lobby. */
  get game() {
    const at = this.kept.at ?? this.notice?.round ?? 0;
    return this.#games.find(({ round, game }) => round >= at && Object.hasOwn(facts.games, game));
  }

  /** That game's name, once it belongs on the stage. An ending stays there when the room closes. */
  get playing() {
    const [game, state] = [this.game, this.connection?.state];
    if (!game || state === "elsewhere" || state === "version" || (state === "closed" && this.#over !== game.round)) return undefined;
    return this.#ready === game.round && status.ready && !this.closed && !this.#ended ? game.game : undefined;
  }

  /** @param {boolean} isAside */
  setAside(isAside) {
    this.#aside = isAside ? this.#aside || "aside" : "";
    if (!isAside) dismiss("next game");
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
    dismiss("next game");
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
    const before = this.kept;
    if (table) this.#keep({ game: table.game, table });
    listen({
      live_ready: ({ code, round }) => {
        if (code === this.code) this.#ready = round;
        this.#review();
      },
      live_turn: ({ asked, buzz }) => this.playing && callAttention(asked, buzz),
      live_problem: ({ text }) => refuse(text),
      live_over: ({ entry, round }) => {
        this.record = `game/${add(entry)}`;
        this.#over = round;
      },
      live_record: () => this.record && go(this.record),
      live_close: () => go(`live/close/${this.code}`),
      live_next: ({ round }) => {
        this.#keep({ at: round + 1 });
        this.#review();
      },
    });
    const receive = (/** @type {import("./connection.js").News} */ news) => {
      if (news.event === "gone") this.#heardAt = 0;
      if (news.event === "connection" && news.state === "up") this.#sent.at = 0;
      this.#review();
    };
    this.#endings.push(connection.read((text) => this.#read(text)), connection.listen(receive));
    if (!connection.hosting || connection.record.closed) return;
    ask("live", { do: "host", code: this.code, table: this.kept.table, is_new: Boolean(table) }).catch((refusal) => {
      if (before.table) this.#keep(before); // the room keeps the game that it had
      this.refusal = refusal;
      this.#review();
    });
  }

  /** @param {object} changes */
  #keep(changes) {
    const lobby = { ...this.kept, ...changes };
    if (!this.connection || JSON.stringify(lobby) === JSON.stringify(this.kept)) return;
    this.connection.record.lobby = lobby;
    this.connection.store();
  }

  /** @param {string} text */
  #read(text) {
    const message = JSON.parse(text);
    if (!(message.serial > (this.message?.serial ?? 0)) || !message.notice || !message.members) return;
    this.message = message;
    this.#heardAt = Date.now();
    if (this.notice) this.#keep({ game: this.notice.game, title: this.notice.about[0], removed: this.closed === "removed" });
    prefer(this.notice?.game ?? "");
    this.#review();
  }

  #review() {
    if (this.#ended) return;
    if (this.connection && !this.connection.hosting) this.#actAsGuest(this.connection);
    if (this.#aside) return this.#callBack();
    const page = this.refusal ? "refused" : (this.lesson ?? this.playing ?? "");
    if (page === this.#page) return this.onChange();
    this.#page = page;
    if (this.playing) markPlayed(this.playing);
    else callAttention(false);
    this.onTurn();
  }

  #callBack() {
    if (this.#aside === "called back" || this.notice?.round === this.#over) return;
    this.#aside = "called back";
    const run = () => {
      this.#keep({ at: this.#over + 1 });
      go(`live/1/${this.code}`);
    };
    notify("next game", { text: word("MOVED_ON"), lasting: true, action: { label: word("TO_NEXT_GAME"), run } });
  }

  /** @param {Connection} connection */
  #actAsGuest(connection) {
    const notice = this.notice;
    if (!notice || !this.kept.names) return;
    const unseated = notice.unseated.flatMap(({ device, name }) => (device === this.number ? [name] : []));
    for (const name of this.kept.names) if (unseated.includes(name)) notify("unseated", { text: word("UNSEATED", { name }) });
    const [names, at] = [this.kept.names.filter((name) => !unseated.includes(name)), this.game?.round ?? notice.round];
    this.#keep({ names, at, ...followDeal(this.kept, notice, this.#games.map(({ round }) => round)) });

    const lobby = { names, at, ...reportOf(this.kept.deal) };
    const round = this.game && this.number !== undefined && status.ready ? at : 0;
    if (round !== this.#given) {
      this.#given = round;
      this.#ready = 0;
      this.#sent.report = "";
      const deal = this.kept.dealt?.find((dealt) => dealt.round === round && dealt.pledges) ?? null;
      ask("live", round ? { do: "join", code: this.code, round, lobby, deal } : { do: "leave" });
    } else if (round && JSON.stringify(lobby) !== this.#lobby) ask("live", { do: "report", lobby });
    this.#lobby = JSON.stringify(lobby);
    if (!round) this.#report(connection, lobby);
  }

  /**
   * Send a report if it is new, unanswered or due as a sign of life, as `live/room/guest.py` does.
   * @param {Connection} connection
   * @param {object} report
   */
  #report(connection, report) {
    const sent = this.#sent;
    const [, heard = 0, called = 0] = this.message?.members[short(connection.key)] ?? [];
    const isNew = JSON.stringify(report) !== sent.report || heard > sent.last;
    const asks = isNew || heard < sent.first || called === 1;
    const waits = asks && !this.closed && !this.hostIsAway;
    const hostSpokeSince = this.#heardAt - sent.at > 1000;
    if (!isNew && Math.abs(Date.now() - sent.at) < (waits ? (hostSpokeSince ? 0 : RETRY_MS) : BEAT_MS)) return;
    const serial = Math.max(sent.last + 1, heard + 1, Date.now());
    this.#sent = { report: JSON.stringify(report), first: isNew ? serial : sent.first, last: serial, at: Date.now() };
    connection.send(JSON.stringify({ serial, report, asks }));
  }
}
