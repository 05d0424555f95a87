/** A game's set-up screen. */
import { draftOf, hasCompany, keep, useEdition } from "./draft.js";
import { pick, saveFile } from "./files.js";
import { dismissPassing, notify, refuse } from "./notices.js";
import { askOnClick, showEdition, wordsOf } from "./preview.js";
import { bindSeats, namesOf } from "./seats.js";
import { openShare } from "./share.js";
import { facts, part, say, setText, template, word } from "./words.js";

/**
 * @param {string} game
 * @param {(table: object) => void} start
 * @param {(table: object) => void} goLive
 */
export function setupView(game, start, goLive) {
  const draft = draftOf(game);
  const view = template(`${game}/setup`);
  const changed = () => {
    keep(game);
    refresh(view, game);
  };
  const seatPerson = bindSeats(view, game, changed);
  for (const input of choiceInputs(view)) {
    input.onchange = () => {
      draft.choices[input.name] = valueOf(input);
      changed();
    };
  }
  part(view, "guided").onchange = () => {
    draft.guided = part(view, "guided").checked;
    changed();
  };
  bindEdition(view, game);
  // Enter in a name ends the syllable or the name. It must not start the game.
  part(view, "seats").onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (event.key === "Enter" && event.target instanceof HTMLInputElement && !event.isComposing) event.preventDefault();
  };
  view.onsubmit = (event) => {
    event.preventDefault();
    const way = event.submitter?.getAttribute("value");
    const linked = way === "link";
    if (linked && !hasCompany(draft)) return inviteFriend(draft, seatPerson);
    const seats = namesOf(draft.seats).map((name, index) => ({ name, bot: draft.seats[index].bot }));
    const table = { game, seats, choices: chosen(view, linked), edition: draft.edition };
    if (way === "live") goLive(table);
    else start({ ...table, guided: draft.guided, linked });
  };
  refresh(view, game);
  part(view, "more").open = Boolean(view.querySelector("details [data-choice]:checked:not([checked])"));
  return view;
}

/**
 * @param {import("./draft.js").Draft} draft
 * @param {(index: number) => void} seatPerson
 */
function inviteFriend(draft, seatPerson) {
  let index = 0;
  while (!hasCompany(draft)) seatPerson((index = draft.seats.findIndex((seat) => seat.bot)));
  notify("friend", { text: word("NEEDS_A_FRIEND", { number: index + 1 }) });
}

/**
 * @param {HTMLElement} view
 * @returns {HTMLInputElement[]}
 */
function choiceInputs(view) {
  return [.../** @type {NodeListOf<HTMLInputElement>} */ (view.querySelectorAll("input[data-choice]"))];
}

/** @param {HTMLInputElement} input */
function valueOf(input) {
  return input.type === "checkbox" ? input.checked : JSON.parse(input.value);
}

/**
 * @param {HTMLElement} view
 * @param {boolean} byLink Play by link has no clocks, so it makes some choices itself.
 */
function chosen(view, byLink = false) {
  const answers = choiceInputs(view).filter((input) => (input.type === "checkbox" ? !input.disabled : input.checked));
  const answer = (/** @type {HTMLInputElement} */ input) =>
    byLink && input.dataset.byLink ? JSON.parse(input.dataset.byLink) : valueOf(input);
  return Object.fromEntries(answers.map((input) => [input.name, answer(input)]));
}

/**
 * Make the form say what the draft says.
 * @param {HTMLElement} view
 * @param {string} game
 */
function refresh(view, game) {
  const draft = draftOf(game);
  part(view, "guided").checked = draft.guided;
  for (const input of choiceInputs(view)) {
    const value = draft.choices[input.name];
    if (value === undefined) input.checked = input.defaultChecked;
    else input.checked = input.type === "checkbox" ? value === true : value === valueOf(input);
  }
  part(view, "edition-in-use").hidden = !draft.edition;
  part(view, "edition-name").textContent = say(word("EDITION_IN_USE", { name: draft.edition?.name ?? "" }));
  showForecast(view, game);
  showEdition(view, game);
}

/**
 * @param {HTMLElement} view
 * @param {string} game
 */
function showForecast(view, game) {
  const { forecasts, forecastBy } = facts.games[game];
  const { seats, edition } = draftOf(game);
  const choices = chosen(view);
  const forecast = edition ? undefined : forecasts[JSON.stringify([seats.length, ...forecastBy.map((name) => choices[name])])];
  const box = part(view, "forecast");
  box.hidden = !forecast;
  if (!forecast) return;
  box.style.setProperty("--share", String(forecast.share));
  part(box, "basis").textContent = say(forecast.basis);
  part(box, "advice").textContent = forecast.advice ? say(forecast.advice) : "";
  setText(part(box, "chance"), forecast.chance);
}

/**
 * @param {HTMLElement} view
 * @param {string} game
 */
function bindEdition(view, game) {
  const draft = draftOf(game);
  const input = part(view, "edition");
  const redraw = () => {
    const current = /** @type {HTMLElement | null} */ (document.querySelector(`form[data-game="${game}"]`));
    if (current) refresh(current, game); // an answer can come after the screen was drawn anew
  };
  input.onchange = async () => {
    const before = { edition: draft.edition, choices: draft.choices };
    const edition = await pick(input);
    if (!edition) return;
    dismissPassing();
    useEdition(game, edition);
    redraw();
    scrollTo(0, 0);
    wordsOf(game, edition).catch((refusal) => {
      if (draft.edition !== edition) return;
      useEdition(game, before.edition);
      draft.choices = before.choices;
      keep(game);
      redraw();
      refuse(refusal.text);
    });
  };
  part(view, "edition-remove").onclick = () => {
    useEdition(game, null);
    redraw();
    view.querySelector("h1")?.focus();
  };
  askOnClick(part(view, "edition-share"), "share_edition", game, openShare);
  askOnClick(part(view, "sample"), "sample", game, saveFile);
}
