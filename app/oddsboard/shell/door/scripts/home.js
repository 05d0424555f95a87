/** The home screen's list of saved games. */
import { codeIn } from "./codes.js";
import { storageNote } from "./device.js";
import { download, pick } from "./files.js";
import { bindJoining } from "./joining.js";
import { entryOf, fileOf, GAMES, ids, remove } from "./library.js";
import { isShown, notify } from "./notices.js";
import { settings } from "./settings.js";
import { read } from "./storage.js";
import { showToday, todaysId } from "./today.js";
import { facts, part, say, template, word } from "./words.js";

const SHOWN_AT_FIRST = 4;
let showAll = false;
/** @type {(() => void)[]} Each puts back one of the games that the notice on screen tells of. */
let deleted = [];

/**
 * @param {(question: string, given: object) => void} begin
 * @param {(route: string) => void} go
 */
export function homeView(begin, go) {
  const view = template("home");
  const input = part(view, "file");
  input.onchange = async () => {
    const file = await pick(input);
    if (file) begin("read_file", { file });
  };
  part(view, "link").form.onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const link = part(view, "link").value;
    if (codeIn(link)) go(`live/1/${codeIn(link)}`);
    else begin("read_link", { link });
  };
  part(view, "all").onclick = () => {
    showAll = true;
    listSaves();
    part(view, "saves").children[SHOWN_AT_FIRST]?.querySelector("a:not([hidden]), button")?.focus();
  };
  const note = storageNote();
  if (note) Object.assign(part(view, "storage"), { textContent: say(note), hidden: false });
  listSaves(view);
  bindJoining(view, go);
  return view;
}

/** @param {ParentNode} view */
export function listSaves(view = document) {
  const list = part(view, "saves");
  if (!list) return;
  showToday(view);
  const all = ids();
  list.replaceChildren(...(showAll ? all : all.slice(0, SHOWN_AT_FIRST)).map((id) => row(id, view)));
  part(view, "none").hidden = all.length > 0;
  part(view, "all").hidden = list.children.length === all.length;
  part(view, "all").textContent = say(word("SHOW_ALL", { count: all.length }));
  const latest = all.find((id) => id !== todaysId() && entryOf(id)?.over === false && Object.hasOwn(facts.games, entryOf(id)?.game ?? ""));
  const entry = latest === undefined ? undefined : entryOf(latest);
  const banner = part(view, "latest");
  banner.hidden = !entry;
  if (!entry) return;
  banner.href = `#/game/${latest}`;
  part(banner, "about").textContent = [entry.title ?? facts.games[entry.game].title, entry.players, entry.status].map(say).join(" · ");
}

/**
 * @param {string} id
 * @param {ParentNode} view
 */
function row(id, view) {
  const entry = entryOf(id);
  const element = template("save");
  const cover = view.querySelector(`.cover[href="#/${CSS.escape(String(entry?.game))}"] > svg`);
  if (cover) part(element, "picture").append(cover.cloneNode(true));
  const title = part(element, "title");
  title.id = `save-${id}`;
  title.textContent = entry ? say(entry.title ?? facts.games[entry.game]?.title) || entry.game : say(word("DAMAGED_SAVE"));
  if (entry) {
    const when = new Date(entry.time ?? NaN).toLocaleString(settings.language, { dateStyle: "medium", timeStyle: "short" });
    part(element, "players").textContent = say(entry.players);
    part(element, "status").textContent = `${say(entry.status)} · ${when}`;
  }
  Object.assign(part(element, "resume"), { href: `#/game/${id}`, hidden: !entry || entry.over });
  Object.assign(part(element, "replay"), { href: `#/replay/${id}`, hidden: !entry });
  part(element, "export").onclick = () => download(entry?.game ?? "oddsboard", entry ? fileOf(entry, entry.seat) : (read(GAMES + id) ?? ""));
  part(element, "delete").onclick = () => erase(id);
  for (const control of element.querySelectorAll("a, button")) control.setAttribute("aria-describedby", title.id);
  return element;
}

/** @param {string} id */
function erase(id) {
  deleted = [...(isShown("deleted") ? deleted : []), remove(id)];
  const undo = () => {
    for (const restore of deleted) restore();
    listSaves();
  };
  listSaves();
  part(document, "saves-title").focus({ preventScroll: true });
  const text = word(deleted.length > 1 ? "DELETED_SEVERAL" : "DELETED", { count: deleted.length });
  notify("deleted", { text, action: { label: word("UNDO"), run: undo } });
}
