/** The page is built for the built-in edition and the usual choices. For any other table, Python gives the words. */
import { draftOf, tableOf } from "./draft.js";
import { saveFile } from "./files.js";
import { dismiss, notify, refuse } from "./notices.js";
import { ask } from "./python.js";
import { facts, nameTab, part, say, template, word } from "./words.js";

/**
 * @typedef {import("./words.js").Both} Both
 * @typedef {{title: Both, choices: Record<string, {texts: Both[], set: boolean}>}} ChoiceWords
 */

/** @type {WeakMap<import("./files.js").Picked, Promise<ChoiceWords>>} */
const choiceWords = new WeakMap();

/**
 * The rules of the table that the set-up screen would start.
 * @param {string} game
 */
export function rulesView(game) {
  const view = template(`${game}/rules`);
  const { choices, edition } = draftOf(game);
  const { defaults } = facts.games[game];
  askOnClick(part(view, "print"), "printable", game, saveFile);
  if (edition) wordsOf(game, edition).then(({ title }) => setTitle(view, word("RULES_OF", { title: say(title) })), () => {});
  if (!edition && Object.keys(defaults).every((name) => (choices[name] ?? defaults[name]) === defaults[name])) return view;
  const note = part(view, "whose");
  note.textContent = say(word("RULES_TO_COME"));
  ask("rulebook", tableOf(game)).then(
    (/** @type {Both} */ markup) => {
      part(view, "rulebook").innerHTML = say(markup);
      note.textContent = say(edition ? word("RULES_OF_EDITION", { name: edition.name }) : word("RULES_AS_CHOSEN"));
    },
    (/** @type {import("./python.js").Refusal} */ refusal) => refuse(refusal.text),
  );
  return view;
}

/**
 * Have a button ask Python for something about the table that is being set up.
 * @param {HTMLButtonElement} button
 * @param {string} question
 * @param {string} game
 * @param {(answer: any) => void} use
 */
export function askOnClick(button, question, game, use) {
  button.onclick = async () => {
    if (button.getAttribute("aria-busy") === "true") return;
    button.setAttribute("aria-busy", "true");
    notify("coming", { text: word("COMING") });
    await ask(question, tableOf(game)).then(use, (refusal) => refuse(refusal.text));
    dismiss("coming");
    button.setAttribute("aria-busy", "false");
  };
}

/**
 * An edition's title, and what the choices say with it. Python refuses a faulty one.
 * @param {string} game
 * @param {import("./files.js").Picked} edition
 */
export function wordsOf(game, edition) {
  const words = choiceWords.get(edition) ?? ask("choices", { game, edition });
  choiceWords.set(edition, words);
  return words;
}

/**
 * @param {HTMLElement} view
 * @param {Both} title
 */
function setTitle(view, title) {
  const heading = /** @type {HTMLElement} */ (view.querySelector("h1"));
  heading.textContent = heading.dataset.title = say(title);
  if (view.isConnected) nameTab(say(title));
}

/**
 * Make a set-up screen's choices speak of its edition. One that the edition has made is ticked and locked.
 * @param {HTMLElement} view
 * @param {string} game
 */
export async function showEdition(view, game) {
  const { edition } = draftOf(game);
  const answer = edition && (await wordsOf(game, edition).catch(() => null)); // Start says why
  if (draftOf(game).edition !== edition) return;
  const own = answer?.choices;
  setTitle(view, answer?.title ?? facts.games[game].title);
  const usual = template(`${game}/setup`);
  for (const name of Object.keys(facts.games[game].defaults)) {
    const textsIn = (/** @type {HTMLElement} */ form) => [...form.querySelectorAll(`[data-text-of="${name}"]`)];
    const texts = own?.[name].texts.map(say) ?? textsIn(usual).map((element) => element.textContent);
    const isSet = own?.[name].set ?? false;
    if (isSet) texts.push(`${texts.pop()} ${say(word("SET_BY_EDITION"))}`);
    textsIn(view).forEach((element, place) => (element.textContent = texts[place]));
    for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (view.querySelectorAll(`[name="${name}"]`))) {
      input.disabled = isSet;
      if (isSet) input.checked = input.value !== "false";
    }
  }
}
