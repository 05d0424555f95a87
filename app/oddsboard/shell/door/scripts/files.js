/** Files that go in and out of the page. */
import { notify, refuse } from "./notices.js";
import { facts, word } from "./words.js";

/** @typedef {{name: string, text?: string, data?: string}} Picked A file, with its text or else its bytes in base 64 for Python to decode. */

/**
 * Take the file that was chosen in an input. Python refuses what is over the limit, so it needs only one byte more.
 * @param {HTMLInputElement} input
 * @returns {Promise<Picked | undefined>}
 */
export function pick(input) {
  const file = input.files?.[0];
  return new Promise((resolve) => {
    if (!file) return resolve(undefined);
    const reader = new FileReader();
    reader.onloadend = () => {
      input.value = ""; // so that the same file, once mended, can be chosen again
      if (reader.error) refuse(word("FILE_UNREADABLE"));
      resolve(reader.error ? undefined : { name: file.name, data: String(reader.result).split(",")[1] ?? "" });
    };
    reader.readAsDataURL(file.slice(0, facts.largestFile + 1));
  });
}

/** @param {{name: string, text: string, type: string}} file One that Python has made. */
export function saveFile({ name, text, type }) {
  saveAs(name, text, type);
  notify("file", { text: word("FILE_SAVED", { name }) });
}

/**
 * @param {string} game
 * @param {string} save
 */
export function download(game, save) {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString();
  saveAs(`${game}-${local.slice(0, 10)}-${local.slice(11, 16).replace(":", "")}.json`, save, "application/json");
}

/**
 * Hand a picture to the device's share sheet, or else save it. Messengers take no SVG, so it goes as a PNG.
 * @param {HTMLImageElement} picture
 * @param {string} name
 */
export async function sharePicture(picture, name) {
  await picture.decode();
  const size = { width: picture.naturalWidth * 3, height: picture.naturalHeight * 3 };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d")?.drawImage(picture, 0, 0, size.width, size.height);
  /** @type {Blob | null} */
  const png = await new Promise((resolve) => canvas.toBlob(resolve));
  const files = [new File([png ?? ""], name, { type: "image/png" })];
  const save = () => saveAs(name, files[0], files[0].type);
  if (!navigator.canShare?.({ files })) return save();
  await navigator.share({ files }).catch((refusal) => refusal.name === "AbortError" || save());
}

/**
 * @param {string} name
 * @param {BlobPart} text
 * @param {string} type
 */
function saveAs(name, text, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  dispatchEvent(new Event("oddsboard:download"));
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
