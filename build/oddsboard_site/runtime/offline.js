/** Keeps the site for offline use, and says when a newer version waits. It never switches version by itself. */
import { release } from "./release.js";

/** @typedef {"saving" | "ready" | "update" | "unavailable"} State */

const ROOT = new URL("..", import.meta.url);
const CHECK_EVERY_MS = 60 * 60 * 1000;

/**
 * @param {ServiceWorker} worker
 * @param {object} question
 * @returns {Promise<any>}
 */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @returns {Promise<State>}
 */
async function stateOf({ active, waiting, installing }) {
  if (!active) return installing || waiting ? "saving" : "unavailable";
  return ask(waiting ?? active, { type: "state", version: release.version });
}

/** @returns {Promise<ServiceWorkerRegistration | undefined>} nothing on plain HTTP, or where it is blocked */
async function register() {
  try {
    return await navigator.serviceWorker.register(new URL("sw.js", ROOT), { updateViaCache: "none" });
  } catch {
    const kept = await navigator.serviceWorker?.getRegistration(ROOT).catch(() => undefined);
    return kept?.scope === ROOT.href ? kept : undefined;
  }
}

/**
 * @param {(state: State) => void} onState
 * @returns {Promise<ServiceWorkerRegistration | undefined>}
 */
async function watch(onState) {
  let registration = await register();
  /** @type {State | undefined} */
  let shown;
  let latest = 0;
  const report = async () => {
    const turn = ++latest;
    const state = registration ? await stateOf(registration) : "unavailable";
    if (turn === latest && state !== shown) onState((shown = state));
  };
  const follow = () => {
    if (!registration) return report();
    registration.onupdatefound = follow;
    for (const worker of [registration.installing, registration.waiting, registration.active]) {
      if (worker) worker.onstatechange = report;
    }
    return report();
  };
  const check = async () => {
    registration = await register(); // a first attempt that the line cut short goes on from where it was
    await registration?.update().catch(() => undefined);
    await follow();
  };
  addEventListener("online", check);
  setInterval(check, CHECK_EVERY_MS);
  await follow();
  return registration;
}

/**
 * Call this once the app is up: it downloads the rest of the site.
 * @param {{onState: (state: State) => void}} options
 * @returns {{update: () => Promise<boolean>}} `update` switches to the waiting version and reloads the page.
 *   While another tab has the site open it does nothing, and resolves to false.
 */
export function offline({ onState }) {
  const watching = watch(onState);
  return {
    async update() {
      await watching;
      const waiting = (await register())?.waiting;
      if (waiting) {
        const active = new Promise((resolve) =>
          waiting.addEventListener("statechange", () => waiting.state === "activated" && resolve(true)),
        );
        if (!(await ask(waiting, { type: "take-over" }))) return false;
        await active;
      }
      location.reload();
      return true;
    },
  };
}
