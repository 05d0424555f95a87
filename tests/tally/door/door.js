import { boot } from "./runtime/boot.js";
import { offline } from "./runtime/offline.js";

const target = /** @type {HTMLElement} */ (document.getElementById("app"));
const alert = /** @type {HTMLElement} */ (document.querySelector("[role=alert]"));
/** @type {any} What the tests look at. */
const door = { start, progress: [], states: [] };
Object.assign(window, { door });

/** @param {any} error */
function show(error) {
  alert.textContent = `${error.kind}: ${error.message}`;
}

async function start() {
  alert.textContent = "";
  try {
    await boot({ target, onProgress: (/** @type {object} */ step) => door.progress.push(step), onCrash: show });
    door.booted = true;
    target.hidden = false;
    door.offline ??= offline({ onState: (/** @type {string} */ state) => door.states.push(state) });
  } catch (error) {
    show(error);
  }
}

await start();
