/** What the site asks of the device, and what it must say about one that keeps games or files to itself. */
import { notify } from "./notices.js";
import { read, write } from "./storage.js";
import { word } from "./words.js";

const IN_APP = /KAKAOTALK|NAVER\(inapp|DaumApps|Instagram|FBAN|FBAV|\bLine\/|; wv\)/;
/** A game or a lesson that nobody has touched for this long lets the screen sleep. */
const AWAKE_MS = 15 * 60_000;

/** A link to a game becomes the address of a saved game, which another browser does not have. */
const arrival = location.href;

/** Whether the site is inside a messenger's browser or another site's frame. */
export const isEmbedded = IN_APP.test(navigator.userAgent) || window.top !== window;

/**
 * An address that opens this one in the device's own browser.
 * @param {string} address
 */
function outside(address) {
  return /KAKAOTALK/.test(navigator.userAgent) ? `kakaotalk://web/openExternal?url=${encodeURIComponent(address)}` : address;
}

/** Say what does not work here. Only KakaoTalk and a frame have a way out that a page can offer. */
function warnIfEmbedded() {
  if (!isEmbedded) return;
  const framed = window.top !== window;
  const isSaved = /^#\/(game|replay|new)\b/.test(location.hash);
  const address = outside(isSaved ? arrival.replace(/#\/(game|replay|new)\b.*/, "") : location.href);
  const canLeave = framed || address.startsWith("kakaotalk:");
  notify("embedded", {
    text: word(framed ? "IN_A_FRAME" : canLeave ? "IN_AN_APP" : "IN_AN_APP_WITH_MENU"),
    lasting: true,
    link: canLeave ? { label: word("OPEN_IN_BROWSER"), address } : undefined,
    onClose: () => write("embedded", "told"),
  });
}

/** On iOS, Safari and the app on the home screen each have their own storage. */
export function storageNote() {
  const { standalone } = /** @type {{standalone?: boolean}} */ (navigator);
  if (standalone === undefined || !navigator.maxTouchPoints || isEmbedded) return undefined;
  return word(standalone ? "SAVES_STAY_IN_SAFARI" : "SAFARI_FORGETS");
}

let hasAsked = false;

/** Ask the browser not to clear the saves when space runs low. Firefox asks the user, so wait until there are some. */
export function keepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let lock;
let idle = 0;

function letSleep() {
  void lock?.then((held) => held?.release());
  lock = undefined;
}

/** Keep the screen on while a game or a lesson is shown or awaited: one can watch for minutes without a tap. */
export function stayAwake() {
  clearTimeout(idle);
  const isAtTheDoor = document.body.dataset.scene === "door" && !document.querySelector(".waiting, .lobby");
  if (document.hidden || isAtTheDoor) return letSleep();
  lock ??= navigator.wakeLock?.request("screen").catch(() => (lock = undefined));
  idle = window.setTimeout(letSleep, AWAKE_MS);
}

export function watchDevice() {
  if (read("embedded") === null) warnIfEmbedded();
  addEventListener("oddsboard:download", warnIfEmbedded);
  for (const kind of ["visibilitychange", "pointerup", "keydown"]) document.addEventListener(kind, stayAwake, true);
}
