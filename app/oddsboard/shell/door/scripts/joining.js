/** The home screen's ways into a live room: its code, and the rooms that this device has been in. */
import { codeIn, grouped } from "./codes.js";
import { notify, refuse } from "./notices.js";
import { settings } from "./settings.js";
import { keysUnder, read, readJson, write } from "./storage.js";
import { facts, part, say, template, word } from "./words.js";

/**
 * @param {HTMLElement} view
 * @param {(route: string) => void} go
 */
export function bindJoining(view, go) {
  const field = part(view, "room-code");
  if (!field) return; // this site has no relay
  field.form.onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const code = codeIn(field.value);
    if (code) go(`live/1/${code}`);
    else refuse(word("WRONG_CODE"));
  };
  listRooms(view);
}

/** @typedef {{code: string, hosting: boolean, time: number, lobby: {game: string, title?: import("./words.js").Both}}} Room */

/** @returns {Room[]} The games' rooms that this device can go back to, the latest first. */
export function enteredRooms() {
  const rooms = keysUnder("room/").map((code) => ({ ...readJson(`room/${code}`), code }));
  const open = rooms.filter(({ closed, lobby }) => !closed && !lobby?.removed && Object.hasOwn(facts.games, lobby?.game));
  return open.filter(({ lobby }) => lobby.table || lobby.names).sort((a, b) => b.time - a.time);
}

/** @param {ParentNode} view */
function listRooms(view) {
  part(view, "rooms")?.replaceChildren(...enteredRooms().map(row));
}

/** @param {Room} room */
function row({ code, hosting, time, lobby }) {
  const element = template("room");
  const when = new Date(time).toLocaleString(settings.language, { dateStyle: "medium", timeStyle: "short" });
  const title = part(element, "title");
  title.id = `room-${code}`;
  title.textContent = say(word(hosting ? "YOUR_ROOM" : "FRIENDS_ROOM", { title: say(lobby.title ?? facts.games[lobby.game].title) }));
  part(element, "status").textContent = `${grouped(code)} · ${when}`;
  part(element, "enter").href = `#/live/1/${code}`;
  part(element, "delete").onclick = () => (hosting ? location.assign(`#/live/close/${code}`) : forget(code));
  for (const control of element.querySelectorAll("a, button")) control.setAttribute("aria-describedby", title.id);
  return element;
}

/** @param {string} code */
function forget(code) {
  const keys = [`room/${code}`, `room-state/${code}`];
  const texts = keys.map(read);
  const put = (/** @type {(string | null)[]} */ values) => {
    keys.forEach((key, n) => write(key, values[n]));
    listRooms(document);
  };
  put([null, null]);
  part(document, "saves-title").focus({ preventScroll: true });
  notify("room", { text: word("ROOM_FORGOTTEN"), action: { label: word("UNDO"), run: () => put(texts) } });
}
