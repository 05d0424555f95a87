/** Starts the app: Python in a worker, and its Panel document on the page. */
import { lacksModels, LinkedDocument, loadBokeh } from "./bokeh.js";
import { BootError, download, messageOf, scriptAddress } from "./download.js";
import { release } from "./release.js";

/**
 * @typedef {import("./download.js").Download} Download
 * @typedef {object} Release What one build is made of.
 * @property {string} version
 * @property {string} entry
 * @property {Download} scripts The part of BokehJS that custom components need.
 * @property {Download} models The rest of it: plots, and Panel's own widgets.
 * @property {boolean} needsModels Whether the first screen has any of those.
 * @property {Record<string, Download>} openings The top layer of the snapshot, for each kind of first visit.
 * @property {Record<"wasm" | "snapshot" | "imports" | "loader" | "core" | "gunzip" | "unxz" | "index" | "files", Download>} python
 *
 * @typedef {{stage: "download" | "start" | "draw", loaded: number, total: number}} Progress
 * @typedef {object} Options
 * @property {HTMLElement} target
 * @property {(progress: Progress) => void} [onProgress]
 * @property {(error: BootError) => void} [onCrash] Python has ended, after a good start.
 */

const REPORT_EVERY_MS = 100;

/** @type {Run | undefined} */
let current;
let hasBokeh = false;
/** @type {Promise<ArrayBuffer> | undefined} */
let models;
/** @type {string | undefined} */
let preferred;
let onComplete = () => {};

/**
 * Resolves once the worker has fetched the rest of Python's files.
 * @type {Promise<void>}
 */
export const complete = new Promise((resolve) => (onComplete = resolve));

/**
 * Resolves once the app is drawn in `target`, which may be hidden. Call it again to start afresh.
 * @param {Options} options
 */
export async function boot(options) {
  dispatchEvent(new Event("site:boot")); // for the guard that the build puts into the page
  for (const need of ["WebAssembly", "Worker", "DecompressionStream"]) {
    if (!(need in window)) throw new BootError("browser", `no ${need}`);
  }
  current?.remove();
  const { worker, missed } = takeWorker();
  current = new Run(options, worker);
  await current.start(missed);
}

/**
 * Say which of `Site.openings` the visitor is heading for. Its code then comes first, and the others' last.
 * @param {string} opening
 */
export function prefer(opening) {
  if (opening === preferred || !Object.hasOwn(release.openings, opening)) return;
  preferred = opening;
  current?.prefer();
}

/** @param {(bytes: number) => void} onBytes */
function fetchModels(onBytes = () => {}) {
  if (!models) (models = download(release.models, onBytes)).catch(() => (models = undefined)); // to try again
  return models;
}

/**
 * The worker that `early-worker.html` started, with the events that nobody has handled yet; or else a new one.
 * @returns {{worker: Worker, missed: Event[]}}
 */
function takeWorker() {
  const early = Reflect.get(window, "earlyWorker");
  Reflect.deleteProperty(window, "earlyWorker");
  return early ?? { worker: new Worker(new URL("worker.js", import.meta.url), { type: "module" }), missed: [] };
}

/** One life of the worker. */
class Run {
  #worker;
  #hasStopped = false;
  #needsModels = release.needsModels && !models;
  /** @type {number | undefined} The size of the top layer, once the worker has settled on one or on none. */
  #openingBytes;
  #loaded = 0;
  #reportedAt = 0;
  /** @type {LinkedDocument | undefined} */
  #document;
  /** @type {((error: BootError) => void) | undefined} */
  #onFailure;

  /**
   * @param {Options} options
   * @param {Worker} worker
   */
  constructor(options, worker) {
    this.#worker = worker;
    this.options = options;
  }

  /**
   * @param {Event[]} missed
   * @returns {Promise<void>}
   */
  start(missed) {
    return new Promise((resolve, reject) => {
      this.#onFailure = reject;
      /** @type {Promise<unknown>} Python's messages wait here, in order, until there is a document for them. */
      let inbox = Promise.resolve();
      this.#worker.onerror = (event) => this.#fail(new BootError(event.message ? "python" : "download", event.message || "worker.js"));
      this.#worker.onmessage = ({ data }) => {
        if (data.type === "bytes") this.#count(data.bytes);
        else if (data.type === "scripts") inbox = this.#runScripts(data.code).catch((error) => this.#fail(error));
        else if (data.type === "opening") this.#settle(data.bytes);
        else if (data.type === "quiet") void fetchModels();
        else if (data.type === "complete") void Promise.allSettled([models]).then(onComplete);
        else if (data.type === "failure") this.#fail(new BootError(data.kind, data.message));
        else if (data.type === "started") inbox = inbox.then(() => this.#finish(resolve));
        else inbox = inbox.then(() => this.#receive(data.json)).catch(console.error);
      };
      if (this.#needsModels) void fetchModels((bytes) => this.#count(bytes));
      this.#report("download");
      // By then the script that called `boot` has run to its end, and has said what it prefers.
      queueMicrotask(() => {
        this.#worker.postMessage({ type: "hello", version: release.version, opening: preferred, address: location.href });
        for (const event of missed) Reflect.get(this.#worker, `on${event.type}`)(event);
      });
    });
  }

  prefer() {
    this.#worker.postMessage({ type: "prefer", opening: preferred });
  }

  get #total() {
    const files = [release.scripts, ...Object.values(release.python), ...(this.#needsModels ? [release.models] : [])];
    return files.reduce((sum, file) => sum + file.bytes, this.#openingBytes ?? release.openings[preferred ?? ""]?.bytes ?? 0);
  }

  remove() {
    this.#stop();
    this.#document?.remove();
  }

  /** @param {ArrayBuffer} code */
  async #runScripts(code) {
    if (!hasBokeh) await loadBokeh([scriptAddress(code)]);
    hasBokeh = true;
    if (this.#needsModels) await loadBokeh([scriptAddress(await fetchModels())]);
  }

  /** @param {string} json */
  async #receive(json) {
    try {
      if (!this.#hasStopped && lacksModels(json)) await loadBokeh([scriptAddress(await fetchModels())]);
    } catch (error) {
      this.#fail(error); // no later change would fit the document
    }
    if (this.#hasStopped) return;
    if (this.#document) return this.#document.receive(json);
    try {
      this.#document = new LinkedDocument(json, (patch) => this.#worker.postMessage({ type: "patch", json: patch }));
      await this.#document.draw(this.options.target);
    } catch (error) {
      this.#fail(error);
    }
  }

  /**
   * Python has started, and its document is drawn.
   * @param {() => void} onReady
   */
  #finish(onReady) {
    if (this.#hasStopped) return;
    this.#report("draw");
    this.#worker.postMessage({ type: "drawn" });
    this.#onFailure = this.options.onCrash;
    onReady();
  }

  /** @param {number} bytes */
  #settle(bytes) {
    this.#openingBytes = bytes;
    this.#count(0);
  }

  /** @param {number} bytes */
  #count(bytes) {
    this.#loaded += bytes;
    if (this.#loaded >= this.#total) this.#report("start");
    else if (performance.now() - this.#reportedAt > REPORT_EVERY_MS) this.#report("download");
  }

  /** @param {Progress["stage"]} stage */
  #report(stage) {
    this.#reportedAt = performance.now();
    if (!this.#hasStopped) this.options.onProgress?.({ stage, loaded: this.#loaded, total: this.#total });
  }

  /** @param {unknown} error */
  #fail(error) {
    if (this.#hasStopped) return;
    this.#stop();
    this.#onFailure?.(error instanceof BootError ? error : new BootError("python", messageOf(error)));
  }

  #stop() {
    this.#hasStopped = true;
    this.#worker.terminate();
  }
}
