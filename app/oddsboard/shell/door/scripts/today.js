/**
 * Today's game: which it is, its card on the home screen, and the days that have been played.
 *
 * A day is a date on the device's calendar. Its score is that of the first game begun for it, whenever that ends. So a
 * game goes on past midnight, and a clock that is set back finds its day already played.
 */
import { draftOf } from "./draft.js";
import { entryOf } from "./library.js";
import { namesOf } from "./seats.js";
import { settings } from "./settings.js";
import { keysUnder, readJson, write } from "./storage.js";
import { facts, part, say, template, word } from "./words.js";

/** @typedef {{format: 1, id: string, accuracy?: number}} Day The saved game that counts for a date, and its score. */

const DAYS = "day/";
const DAY_MS = 86_400_000;
const DAYS_SHOWN = 7;

/** The date here, as 2026-12-31. */
export function today() {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate())).toISOString().slice(0, 10);
}

/** @param {string} day */
export function gameOn(day) {
  return facts.daily[(Date.parse(day) / DAY_MS) % facts.daily.length];
}

/**
 * @param {string} day
 * @returns {Day | undefined}
 */
function played(day) {
  const kept = readJson(DAYS + day);
  return typeof kept?.id === "string" ? kept : undefined;
}

/** The id of today's saved game, if it has been begun and is still here. */
export function todaysId() {
  const id = played(today())?.id;
  return id && entryOf(id) ? id : undefined;
}

/** What Python needs to deal today's game. The person has the name that they gave at set-up. */
export function todaysTable() {
  const day = today();
  const game = gameOn(day);
  const { seats, guided } = draftOf(game);
  const name = seats.find((seat) => !seat.bot)?.name ?? "";
  const names = namesOf(facts.games[game].seats.map((seat) => (seat.bot ? seat : { ...seat, name })));
  return { game, day, names, guided };
}

/**
 * Store a day's game. It is a retry if another has been begun for that day.
 * @param {import("./library.js").Entry} entry
 * @param {string} day
 * @param {(entry: import("./library.js").Entry) => string} store
 */
export function beginDay(entry, day, store) {
  const retry = played(day) !== undefined;
  const id = store({ ...entry, retry });
  if (!retry) write(DAYS + day, JSON.stringify({ format: 1, id }));
  return id;
}

/**
 * Keep a saved game's score, if it is the one that counts for its day.
 * @param {string} id
 * @param {import("./library.js").Entry} entry
 */
export function keepScore(id, { day, accuracy }) {
  const kept = day && accuracy !== undefined ? played(day) : undefined;
  if (kept?.id === id && kept.accuracy === undefined) write(DAYS + day, JSON.stringify({ ...kept, accuracy }));
}

/** @param {number[]} scores */
function meanPercent(...scores) {
  return Math.round((100 * scores.reduce((sum, score) => sum + score)) / scores.length);
}

/** @param {ParentNode} view The home screen, or a page that may hold it. */
export function showToday(view = document) {
  const place = part(view, "today");
  if (!place) return;
  const day = (place.dataset.day = today());
  if (!facts.daily.length) return place.remove();
  const card = template(`${gameOn(day)}/today`);
  const entry = entryOf(todaysId() ?? "");
  const unbegun = played(day) ? "RETRY_TODAY" : "PLAY_TODAY";
  part(card, "go").textContent = say(word(!entry ? unbegun : entry.over ? "SEE_TODAY" : "CONTINUE_TODAY"));
  const accuracy = played(day)?.accuracy;
  if (typeof accuracy === "number") part(card, "standing").textContent = say(word("SCORED_TODAY", { accuracy: meanPercent(accuracy) }));
  showDays(card);
  place.replaceChildren(card);
}

/** @param {HTMLElement} card */
function showDays(card) {
  const days = keysUnder(DAYS).sort().filter((day) => typeof played(day)?.accuracy === "number");
  const scores = days.map((day) => Number(played(day)?.accuracy));
  part(card, "history").hidden = days.length < 2;
  if (days.length < 2) return;
  for (const day of days.slice(-DAYS_SHOWN)) {
    const bar = template("day");
    const percent = meanPercent(scores[days.indexOf(day)]);
    bar.style.setProperty("--share", `${percent}%`);
    part(bar, "score").textContent = `${percent}%`;
    part(bar, "date").textContent = new Date(day).toLocaleDateString(settings.language, { month: "numeric", day: "numeric", timeZone: "UTC" });
    part(card, "days").append(bar);
  }
  const span = Math.min(DAYS_SHOWN, Math.floor(days.length / 2));
  const growth = { days: days.length, first: meanPercent(...scores.slice(0, span)), last: meanPercent(...scores.slice(-span)) };
  part(card, "growth").textContent = say(word("GROWTH", growth));
}

/** Turn the card over at midnight, also on a device that slept through it. */
export function watchTheDate() {
  const look = () => part(document, "today")?.dataset.day === today() || showToday();
  setInterval(look, 20_000);
  document.addEventListener("visibilitychange", look);
}
