/** Starts Python behind the door, and talks to it. `shell/bridge.py` describes the messages. */
import { boot } from "../runtime/boot.js";
import { part } from "./words.js";

/**
 * @typedef {{stage: "download" | "start" | "draw", loaded: number, total: number}} Progress
 * @typedef {{kind: string, message: string}} Failure
 */

/** Python would not do what was asked, and says why. */
export class Refusal extends Error {
  /** @param {import("./words.js").Both} text */
  constructor(text) {
    super(text.en);
    this.text = text;
  }
}

/** @type {{ready: boolean, progress: Progress, failure?: Failure}} */
export const status = { ready: false, progress: { stage: "download", loaded: 0, total: 0 } };

/** @type {Map<number, {message: string, resolve: (answer: any) => void, reject: (refusal: Refusal) => void}>} */
const asked = new Map();
/** @type {Record<string, (news: any) => void>} */
const listeners = {};
let tickets = 0;

/** @param {string} detail */
function send(detail) {
  dispatchEvent(new CustomEvent("oddsboard:to-python", { detail }));
}

/**
 * A question that is asked before Python is ready waits for it, through any failure and retry.
 * @param {string} name
 * @param {object} given
 * @returns {Promise<any>}
 */
export function ask(name, given = {}) {
  return new Promise((resolve, reject) => {
    const ticket = ++tickets;
    const message = JSON.stringify({ ask: name, ticket, given });
    asked.set(ticket, { message, resolve, reject });
    if (status.ready) send(message);
  });
}

/** @param {typeof listeners} handlers By the name of what Python tells. */
export function listen(handlers) {
  Object.assign(listeners, handlers);
}

addEventListener("oddsboard:to-door", (event) => {
  const { tell, news, ticket, answer, refusal } = JSON.parse(/** @type {CustomEvent<string>} */ (event).detail);
  if (tell) return listeners[tell](news);
  const question = asked.get(ticket);
  asked.delete(ticket);
  if (refusal) question?.reject(new Refusal(refusal));
  else question?.resolve(answer);
});

/**
 * Start Python, or start it afresh.
 * @param {() => object} greeting What Python must know before any question.
 * @param {() => void} onStatus
 */
export async function start(greeting, onStatus) {
  const update = (/** @type {Partial<typeof status>} */ changes) => {
    Object.assign(status, changes);
    onStatus();
  };
  update({ ready: false, failure: undefined });
  try {
    await boot({
      target: part(document, "stage"),
      onProgress: (/** @type {Progress} */ progress) => update({ progress }),
      onCrash: (/** @type {Failure} */ { message }) => {
        asked.clear(); // or the question that ended Python would be put to it again
        update({ ready: false, failure: { kind: "crash", message } });
      },
    });
  } catch (error) {
    return update({ failure: /** @type {Failure} */ (error) });
  }
  send(JSON.stringify({ ask: "hello", ticket: 0, given: greeting() }));
  for (const { message } of asked.values()) send(message);
  update({ ready: true });
}
