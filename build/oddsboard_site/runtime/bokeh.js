/** The page's side of BokehJS: loads its scripts, and draws a document that Python keeps up to date. */
import { BootError } from "./download.js";

/** @type {any} */
const page = window;
const TIDY_AFTER_MS = 1000;
/** How a message names the class of a model, and how it defines one. Inside a text, the quotes are escaped. */
const CLASS_NAMED = /"(?:type": "object", "name|extends": \{"id|Ref", \{"id)": "([^"]+)"/g;
const CLASS_DEFINED = /"type": "model", "name": "([^"]+)"/g;

/** @type {Set<string>} */
const defined = new Set();

/**
 * Run scripts of BokehJS, in order. The first brings `Bokeh`, and Panel's brings `Bokeh.Panel` and every model.
 * @param {string[]} addresses
 */
export async function loadBokeh(addresses) {
  // Panel asks a polyfill for this; every browser that can run Pyodide imports modules by itself.
  page.importShim ??= Object.assign((/** @type {string} */ url) => import(url), { addImportMap() {} });
  await Promise.all(
    addresses.map(
      (src) =>
        new Promise((onload, reject) => {
          const onerror = () => reject(new BootError("download", src));
          document.head.append(Object.assign(document.createElement("script"), { src, async: false, onload, onerror }));
        }),
    ),
  );
  if (!page.Bokeh?.Models["panel.models.esm.ReactiveESM"]) throw new BootError("browser", "BokehJS did not start");
  page.Bokeh.set_log_level("warn");
}

/**
 * Whether a message from Python names a model that BokehJS has yet to load.
 * @param {string} json
 */
export function lacksModels(json) {
  if (page.Bokeh.Panel) return false;
  for (const [, name] of json.matchAll(CLASS_DEFINED)) defined.add(name);
  return [...json.matchAll(CLASS_NAMED)].some(([, name]) => !defined.has(name) && !(name in page.Bokeh.Models));
}

/**
 * Resolves once every Panel component among these views has run its `render`.
 * @param {any} views
 */
export async function rendered(views) {
  const isWaiting = (/** @type {any} */ view) => view.model.esm !== undefined && !view._rendered;
  while ([...views.all_views()].some(isWaiting)) await new Promise((resolve) => setTimeout(resolve, 5));
}

/**
 * Bokeh takes the models that came from Python for its own new ones, and would send each back whole.
 * @param {any} document
 */
export function neverEchoModels(document) {
  const apply = document.apply_json_patch.bind(document);
  document.apply_json_patch = (/** @type {unknown[]} */ ...patch) => {
    apply(...patch);
    document._new_models.clear();
  };
  document._new_models.clear();
}

/** A Bokeh document on the page. Each change goes out at once as its own message, so none is merged or lost. */
export class LinkedDocument {
  #tidying = 0;

  /**
   * @param {string} json the whole document
   * @param {(json: string) => void} send
   */
  constructor(json, send) {
    /** @type {object[]} */
    const early = [];
    this.document = page.Bokeh.require("document").Document.from_json(JSON.parse(json), early);
    const sendChange = (/** @type {any} */ event) => {
      if (event.sync) send(JSON.stringify(this.document.create_json_patch([event]), inlineBuffers));
    };
    neverEchoModels(this.document);
    early.filter((/** @type {any} */ event) => event.kind === "MessageSent").forEach(sendChange);
    this.document.on_change(sendChange);
  }

  /** @param {HTMLElement} target */
  async draw(target) {
    this.views = await page.Bokeh.embed.add_document_standalone(this.document, target);
    await rendered(this.views);
  }

  /** @param {string} json */
  receive(json) {
    this.document.apply_json_patch(JSON.parse(json));
    this.#tidying ||= window.setTimeout(() => this.#tidy(), TIDY_AFTER_MS);
  }

  /**
   * Let go of the models that Python has dropped, each of which holds its whole view. Bokeh does so only after 30
   * seconds without a change, which never come while someone plays.
   */
  #tidy() {
    this.#tidying = 0;
    this.document._recompute_all_models();
    this.document._new_models.clear();
  }

  remove() {
    clearTimeout(this.#tidying);
    this.views?.clear();
    page.Bokeh.documents.splice(page.Bokeh.documents.indexOf(this.document), 1);
  }
}

/**
 * @param {string} _key
 * @param {any} value
 */
const inlineBuffers = (_key, value) => (typeof value?.to_base64 === "function" ? value.to_base64() : value);
