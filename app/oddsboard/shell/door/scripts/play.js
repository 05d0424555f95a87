/** The game on the stage: its autosave, and what its menu asks of the door. */
import { download, saveFile } from "./files.js";
import { entryOf, fileOf, GAMES, put, Slot } from "./library.js";
import { dismiss, notify } from "./notices.js";
import { ask, listen, Refusal } from "./python.js";
import { openShare } from "./share.js";
import { onOtherTab } from "./storage.js";
import { keepScore } from "./today.js";
import { word } from "./words.js";

/**
 * @typedef {import("./library.js").Entry} Entry
 * @typedef {object} Stagehand What a game needs from the router.
 * @property {(route: string) => void} rename The game on the stage has a new address.
 * @property {() => void} reopen
 */

/** @type {Map<number, Slot>} By number. A game that is being left can still have a last move on its way. */
const slots = new Map();
let lastSlot = 0;

/**
 * Put a saved game on the stage.
 * @param {string} id
 * @param {number | undefined} start The step from which the screen plays the past forward.
 * @param {boolean} replay Whether it does so with the replay bar open.
 * @returns {Promise<import("./words.js").Both>} Its title.
 */
export async function sitDown(id, start, replay) {
  const entry = entryOf(id);
  if (!entry) throw new Refusal(word("NO_SUCH_SAVE"));
  const mine = ++lastSlot;
  slots.set(mine, new Slot(id, entry));
  try {
    const { note, title } = await ask("play", { slot: mine, entry, start: start ?? null, replay });
    for (const earlier of slots.keys()) if (earlier < mine) slots.delete(earlier);
    if (note) notify("game", { text: note });
    return title;
  } catch (refusal) {
    slots.delete(mine);
    throw refusal;
  }
}

export async function standUp() {
  const last = lastSlot;
  await ask("leave");
  for (const earlier of slots.keys()) if (earlier <= last) slots.delete(earlier);
}

/** @param {Stagehand} stagehand */
export function serveGames({ rename, reopen }) {
  const current = () => [...slots.values()].at(-1);

  /**
   * @param {Slot} slot
   * @param {Entry} entry
   */
  function save(slot, entry) {
    const copied = slot.save(entry);
    keepScore(slot.id, entry);
    if (slot === current()) rename(`game/${slot.id}`);
    if (copied) notify("tabs", { text: word("KEPT_AS_COPY") });
  }

  /** @param {number | null} [seat] In play by link, whose file it is to be. */
  function exportGame(seat) {
    const entry = current()?.entry;
    if (entry) download(entry.game, fileOf(entry, seat ?? entry.seat));
  }

  /** @param {number} seat The one that stays at this device. The saved game is the same one, so it keeps its id. */
  async function goByLink(seat) {
    const slot = current();
    if (!slot) return;
    slots.clear(); // what the old screen still plays must not be saved over it
    const { entry } = await ask("go_by_link", { entry: slot.entry, seat });
    put(slot.id, entry, slot.stamp);
    reopen();
  }

  // The note about a game lies over its seats, so it goes as play begins.
  document.querySelector(".stage")?.addEventListener("click", () => dismiss("game"));

  listen({
    save({ slot: number, entry }) {
      const slot = slots.get(number);
      if (slot) save(slot, entry);
    },
    export: () => exportGame(),
    file: ({ file }) => saveFile(file),
    share: (offer) => openShare(offer, { onExport: () => exportGame(offer.game?.seat), onSeat: goByLink }),
  });

  onOtherTab((key) => {
    const slot = current();
    const theirs = slot && key === GAMES + slot.id ? entryOf(slot.id) : undefined;
    if (!slot || !theirs) return;
    const standing = slot.compare(theirs);
    if (standing === "crossed") save(slot, slot.entry);
    else if (standing === "same") dismiss("tabs");
    else notify("tabs", { text: word("WENT_ON_ELSEWHERE"), action: { label: word("CATCH_UP"), run: reopen } });
  });
}
