/** A game's set-up screen. */
import { draftOf, hasCompany, keep, useEdition } from "./draft.js";
import { pick, saveFile } from "./files.js";
import { showForecast } from "./forecast.js";
import { dismissPassing, notify, refuse } from "./notices.js";
import { askOnClick, showEdition, wordsOf } from "./preview.js";
import { bindSeats, namesOf } from "./seats.js";
import { openShare } from "./share.js";
import { part, say, template, word } from "./words.js";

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
    const where = event.submitter?.getAttribute("value");
    const linked = where === "link";
    if (linked && !hasCompany(draft)) return inviteFriend(draft, seatPerson);
    const seats = namesOf(draft.seats).map((name, index) => ({ name, bot: draft.seats[index].bot }));
    const table = { game, seats, choices: chosen(view, linked), edition: draft.edition };
    if (where === "live") goLive(table);
    else start({ ...table, guided: draft.guided, linked });
  };
  refresh(view, game);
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
  const answers = choiceInputs(view).filter((input) => !input.disabled && (input.type === "checkbox" || input.checked));
  const answer = (/** @type {HTMLInputElement} */ input) =>
    byLink && input.dataset.byLink ? JSON.parse(input.dataset.byLink) : valueOf(input);
  return Object.fromEntries(answers.map((input) => [input.name, answer(input)]));
}

/**
 * The choices in a folded card that are not the usual ones.
 * @param {HTMLElement} card
 */
function changedInWords(card) {
  const changed = choiceInputs(card).filter((input) => input.checked && !input.defaultChecked);
  return changed.map((input) => (input.parentElement?.querySelector("strong") ?? input.parentElement)?.textContent).join(" · ");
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
  part(view, "more-line").textContent = changedInWords(part(view, "more")) || say(word("AS_USUAL"));
  showForecast(view, game, chosen(view));
  showEdition(view, game);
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
