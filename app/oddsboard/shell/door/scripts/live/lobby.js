/** The lobby's view. It shows what the host's notice says, and all of that as text. */
import { grouped } from "../codes.js";
import { dismiss, notify, refuse } from "../notices.js";
import { ask, status } from "../python.js";
import { copy } from "../share.js";
import { read, write } from "../storage.js";
import { facts, part, say, setText, template, word } from "../words.js";
import { aboutRelays } from "./network.js";

/**
 * @typedef {import("./visit.js").Visit} Visit
 * @typedef {import("./visit.js").Notice} Notice
 * @typedef {import("./visit.js").Place} Place
 */

/** @type {Record<string, string>} */
const TROUBLES = {
  down: "NO_RELAY",
  clock: "WRONG_CLOCK",
  "no host": "NO_HOST",
  version: "OTHER_VERSION",
  elsewhere: "IN_OTHER_TAB",
  closed: "CLOSED",
  removed: "REMOVED",
  locked: "LOCKED",
  full: "FULL",
};
const LAST_NAME = "live/name";

/** @param {Visit} visit */
export function lobbyView(visit) {
  const view = template("lobby");
  const address = `${location.origin}${location.pathname}#/live/1/${visit.code}`;
  part(view, "code").textContent = grouped(visit.code ?? "");
  Object.assign(part(view, "link"), { href: address, textContent: address });
  part(view, "local").hidden = !["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  part(view, "relays").textContent = aboutRelays();
  part(view, "copy").onclick = async () => {
    const field = Object.assign(document.createElement("input"), { value: address, className: "sr-only" });
    view.append(field);
    part(view, "copied").textContent = say(word((await copy(field)) ? "COPIED" : "COPY_BY_HAND"));
    field.remove();
    part(view, "copy").focus();
  };
  ask("live", { do: "qr", code: visit.code }).then((markup) => (part(view, "qr").innerHTML = say(markup)));
  bindControls(view, visit);
  let drawn = "";
  visit.onChange = () => {
    refresh(view, visit);
    const seats = JSON.stringify([visit.notice, visit.number]);
    if (seats === drawn || !visit.notice) return;
    if (drawn) dismiss("refusal"); // it was about the seats as they were
    drawSeats(view, visit, visit.notice);
    drawn = seats;
  };
  visit.onChange();
  return view;
}

/**
 * @param {HTMLElement} view
 * @param {Visit} visit
 */
function bindControls(view, visit) {
  /** @param {string} form @param {string} field @param {(name: string) => void} take */
  const onName = (form, field, take) => {
    part(view, form).onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const name = part(view, field).value.trim().normalize();
      part(view, field).value = form === "joining" ? name : "";
      await visit.opened;
      if (name) take(name);
    };
  };
  part(view, "name").value = read(LAST_NAME) ?? "";
  onName("joining", "name", (name) => {
    write(LAST_NAME, name);
    visit.seat([name]);
  });
  part(view, "watch").onclick = () => visit.opened.then(() => visit.seat([]));
  onName("another", "other", (name) => {
    if (visit.connection?.hosting) visit.arrange("add_person", { name });
    else if (visit.kept.names?.includes(name)) refuse(word("HERE_ALREADY", { name }));
    else if (isFullOfPeople(visit.notice)) refuse(word("TABLE_FULL"));
    else visit.seat([...(visit.kept.names ?? []), name]);
  });
  part(view, "close").href = `#/live/close/${visit.code}`;
  part(view, "change").onclick = () => notify("room", { text: word("HOW_TO_CHANGE"), lasting: true });
  part(view, "computer").onclick = () => visit.arrange("add_computer");
  part(view, "lock").onchange = () => visit.arrange("lock", { locked: part(view, "lock").checked });
  part(view, "start").onclick = () => visit.arrange("start");
}

/** @param {Notice | undefined} notice */
function isFullOfPeople(notice) {
  return notice !== undefined && notice.seats.filter(({ bot }) => !bot).length >= facts.games[notice.game].most;
}

/**
 * @param {HTMLElement} view
 * @param {Visit} visit
 */
function refresh(view, visit) {
  const { connection, notice } = visit;
  const hosting = Boolean(connection?.hosting);
  const game = Object.hasOwn(facts.games, visit.kept.game ?? "") ? facts.games[visit.kept.game ?? ""] : undefined;
  const cause = causeOfTrouble(visit, Boolean(game));
  const isShut = Boolean(cause) && !["NO_RELAY", "NO_HOST", "WRONG_CLOCK"].includes(cause);
  const isIn = !isShut && visit.number !== undefined && (hosting || Boolean(visit.kept.names));
  const arranges = isIn && notice?.stage === "lobby";
  const isLocked = visit.message?.closed === "locked";
  const [title = game?.title, ...special] = notice?.about ?? [];
  const shown = {
    about: special.length > 0 && !isShut,
    invitation: !isLocked,
    locked: isLocked,
    "ways-out": isIn && hosting,
    trouble: Boolean(cause),
    remedies: Boolean(cause) && !isShut,
    joining: !isShut && !hosting && !visit.kept.names,
    room: isIn,
    table: Boolean(notice),
    another: arranges,
    controls: arranges && hosting,
    launch: isIn && hosting && (!notice || arranges),
  };
  for (const [name, isShown] of Object.entries(shown)) part(view, name).hidden = !isShown;
  view.classList.toggle("inviting", hosting && (notice?.round ?? 1) === 1);
  setText(part(view, "cause"), cause && say(word(cause)));
  setText(part(view, "status"), cause ? "" : say(word(standing(visit), { percent: percentLoaded(), names: guestsIn(notice) })));
  if (title) setText(part(view, "heading"), say(word("LIVE_TITLE", { title: say(title) })));
  setText(part(view, "about"), special.map(say).join(" · "));
  part(view, "by-link").href = `#/${game ? visit.kept.game : ""}`;
  if (!game || !notice) return;
  part(view, "computer").disabled = notice.seats.length >= game.most;
  part(view, "missing").hidden = notice.seats.length >= game.fewest;
  setText(part(view, "missing"), say(word("FILLED_UP", { count: game.fewest })));
  if (document.activeElement !== part(view, "lock")) part(view, "lock").checked = isLocked;
}

/**
 * @param {Visit} visit
 * @param {boolean} knowsGame
 */
function causeOfTrouble(visit, knowsGame) {
  if (visit.failed) return "UNAVAILABLE";
  if (status.failure) return "NOT_LOADED_HERE";
  if (visit.notice && !knowsGame) return "OTHER_GAME";
  const state = visit.connection?.state ?? "";
  if (state === "no host" && visit.connection?.record.host) return "";
  return TROUBLES[state] ?? TROUBLES[visit.closed] ?? "";
}

/** @param {Visit} visit */
function standing(visit) {
  const { connection, notice } = visit;
  if (connection?.state === "connecting" && notice) return "RECONNECTING";
  if (connection?.state === "no host" || visit.hostIsAway) return "HOST_AWAY";
  if (!connection || !notice) {
    if (connection?.hosting) return status.ready ? "OPENING" : "ROOM_LOADING";
    return connection?.hasHeardHost ? "HOST_LOADING" : "FINDING";
  }
  if (!connection.hosting && !visit.kept.names) return notice.stage === "lobby" ? "ASK_NAME" : "ALREADY_BEGUN";
  if (visit.number === undefined) return "JOINING";
  if (visit.game) return "LOADING_GAME";
  if (notice.stage !== "lobby") return "DEALING";
  if (connection.hosting) return guestsIn(notice) ? "HAVE_JOINED" : "START_WHEN_READY";
  return notice.given_up ? "GIVEN_UP" : "WAIT_FOR_START";
}

/**
 * On a phone, the host's list of seats is below the invitation, and out of sight.
 * @param {Notice | undefined} notice
 */
function guestsIn(notice) {
  return (notice?.seats ?? []).flatMap(({ name, device }) => (device ? [name] : [])).join(", ");
}

function percentLoaded() {
  const { loaded, total } = status.progress;
  return status.ready ? 100 : 10 * Math.floor((10 * loaded) / (total || 1)); // in tens, as a screen reader says each
}

/**
 * @param {HTMLElement} view
 * @param {Visit} visit
 * @param {Notice} notice
 */
function drawSeats(view, visit, notice) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement)?.dataset.key;
  part(view, "seats").replaceChildren(...notice.seats.map((place, index) => seatRow(visit, notice, place, index)));
  part(view, "watchers").replaceChildren(...notice.watchers.map((watcher) => watcherRow(visit, notice, watcher)));
  part(view, "watching").hidden = part(view, "watchers").hidden = notice.watchers.length === 0;
  if (focused) /** @type {HTMLElement | null} */ (view.querySelector(`[data-key="${CSS.escape(focused)}"]`))?.focus();
}

/**
 * A row with no controls.
 * @param {Visit} visit
 * @param {Notice} notice
 * @param {{name: string, device: number | null, wins?: number, given?: string}} who
 */
function row(visit, notice, { name, device, wins, given }) {
  const element = template("lobby/seat");
  const notes = [
    device === visit.number ? word("THIS_DEVICE") : device === 0 && word("THE_HOST"),
    device === null && given && !visit.connection?.hosting && word("A_COMPUTER"),
    device !== null && notice.away.includes(device) && word("AWAY"),
    wins !== undefined && notice.round > 1 && word("WINS", { count: wins }),
  ];
  part(element, "name").textContent = name;
  part(element, "about").textContent = notes.flatMap((note) => (note ? [say(note)] : [])).join(" · ");
  for (const control of ["number", "kind", "earlier", "remove"]) part(element, control).hidden = true;
  return element;
}

/**
 * @param {HTMLElement} control
 * @param {string} key
 * @param {import("../words.js").Both} label
 * @param {object} properties
 */
function offer(control, key, label, properties) {
  control.setAttribute("aria-label", say(label));
  control.dataset.key = key;
  Object.assign(control, { hidden: false, ...properties });
}

/**
 * @param {Visit} visit
 * @param {Notice} notice
 * @param {Place} place
 * @param {number} index
 */
function seatRow(visit, notice, place, index) {
  const { id } = place;
  const name = place.name || say(word(place.bot ? "COMPUTER" : "PLAYER", { number: index + 1 }));
  const element = row(visit, notice, { ...place, name });
  element.style.setProperty("--seat", `var(--seat-${index})`);
  Object.assign(part(element, "number"), { hidden: false, textContent: index + 1 });
  if (notice.stage !== "lobby") return element;
  const remove = (/** @type {() => void} */ onclick) =>
    offer(part(element, "remove"), `remove ${id}`, word("REMOVE_NAME", { name }), { onclick });
  if (visit.connection?.hosting) {
    remove(() => visit.arrange("remove_seat", { id }));
    const onclick = () => visit.arrange("move_seat", { id, to: index - 1 });
    offer(part(element, "earlier"), `earlier ${id}`, word("MOVE_EARLIER", { name }), { onclick, disabled: index === 0 });
  } else if (place.device === visit.number) {
    remove(() => withdraw(visit, place.given));
  }
  if (visit.connection?.hosting && place.bot) {
    const kind = part(element, "kind");
    const kinds = part(template(`${notice.game}/seat`), "kind").options;
    kind.append(...[...kinds].filter((option) => notice.bots.includes(option.value)));
    const onchange = () => visit.arrange("set_kind", { id, kind: kind.value });
    offer(kind, `kind ${id}`, word("KIND_OF", { name }), { onchange, value: place.bot });
  }
  return element;
}

/**
 * @param {Visit} visit
 * @param {Notice} notice
 * @param {{device: number, name: string}} watcher
 */
function watcherRow(visit, notice, { device, name: given }) {
  const name = given || say(word("A_SCREEN", { number: device }));
  const element = row(visit, notice, { name, device });
  const remove = (/** @type {() => void} */ onclick) =>
    offer(part(element, "remove"), `device ${device} ${given}`, word("REMOVE_NAME", { name }), { onclick });
  if (visit.connection?.hosting) {
    const action = { label: word("REMOVE_FOR_GOOD"), run: () => visit.arrange("remove_device", { device }) };
    remove(() => notify("removal", { text: word("ASK_REMOVAL", { name }), action }));
  } else if (given && device === visit.number) remove(() => withdraw(visit, given));
  return element;
}

/**
 * @param {Visit} visit
 * @param {string} name
 */
function withdraw(visit, name) {
  visit.seat((visit.kept.names ?? []).filter((given) => given !== name));
}
