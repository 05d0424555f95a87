/** Runs Python, away from the page so that the page never waits for it. */
import { BootError, download, messageOf, scriptAddress } from "./download.js";
import { filesOf, LatePack } from "./packs.js";
import { heapBytes, restore } from "./python.js";

/** @typedef {import("./boot.js").Release} Release */

/** @type {any} */
let pyodide;
/** @type {any} */
let bridge;
/** @type {LatePack[]} */
let latePacks = [];

/** @param {import("./download.js").Download} file */
const get = (file) => download(file, (bytes) => postMessage({ type: "bytes", bytes }));

/** @param {import("./download.js").Download} file */
const getModule = async (file) => import(scriptAddress(await get(file)));

/** @param {Release["python"]} parts */
async function getFiles(parts) {
  const [index, { gunzipSync }, ...contents] = await Promise.all([
    get(parts.index),
    getModule(parts.gunzip),
    get(parts.library),
    get(parts.app),
  ]);
  /** @type {{first: import("./packs.js").Pack[], late: import("./packs.js").Pack[]}} */
  const { first, late } = JSON.parse(new TextDecoder().decode(index));
  latePacks = late.map((pack) => new LatePack(pack, gunzipSync));
  return [
    ...first.flatMap((pack, i) => filesOf(pack, () => new Uint8Array(contents[i]))),
    ...latePacks.flatMap((pack) => pack.files),
  ];
}

/**
 * Pyodide has no option for a binary that is already here, so its one request for it is answered in place.
 * @param {ArrayBuffer} wasm
 */
function supplyWasm(wasm) {
  const realFetch = self.fetch;
  self.fetch = async (address, options) => {
    if (!String(address).endsWith("/pyodide.asm.wasm")) return realFetch(address, options);
    self.fetch = realFetch;
    return new Response(wasm, { headers: { "Content-Type": "application/wasm" } });
  };
}

/** @param {ArrayBuffer} wasm */
async function checked(wasm) {
  try {
    await WebAssembly.compile(wasm);
    return wasm;
  } catch (error) {
    throw new BootError("browser", messageOf(error)); // Pyodide would only log this, and wait for ever
  }
}

/** @param {Release} release */
async function start({ python, entry }) {
  const [wasm, snapshot, { loadPyodide }, core, files] = await Promise.all([
    get(python.wasm).then(checked),
    get(python.snapshot),
    getModule(python.loader),
    getModule(python.core),
    getFiles(python),
  ]);
  supplyWasm(wasm);
  const engine = { loadPyodide, createModule: core.default, indexURL: location.href, stdLibURL: "data:," };
  pyodide = await restore(engine, files, new Uint8Array(snapshot), fail);
  const send = (/** @type {string} */ json) => postMessage({ type: "document", json });
  bridge = pyodide.pyimport("site_guest.bridge").open_app(entry, send);
}

async function drawn() {
  bridge.drawn();
  for (const pack of latePacks) await pack.prefetch();
}

/** @param {unknown} error */
function fail(error) {
  postMessage({ type: "failure", kind: error instanceof BootError ? error.kind : "python", message: messageOf(error) });
}

self.onmessage = async ({ data, ports }) => {
  try {
    if (data.type === "start") await start(data.release).catch(fail);
    else if (data.type === "patch") bridge.receive(data.json);
    else if (data.type === "drawn") await drawn();
    else if (data.type === "heap") ports[0].postMessage(heapBytes(pyodide));
  } catch (error) {
    console.error(messageOf(error)); // one handler failed; the app goes on
  }
};
