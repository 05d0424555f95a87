/** The dialog that hands a game to someone else. */
import { isEmbedded } from "./device.js";
import { part, say, template, word } from "./words.js";

/**
 * @typedef {import("./words.js").Both} Both
 * @typedef {object} Offer
 * @property {Both} title
 * @property {Both} about
 * @property {Both} message What goes with the link to a messenger.
 * @property {string} address
 * @property {Both | null} qr The QR code's markup, made by Python from the address alone.
 * @property {{seat: number | null, people: {seat: number, label: Both}[]}} [game] If the link holds a whole game: in play
 *   by link the seat that it is for, and otherwise who could play on by link from this device.
 */

/**
 * @param {Offer} offer
 * @param {{onExport: () => void, onSeat: (seat: number) => void}} [actions] For a whole game.
 */
export function openShare({ title, about, message, address, qr, game }, actions) {
  closeShare();
  const dialog = /** @type {HTMLDialogElement} */ (template("share"));
  part(dialog, "title").textContent = say(title);
  part(dialog, "about").textContent = say(about);
  if (qr) part(dialog, "qr").innerHTML = say(qr);
  const field = Object.assign(part(dialog, "address"), { value: address });
  field.onfocus = () => field.select();
  const tell = (/** @type {string} */ name) => (part(dialog, "copied").textContent = say(word(name)));
  const copyLink = async () => tell((await copy(field)) ? "COPIED" : "COPY_BY_HAND");
  part(dialog, "copy").onclick = copyLink;
  part(dialog, "send").hidden = !("share" in navigator);
  // A frame or an app's browser may refuse to share. An AbortError is only the sender's change of mind.
  part(dialog, "send").onclick = () =>
    navigator.share({ text: say(message), url: address }).catch((error) => void (error.name === "AbortError" || copyLink()));
  part(dialog, "export").onclick = () => {
    actions?.onExport();
    if (isEmbedded) tell("NO_FILE_HERE");
  };
  part(dialog, "export").hidden = part(dialog, "secrets").hidden = !game;
  const people = game?.people ?? [];
  part(dialog, "by-link").hidden = people.length === 0;
  part(dialog, "people").append(
    ...people.map(({ seat, label }) =>
      Object.assign(document.createElement("button"), { textContent: say(label), onclick: () => actions?.onSeat(seat) }),
    ),
  );
  part(dialog, "close").onclick = () => dialog.close();
  dialog.onclick = ({ target }) => target === dialog && dialog.close();
  dialog.onkeydown = (event) => event.stopPropagation(); // the game behind it has keys of its own
  dialog.oncancel = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  dialog.dispatchEvent(new Event("oddsboard:dialog", { bubbles: true }));
}

export function closeShare() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.share"))?.close();
}

/**
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>}
 */
export async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.select(); // plain HTTP has no `navigator.clipboard`
    return document.execCommand("copy");
  }
}
