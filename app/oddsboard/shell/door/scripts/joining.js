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

/** @param {ParentNode} view */
function listRooms(view) {
  const rooms = keysUnder("room/").map((code) => ({ ...readJson(`room/${code}`), code }));
  const entered = rooms.filter(({ lobby }) => Object.hasOwn(facts.games, lobby?.game) && (lobby.table || lobby.names));
  part(view, "rooms")?.replaceChildren(...entered.sort((a, b) => b.time - a.time).map(row));
}

/** @param {{code: string, hosting: boolean, time: number, lobby: {game: string}}} room */
function row({ code, hosting, time, lobby }) {
  const element = template("room");
  const when = new Date(time).toLocaleString(settings.language, { dateStyle: "medium", timeStyle: "short" });
  const title = part(element, "title");
  title.id = `room-${code}`;
  title.textContent = say(word(hosting ? "YOUR_ROOM" : "FRIENDS_ROOM", { title: say(facts.games[lobby.game].title) }));
  part(element, "status").textContent = `${grouped(code)} · ${when}`;
  part(element, "enter").href = `#/live/1/${code}`;
  part(element, "delete").onclick = () => forget(code);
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
