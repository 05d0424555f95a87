/** Runs Python, away from the page so that the page never waits for it. */
import { BootError, download, messageOf, scriptAddress } from "./download.js";
import { LargePacks } from "./large.js";
import { filesOf, LatePack } from "./packs.js";
import { heapBytes, restore } from "./python.js";
import { release } from "./release.js";

/**
 * @typedef {import("./boot.js").Release} Release
 * @typedef {object} Opening A kind of first visit.
 * @property {string[]} modules What it imports.
 * @property {number[]} withLayer The late packs that it reads when its layer of the snapshot is in place.
 * @property {number[]} withoutLayer Those that it reads otherwise.
 */

const LULL_MS = 2000;
const LONGEST_WAIT_MS = 20_000;

let busyAt = 0;
/** @type {any} */
let pyodide;
/** @type {any} */
let bridge;
/** @type {string[]} What the page sent before Python had started. */
const earlyPatches = [];
/** @type {LatePack[]} */
let latePacks = [];
/** @type {() => Promise<void>} */
let keepLargePacks;
/** @type {Record<string, Opening>} */
let openings = {};
/** @type {string | undefined} */
let preferred;
/** @type {Set<string | undefined>} The openings whose modules are imported, or soon will be. */
const prepared = new Set([undefined]);
let onHello = () => {};
/** @type {Promise<void>} Resolves once the page, which may start later than this worker, has said where it is. */
const hello = new Promise((resolve) => (onHello = resolve));

/** @param {number} bytes */
const onBytes = (bytes) => postMessage({ type: "bytes", bytes });

/** @param {string} json */
const send = (json) => postMessage({ type: "document", json });

/** @param {import("./download.js").Download} file */
const get = (file) => download(file, onBytes);

/** @param {import("./download.js").Download} file */
const getModule = async (file) => import(scriptAddress(await get(file)));

/** @param {Release["python"]} parts */
async function getFiles(parts) {
  const [index, { gunzipSync }, content] = await Promise.all([get(parts.index), getModule(parts.gunzip), get(parts.files)]);
  /** @type {{first: import("./packs.js").Pack, late: import("./packs.js").Pack[], openings: typeof openings, document: string | null}} */
  const listed = JSON.parse(new TextDecoder().decode(index));
  openings = listed.openings;
  latePacks = listed.late.map((pack) => new LatePack(pack, gunzipSync));
  const files = [...filesOf(listed.first, () => new Uint8Array(content)), ...latePacks.flatMap((pack) => pack.files)];
  return { files, document: listed.document };
}

/** @param {number[]} numbers */
const prefetch = (numbers) => Promise.all(numbers.map((number) => latePacks[number].prefetch()));

/** @param {ArrayBuffer} wasm */
async function compile(wasm) {
  try {
    return await WebAssembly.compile(wasm);
  } catch (error) {
    throw new BootError("browser", messageOf(error));
  }
}

/**
 * Pyodide has no option for a binary that is here already, so its fetch and its compilation are answered in place.
 * @param {Promise<WebAssembly.Module>} compiled
 */
function supply(compiled) {
  const [realFetch, realInstantiate] = [fetch, WebAssembly.instantiateStreaming];
  self.fetch = async (address, options) => {
    if (!String(address).endsWith(".wasm")) return realFetch(address, options);
    self.fetch = realFetch;
    return new Response();
  };
  WebAssembly.instantiateStreaming = async (_, imports) => {
    WebAssembly.instantiateStreaming = realInstantiate;
    const instance = compiled.then((module) => WebAssembly.instantiate(module, imports));
    instance.catch(fail); // Pyodide would only log it, and wait for ever
    return { module: await compiled, instance: await instance };
  };
}

/** @param {Release} release */
async function start({ python, scripts, entry, openings: topLayers }) {
  const decoder = getModule(python.unxz);
  decoder.catch(fail);
  const large = new LargePacks(decoder, onBytes);
  keepLargePacks = () => large.keep([scripts, ...Object.values(python), ...Object.values(topLayers)]);
  const sendScripts = (/** @type {ArrayBuffer} */ code) => postMessage({ type: "scripts", code }, { transfer: [code] });
  const engineScript = large.get(python.core).then((code) => import(scriptAddress(code)));
  const scriptsSent = large.get(scripts).then(sendScripts);
  const binary = large.get(python.wasm).then(compile);
  binary.catch(fail);
  const tree = getFiles(python);
  const lowerLayers = [large.get(python.snapshot), large.get(python.imports)];
  // The top layer is chosen last, which gives a visitor the most time to choose.
  const topLayer = Promise.all([tree, large.line, hello]).then(async () => {
    const opening = preferred;
    prepared.add(opening);
    postMessage({ type: "opening", bytes: opening ? topLayers[opening].bytes : 0 });
    if (opening) return (await Promise.all([large.get(topLayers[opening]), prefetch(openings[opening].withLayer)]))[0];
  });
  const layers = [...lowerLayers.splice(0), topLayer].map((layer) => layer.then((bytes) => bytes && new Uint8Array(bytes)));
  for (const layer of layers) layer.catch(fail);
  const [{ loadPyodide }, core, { files }] = await Promise.all([
    getModule(python.loader),
    engineScript,
    tree,
    // The page must have its scripts before any document. One that was made ahead is drawn while Python loads.
    Promise.all([tree, scriptsSent]).then(([{ document }]) => document && send(document)),
  ]);
  supply(binary);
  const engine = { loadPyodide, createModule: core.default, indexURL: location.href, stdLibURL: "data:," };
  pyodide = await restore(engine, files, layers, fail);
  bridge = pyodide.pyimport("site_guest.bridge").open_app(entry, send);
  postMessage({ type: "started" });
  for (const json of earlyPatches.splice(0)) bridge.receive(json);
  void prepare();
}

/** Import the modules of an opening that was chosen too late for its layer, while the visitor is still busy. */
async function prepare() {
  const opening = preferred;
  if (!opening || prepared.has(opening)) return;
  prepared.add(opening);
  await prefetch(openings[opening].withoutLayer);
  bridge.import_ahead(openings[opening].modules.join(" "));
}

/** The rest of Python's files wait until it has been idle for a moment, so that they delay nothing. */
async function fetchTheRest() {
  const deadline = performance.now() + LONGEST_WAIT_MS;
  while (performance.now() < Math.min(busyAt + LULL_MS, deadline)) {
    await new Promise((resolve) => setTimeout(resolve, LULL_MS / 4));
  }
  await keepLargePacks();
  postMessage({ type: "quiet" });
  for (const pack of latePacks) await pack.prefetch();
  postMessage({ type: "complete" });
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ type: "failure", kind: error instanceof BootError ? error.kind : "python", message: messageOf(error) });
}

/** @param {{version: string, opening: string | undefined, address: string}} page */
function meetPage({ version, opening, address }) {
  if (version !== release.version) return fail(new BootError("gone", "the page is of another version than worker.js"));
  preferred = opening;
  Object.assign(self, { pageAddress: address }); // for Python, as `js.pageAddress`
  onHello();
}

self.onmessage = ({ data }) => {
  try {
    if (data.type === "hello") meetPage(data);
    else if (data.type === "prefer") preferred = data.opening;
    else if (data.type === "patch" && !bridge) earlyPatches.push(data.json);
    else if (data.type === "patch") bridge.receive(data.json);
    else bridge.drawn();
  } catch (error) {
    console.error(messageOf(error)); // one handler failed; the app goes on
  }
  busyAt = performance.now();
  if (data.type === "prefer" && bridge) void prepare();
  if (data.type === "drawn") void fetchTheRest();
};

start(release).catch(fail);

// For tests and benchmarks.
Object.assign(self, { heapBytes: () => heapBytes(pyodide), runPython: (/** @type {string} */ code) => pyodide.runPython(code) });
