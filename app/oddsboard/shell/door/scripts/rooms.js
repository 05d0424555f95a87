/**
 * The one room that this tab is in. The lobby and Python share its connection, which stays open while either holds it.
 * `live/rooms.py` describes Python's requests. What a room needs is in `live/`, and loads only when one opens.
 */
import { codeIn } from "./codes.js";
import { refuse } from "./notices.js";
import { ask, listen } from "./python.js";
import { readJson } from "./storage.js";

/**
 * @typedef {import("./live/connection.js").Connection} Connection
 * @typedef {import("./live/connection.js").News} News
 */

const TICK_MS = 500;

/** @type {{code: string | null, connection: Promise<Connection>, holders: number} | undefined} */
let current;

/**
 * Take hold of a room's connection. It rejects with the name of a connection's state if the room cannot be opened.
 * @param {string | null} code Null makes a new room.
 * @returns {{connection: Promise<Connection>, release: () => void}}
 */
export function hold(code) {
  if (!current || code === null || current.code !== code) {
    const connection = import("./live/connection.js").then(({ Connection }) => Connection.open(code));
    const made = (current = { code, connection, holders: 0 });
    connection.then((opened) => (made.code = opened.code)).catch(() => {});
  }
  const held = current;
  held.holders += 1;
  const release = () => {
    if (--held.holders > 0) return;
    if (current === held) current = undefined;
    held.connection.then((connection) => connection.close()).catch(() => {});
  };
  return { connection: held.connection, release };
}

/** @type {{opening: number, connection?: Connection, end: () => void} | undefined} Python's hold. */
let forPython;

/** @param {{opening: number, code: string | null, hosting: boolean}} request */
async function open({ opening, code, hosting }) {
  const send = (/** @type {object} */ news) => ask("room", { opening, ...news }).catch((error) => refuse(error.text));
  const fail = (/** @type {string} */ state) => void send({ event: "connection", state, relays: [], own: false });
  const known = code === null ? null : codeIn(code);
  const before = forPython;
  // Opening the connection would take the room from the tab that hosts it.
  const isOwn = !hosting && readJson(`room/${known}`)?.hosting;
  const held = known === undefined || isOwn ? undefined : hold(known);
  /** @type {(() => void)[]} */
  const endings = held ? [held.release] : [];
  /** @type {NonNullable<typeof forPython>} */
  const mine = (forPython = { opening, end: () => endings.forEach((ending) => ending()) });
  before?.end();
  if (!held) return fail(isOwn ? "own room" : "wrong code");
  const connection = await held.connection.catch(() => undefined);
  if (forPython !== mine) return;
  if (!connection || connection.hosting !== hosting) return fail("unavailable");
  mine.connection = connection;
  let ticking = false;
  const tick = async () => {
    if (ticking) return; // Python is busy, and ticks must not pile up
    ticking = true;
    await send({ event: "tick" }).finally(() => (ticking = false));
  };
  const timer = setInterval(tick, TICK_MS);
  send({ event: "opened", code: connection.code, key: connection.key, kept: connection.kept });
  endings.push(() => clearInterval(timer), connection.listen(send));
}

export function serveRooms() {
  listen({
    room(request) {
      if (request.do === "open") return void open(request);
      if (!forPython || forPython.opening !== request.opening) return;
      if (request.do === "send") forPython.connection?.send(request.text, request.parts);
      else if (request.do === "keep") forPython.connection?.keep(request.text);
      else dropPythonsRoom();
    },
  });
}

export function dropPythonsRoom() {
  forPython?.end();
  forPython = undefined;
}
