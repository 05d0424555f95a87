/** What has been chosen on a set-up screen. It needs no Python, and is there again at the next visit. */
import { read, readJson, write } from "./storage.js";
import { facts } from "./words.js";

/**
 * @typedef {import("./words.js").Seat} Seat
 * @typedef {object} Draft
 * @property {Seat[]} seats
 * @property {Record<string, unknown>} choices Only those that were changed.
 * @property {boolean} guided
 * @property {import("./files.js").Picked | null} edition
 */

/** @type {Map<string, Draft>} */
const drafts = new Map();

/** @param {string} game */
export function draftOf(game) {
  const draft = drafts.get(game) ?? restore(game);
  drafts.set(game, draft);
  return draft;
}

/**
 * @param {string} game
 * @returns {Draft}
 */
function restore(game) {
  const { seats, fewest, most } = facts.games[game];
  const kept = readJson(`table/${game}`);
  const edition = readJson(`edition/${game}`);
  const fits = Array.isArray(kept?.seats) && kept.seats.length >= fewest && kept.seats.length <= most;
  return {
    seats: (fits ? kept.seats : seats).map((/** @type {Seat} */ seat) => ({
      name: String(seat?.name ?? ""),
      bot: seat?.bot ? String(seat.bot) : null,
    })),
    choices: { ...kept?.choices },
    guided: read(`played/${game}`) === null && kept?.guided !== false,
    edition: typeof edition?.name === "string" ? edition : null,
  };
}

/** @param {string} game */
export function keep(game) {
  write(`table/${game}`, JSON.stringify({ ...draftOf(game), edition: undefined }));
}

/**
 * Play this edition from now on, as it was written: variants that were chosen before would change it.
 * @param {string} game
 * @param {Draft["edition"]} edition Null is the built-in one.
 */
export function useEdition(game, edition) {
  const draft = Object.assign(draftOf(game), { edition });
  const isOption = (/** @type {[string, unknown]} */ [name]) => facts.games[game].options.includes(name);
  if (edition) draft.choices = Object.fromEntries(Object.entries(draft.choices).filter(isOption));
  write(`edition/${game}`, edition && JSON.stringify(edition));
  keep(game);
}

/**
 * The table that the set-up screen would start, whoever sits there.
 * @param {string} game
 */
export function tableOf(game) {
  const { choices, edition } = draftOf(game);
  return { game, choices, edition };
}

/**
 * Note that a game of this kind has been played. The guide is offered only until then.
 * @param {string} game
 */
export function markPlayed(game) {
  draftOf(game).guided = false;
  write(`played/${game}`, "yes");
}

/**
 * Whether two or more people play, as play by link needs.
 * @param {Draft} draft
 */
export function hasCompany(draft) {
  return draft.seats.filter((seat) => !seat.bot).length > 1;
}
