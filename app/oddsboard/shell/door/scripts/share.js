/** The dialog that hands a game to someone else. */
import { isEmbedded } from "./device.js";
import { sharePicture } from "./files.js";
import { part, say, template, word } from "./words.js";

/**
 * @typedef {import("./words.js").Both} Both
 * @typedef {object} Offer
 * @property {Both} title
 * @property {Both} about
 * @property {Both} message What goes with the link to a messenger.
 * @property {string} address
 * @property {Both | null} [qr] The QR code's markup, made by Python from the address alone.
 * @property {Both} [picture] A result as an SVG file. Its message is then shown, and copied with the link.
 * @property {{seat: number | null, people: {seat: number, label: Both}[]}} [game] If the link holds a whole game: in play
 *   by link the seat that it is for, and otherwise who could play on by link from this device.
 */

/**
 * @param {Offer} offer
 * @param {{onExport: () => void, onSeat: (seat: number) => void}} [actions] For a whole game.
 */
export function openShare({ title, about, message, address, qr, picture, game }, actions) {
  closeShare();
  const dialog = /** @type {HTMLDialogElement} */ (template("share"));
  part(dialog, "title").textContent = say(title);
  part(dialog, "about").textContent = say(about);
  if (qr) part(dialog, "qr").innerHTML = say(qr);
  part(dialog, "qr").hidden = Boolean(picture);
  if (picture) showResult(dialog, say(picture), say(message));
  else for (const name of ["picture", "message", "send-picture"]) part(dialog, name).remove();
  const field = Object.assign(part(dialog, "address"), { value: address });
  field.onfocus = () => field.select();
  const tell = (/** @type {string} */ name) => (part(dialog, "copied").textContent = say(word(name)));
  const copyLink = async () => tell((await copy(field, picture ? `${say(message)}\n${address}` : address)) ? "COPIED" : "COPY_BY_HAND");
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

/**
 * @param {HTMLElement} dialog
 * @param {string} svg
 * @param {string} message
 */
function showResult(dialog, svg, message) {
  const picture = Object.assign(part(dialog, "picture"), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  part(dialog, "message").textContent = message;
  part(dialog, "copies").textContent = say(word("COPY_RESULT"));
  part(dialog, "send-picture").onclick = () => sharePicture(picture, "oddsboard.png");
}

export function closeShare() {
  /** @type {HTMLDialogElement | null} */ (document.querySelector("dialog.share"))?.close();
}

/**
 * @param {HTMLInputElement} field
 * @param {string} text What to copy in place of the field's value, where the browser allows that.
 * @returns {Promise<boolean>}
 */
export async function copy(field, text = field.value) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    field.select(); // plain HTTP has no `navigator.clipboard`
    return document.execCommand("copy");
  }
}
