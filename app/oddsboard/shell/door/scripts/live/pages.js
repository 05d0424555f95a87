/** The addresses under `#/live/`. The router loads this when it first meets one. */
import { codeIn } from "../codes.js";
import { Refusal } from "../python.js";
import { readJson } from "../storage.js";
import { facts, word } from "../words.js";
import { markup, words } from "./built.js";
import { lobbyView } from "./lobby.js";
import { networkView } from "./network.js";
import { Visit } from "./visit.js";

/**
 * @typedef {{view: () => HTMLElement} | {redirect: string} | {game: string}} Page
 *   A view of the door's, another address, or the game that Python has ready for the stage.
 */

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
  const [, kind = "", rest = ""] = route.toLowerCase().replace(/\/+$/, "").split("/");
  const code = kind === "1" ? codeIn(rest) : undefined;
  if (visit?.code !== code) leave();
  if (kind === "test") return { view: networkView };
  if (kind === "new" && history.state?.table) {
    const made = (visit = new Visit(null, onTurn, history.state.table));
    await made.opened;
    if (!made.code) throw new Refusal(word("UNAVAILABLE"));
    return { redirect: `live/1/${made.code}` };
  }
  if (!code) throw new Refusal(word(kind === "1" ? "WRONG_CODE" : Number(kind) > 1 ? "OTHER_VERSION" : "NO_SUCH_PAGE"));
  const stored = readJson(`room/${code}`);
  if (stored?.hosting && !stored.lobby) throw new Refusal(word("OWN_ROOM"));
  const current = (visit ??= new Visit(code, onTurn));
  if (current.refusal) throw current.refusal;
  if (current.lesson) return { redirect: current.lesson };
  return current.playing ? { game: current.playing } : { view: () => lobbyView(current) };
}

export function leave(/** @type {string=} */ _route) {
  visit?.end();
  visit = undefined;
}
