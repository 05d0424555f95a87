/** The addresses under `#/live/`. The router loads this when it first meets one. */
import { codeIn, grouped } from "../codes.js";
import { enteredRooms } from "../joining.js";
import { dismiss, notify } from "../notices.js";
import { Refusal } from "../python.js";
import { hold } from "../rooms.js";
import { readJson } from "../storage.js";
import { facts, part, say, template, word } from "../words.js";
import { markup, words } from "./built.js";
import { lobbyView } from "./lobby.js";
import { networkView } from "./network.js";
import { Visit } from "./visit.js";

/**
 * @typedef {{view: () => HTMLElement} | {redirect: string} | {game: string}} Page
 *   A view of the door's, another address, or the game that Python has ready for the stage.
 */

/** For so long after its last use, a room with guests is offered for the next game. */
const RECENT_MS = 12 * 3600_000;
/** For so long, a closed room goes on telling those who were away. */
const FAREWELL_MS = 30 * 60_000;

Object.assign(facts.words, words);
document.body.insertAdjacentHTML("beforeend", markup);

/** @type {Visit | undefined} */
let visit;

/**
 * @param {string} route
 * @param {() => void} onTurn Called when the same address should show another page.
 * @returns {Promise<Page>}
 */
export async function pageAt(route, onTurn) {
  dismiss("room");
  const [, kind = "", rest = ""] = route.toLowerCase().replace(/\/+$/, "").split("/");
  const code = kind === "1" || kind === "close" ? codeIn(rest) : undefined;
  if (visit?.code !== code) leave();
  if (kind === "test") return { view: networkView };
  if (kind === "new" && history.state?.table) return openRoom(history.state, onTurn);
  if (!code) throw new Refusal(word(kind === "1" ? "WRONG_CODE" : Number(kind) > 1 ? "OTHER_VERSION" : "NO_SUCH_PAGE"));
  const stored = readJson(`room/${code}`);
  if (stored?.hosting && !stored.lobby) throw new Refusal(word("OWN_ROOM"));
  if (kind === "close") return stored?.hosting && !stored.closed ? { view: () => closingView(code) } : { redirect: "" };
  const current = (visit ??= new Visit(code, onTurn));
  current.setAside(false);
  if (current.refusal) throw current.refusal;
  if (current.lesson) return { redirect: current.lesson };
  return current.playing ? { game: current.playing } : { view: () => lobbyView(current) };
}

/** @param {string} [route] Where the tab goes. A device that reads the record of the room's game stays in the room. */
export function leave(route) {
  if (route && route === visit?.record) return visit.setAside(true);
  visit?.end();
  visit = undefined;
}

/**
 * @param {{table: {game: string}, room?: string | null}} wanted `room` is null for a new one, once the host has said so.
 * @param {() => void} onTurn
 * @returns {Promise<Page>}
 */
async function openRoom({ table, room }, onTurn) {
  const latest = enteredRooms().find(({ hosting }) => hosting);
  const hasGuests = latest && Date.now() - latest.time < RECENT_MS && readJson(`room-state/${latest.code}`)?.members?.length;
  if (room === undefined && hasGuests) return { view: () => whichRoomView(latest.code, table, onTurn) };
  const made = (visit = new Visit(room ?? null, onTurn, { ...table, stamp: Date.now() }));
  await made.opened;
  if (!made.code) throw new Refusal(word("UNAVAILABLE"));
  return { redirect: `live/1/${made.code}` };
}

/**
 * @param {string} name
 * @param {string} code
 */
function questionAbout(name, code) {
  const view = template(name);
  const state = readJson(`room-state/${code}`)?.kept;
  part(view, "code").textContent = say(word("ROOM", { code: grouped(code) }));
  part(view, "unfinished").hidden = state?.stage !== "playing" || state.over === true;
  return view;
}

/**
 * @param {string} code
 * @param {object} table
 * @param {() => void} onTurn
 */
function whichRoomView(code, table, onTurn) {
  const view = questionAbout("which-room", code);
  const choose = (/** @type {string | null} */ room) => {
    history.replaceState({ table, room }, "");
    onTurn();
  };
  part(view, "same").onclick = () => choose(code);
  part(view, "both").onclick = () => choose(null);
  part(view, "other").onclick = () => close(code, view).then(() => choose(null));
  return view;
}

/** @param {string} code */
function closingView(code) {
  const view = questionAbout("closing", code);
  part(view, "back").href = `#/live/1/${code}`;
  part(view, "close").onclick = async () => {
    await close(code, view);
    addEventListener("hashchange", () => notify("room", { text: word("ROOM_CLOSED") }), { once: true });
    location.replace("#/");
  };
  return view;
}

/**
 * @param {string} code
 * @param {HTMLElement} view
 */
async function close(code, view) {
  view.inert = true;
  const { connection, release } = hold(code);
  (await connection).closeForGood();
  setTimeout(release, FAREWELL_MS);
}
