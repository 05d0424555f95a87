/** Files that go in and out of the page. */
import { ask, Refusal } from "./python.js";
import { facts, word } from "./words.js";

/** @typedef {{name: string, data: string}} Picked A file, with its bytes in base 64 for Python to decode. */

/**
 * Python refuses what is over the limit, so one byte more than that is all it needs.
 * @param {File} file
 * @returns {Promise<Picked>}
 */
export function pick(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve({ name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    reader.onerror = () => reject(new Refusal(word("FILE_UNREADABLE")));
    reader.readAsDataURL(file.slice(0, facts.largestFile + 1));
  });
}

/**
 * Why Python would not take this as an edition of that game, if it would not.
 * @param {string} game
 * @param {Picked} edition
 * @returns {Promise<import("./words.js").Both | undefined>}
 */
export function faultIn(game, edition) {
  return ask("check_edition", { game, edition }).then(
    () => undefined,
    (/** @type {Refusal} */ refusal) => refusal.text,
  );
}

/**
 * @param {string} game
 * @param {string} save
 */
export function download(game, save) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([save], { type: "application/json" }));
  link.download = `${game}-${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
