/** What a set-up screen, a link or a file has brought: where it is kept, and who may open it. */
import { markPlayed, useEdition } from "./draft.js";
import { add, entryOf, ids, put, seatPlayedHere } from "./library.js";
import { ask } from "./python.js";
import { beginDay, gameOn } from "./today.js";
import { part, say, template } from "./words.js";

/**
 * @typedef {import("./words.js").Both} Both
 * @typedef {object} Arrival A game.
 * @property {import("./library.js").Entry} entry
 * @property {number} [start] In play by link, how many steps its seat has seen.
 * @property {{question: Both, yes: Both}} [claim] What to ask before that seat is taken.
 * @typedef {{game: string, edition: import("./files.js").Picked}} Edition
 */

/**
 * A browser that has a seat in a game keeps it, whoever a link was meant for, and is asked nothing.
 * @param {Arrival | Edition} arrival
 * @returns {Promise<Arrival | Edition>}
 */
export async function inOwnSeat(arrival) {
  if (!("start" in arrival)) return arrival;
  const seat = seatPlayedHere(arrival.entry);
  return seat === undefined ? arrival : ask("take_turn", { entry: arrival.entry, seat });
}

/**
 * @param {Arrival} arrival
 * @param {() => void} onYes
 */
export function claimView({ entry, claim }, onYes) {
  const view = template("claim");
  part(view, "about").textContent = [entry.title, entry.players].map(say).join(" · ");
  part(view, "question").textContent = part(view, "question").dataset.title = say(claim?.question);
  Object.assign(part(view, "yes"), { textContent: say(claim?.yes), onclick: onYes });
  return view;
}

/**
 * Store what has come.
 * @param {Arrival | Edition} arrival
 * @returns {{route: string, start?: number}} Where it is, and the step from which to show what is new in it.
 */
export function takeIn(arrival) {
  if ("edition" in arrival) {
    useEdition(arrival.game, arrival.edition);
    return { route: arrival.game };
  }
  const { entry, start } = arrival;
  const id = entry.deal ? takeInContest(entry) : add(entry, start !== undefined);
  const isLatest = entryOf(id)?.save === entry.save;
  markPlayed(entry.game);
  return { route: `game/${id}`, start: isLatest ? start : undefined };
}

/**
 * A challenge on a deal that has been begun here is set beside that game. So an answer finds the game that it answers.
 * @param {import("./library.js").Entry} entry
 */
function takeInContest(entry) {
  const { deal, day, rival } = entry;
  for (const id of rival ? ids() : []) {
    const own = entryOf(id);
    if (!own || own.deal !== deal || own.retry) continue;
    if (own.save !== rival) put(id, { ...own, rival }, own.stamp);
    return id;
  }
  return day && gameOn(day) === entry.game ? beginDay(entry, day, add) : add(entry);
}
