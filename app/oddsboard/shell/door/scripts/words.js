/** What the build put into the page: its words, its templates in both languages, and facts about the games. */
import { settings } from "./settings.js";

/**
 * @typedef {{en: string, ko: string}} Both
 * @typedef {{name: string, bot: string | null}} Seat
 * @typedef {object} Doom The chance that everyone loses, at one table.
 * @property {string} chance
 * @property {Both} basis
 * @property {Both | null} advice
 * @property {number} share
 *
 * @typedef {{minutes: number[], doom: Doom | null}} Forecast A game's length goes by the number of people.
 *
 * @typedef {object} GameFacts
 * @property {Both} title
 * @property {Seat[]} seats The table that the set-up screen begins with.
 * @property {number} fewest
 * @property {number} most
 * @property {Record<string, unknown>} defaults Each choice's first value.
 * @property {string[]} options The choices that leave the edition as it is.
 * @property {string[]} forecastBy The choices that a forecast depends on.
 * @property {Record<string, Forecast>} forecasts By the number of seats and the values of those choices.
 */

/**
 * @type {{words: Record<string, Both>, games: Record<string, GameFacts>, cast: Both[], daily: string[], classroom: string[], largestFile: number,
 *   editions: {route: string, game: string, edition: import("./files.js").Picked}[], lessons: Record<string, string>, notebooks: boolean, live: boolean}}
 */
export const facts = JSON.parse(document.getElementById("facts")?.textContent ?? "");

/**
 * @param {Both | undefined} both
 * @returns {string}
 */
export function say(both) {
  return String(both?.[settings.language] ?? "");
}

/**
 * A word of the catalogue, with its blanks filled.
 * @param {string} name
 * @param {Record<string, string | number>} values
 * @returns {Both}
 */
export function word(name, values = {}) {
  const fill = (/** @type {string} */ pattern) => pattern.replace(/\{(\w+)\}/g, (_, blank) => String(values[blank]));
  return { en: fill(facts.words[name].en), ko: fill(facts.words[name].ko) };
}

/** @param {string} [heading] What the screen is called. */
export function nameTab(heading) {
  document.title = [heading, say(word("NAME"))].filter(Boolean).join(" · ");
}

/** @param {string} name */
export function hasTemplate(name) {
  return document.getElementById(`${settings.language}:${name}`) !== null;
}

/**
 * A fresh copy of a template, in the reader's language.
 * @param {string} name
 */
export function template(name) {
  const { content } = /** @type {HTMLTemplateElement} */ (document.getElementById(`${settings.language}:${name}`));
  return /** @type {HTMLElement} */ (document.importNode(content, true).firstElementChild);
}

/**
 * Change an element's text only if it differs, since a live region repeats any write.
 * @param {HTMLElement} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

/**
 * The element that a template marks with `data-part`.
 * @param {ParentNode} within
 * @param {string} name
 * @returns {any}
 */
export function part(within, name) {
  return within.querySelector(`[data-part="${name}"]`);
}
