/** While Python loads, the waiting screen shows the board, or a lesson's scene and question. `early.py` draws them. */
import { ask, status } from "./python.js";
import { change, settings } from "./settings.js";
import { keysUnder, readJson, write } from "./storage.js";
import { gameOn, today } from "./today.js";
import { facts, part } from "./words.js";

/** Where a prediction waits for Python, also through a reload. */
const PREDICTION = "early";
/** A site that is saved on the device may well start within this time, and drawing the board twice would slow it. */
const QUICK_START_MS = 2000;
/** The keys of a teacher's link that leave a lesson's position and question as they usually are. */
const SAME_QUESTION = /^(v|lang|class|exact|dice|unit|live|utm_.*)$/;

/** @param {string} route */
const queryOf = (route) => new URLSearchParams(route.split("?")[1]);

/**
 * @param {string} route
 * @returns {string | undefined} Nothing where the picture made by the build might not be the true one.
 */
function fileFor(route) {
  const table = history.state?.question === "set_up" && history.state.given;
  if (route === "new" && table && !table.edition) return `${table.game.replace("+", "_")}-${table.seats.length}`;
  const daily = route === "today" && gameOn(today());
  if (daily) return `${daily}-${facts.games[daily].seats.length}`;
  const lesson = route.match(/^lessons\/([^/?]+)(\?|$)/)?.[1] ?? "";
  const isUsual = Object.hasOwn(facts.lessons, lesson) && [...queryOf(route).keys()].every((key) => SAME_QUESTION.test(key));
  return isUsual && !keysUnder(`kept/classroom/work/${lesson}/`).length ? `lesson_${lesson}` : undefined;
}

/** @param {string} route A lesson's link may name the pupils' language. */
export function takeLanguageOf(route) {
  const language = route.startsWith("lessons") && queryOf(route).get("lang");
  if (!status.ready && (language === "en" || language === "ko") && language !== settings.language) change({ language });
}

/**
 * @param {HTMLElement} waiting
 * @param {string} route
 */
export async function showEarly(waiting, route) {
  const file = fileFor(route);
  if (navigator.serviceWorker?.controller) await new Promise((resolve) => setTimeout(resolve, QUICK_START_MS));
  if (!file || status.ready) return;
  const markup = await fetch(new URL(`early/${file}.${settings.language}.json`, import.meta.url))
    .then((answer) => answer.json())
    .catch(() => undefined); // the progress bar is enough
  if (!markup) return;
  waiting.insertAdjacentHTML("beforeend", markup);
  waiting.classList.add("with-early");
  const form = waiting.querySelector("form");
  if (form) askPrediction(form, route);
  else waiting.addEventListener("click", ({ target }) => explain(waiting, /** @type {Element} */ (target)));
}

/**
 * @param {HTMLElement} view
 * @param {Element} space
 */
function explain(view, space) {
  if (!space.hasAttribute("data-about")) return;
  view.querySelector(".picked")?.classList.remove("picked");
  space.classList.add("picked");
  part(view, "about").innerHTML = part(view, "spaces").children[Number(space.getAttribute("data-about"))].innerHTML;
}

/**
 * @param {HTMLFormElement} form
 * @param {string} route
 */
function askPrediction(form, route) {
  const field = part(form, "guess");
  const note = (/** @type {boolean} */ locked) => {
    write(PREDICTION, JSON.stringify({ route, guess: field.value, locked }));
    part(form, "kept").hidden = !locked;
  };
  const before = readJson(PREDICTION);
  if (before?.route === route) {
    field.value = before.guess;
    note(before.locked);
  }
  field.oninput = () => note(false);
  form.onsubmit = (event) => {
    event.preventDefault();
    note(true);
  };
}

/** @param {string} route The lesson that Python has just opened. It is given what was typed meanwhile. */
export async function handOverPrediction(route) {
  const early = readJson(PREDICTION);
  if (early?.route !== route) return;
  write(PREDICTION, null);
  await ask("early", { guess: String(early.guess), locked: early.locked === true });
}
