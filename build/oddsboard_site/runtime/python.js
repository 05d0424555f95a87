/**
 * Starts Pyodide on our file tree, from a snapshot of its memory in which Panel is imported already.
 * The worker and the build share this. All use of Pyodide's private parts is here.
 */

const ROOT = "/lib/python3.14";
const READABLE_FILE = 0o100444;
const INPUT_OUTPUT_ERROR = 29;
/** Memory begins with Python's static data. */
const STATIC_BYTES = 4 << 20;

/**
 * A file whose content is asked for only when Python reads it.
 * @typedef {{name: string, size: number, read: () => Uint8Array}} LazyFile
 */

/**
 * @param {any} module Emscripten's
 * @param {Iterable<LazyFile>} files
 */
function mount(module, files) {
  const { FS } = module;
  const { MEMFS } = FS.filesystems;
  const operations = {
    ...MEMFS.ops_table.file.stream,
    open: (/** @type {any} */ { node }) => (node.contents = contentOf(node.file, module)),
  };
  /** @type {Map<string, object>} */
  const folders = new Map();
  for (const file of files) {
    const path = `${ROOT}/${file.name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    const node = MEMFS.createNode(folders.get(folder), path.slice(folder.length + 1), READABLE_FILE, 0);
    Object.assign(node, { file, usedBytes: file.size, stream_ops: operations });
  }
}

/**
 * Python lets go of its lock to open a file. While a download waits, Safari runs Pyodide's finalizers, which end
 * Python if they find the lock free; so it is taken again for that time.
 * @param {LazyFile} file
 * @param {any} module
 */
function contentOf(file, module) {
  const lock = module._Py_IsInitialized() ? module._PyGILState_Ensure() : undefined;
  try {
    return file.read();
  } catch (error) {
    console.error(error);
    throw new module.FS.ErrnoError(INPUT_OUTPUT_ERROR); // any other error would end Python
  } finally {
    if (lock !== undefined) module._PyGILState_Release(lock);
  }
}

/**
 * A snapshot stores its static data as a difference from a fresh Pyodide's. That is far smaller, and keeps what
 * this browser has set there (the address of its call trampoline). Applied twice, this undoes itself.
 * @param {Uint8Array} snapshot
 * @param {Uint8Array} fresh
 */
function toggleStaticData(snapshot, fresh) {
  const memoryStart = new DataView(snapshot.buffer, snapshot.byteOffset).getUint32(4, true);
  const words = new Int32Array(snapshot.buffer, snapshot.byteOffset + memoryStart, STATIC_BYTES / 4);
  const freshWords = new Int32Array(fresh.buffer, 0, words.length);
  for (let i = 0; i < words.length; i++) words[i] ^= freshWords[i];
}

/**
 * Pyodide's two scripts, and where it finds its binary and its standard library (an empty file: ours is in the tree).
 * @typedef {object} Engine
 * @property {(options: object) => Promise<any>} loadPyodide
 * @property {(settings: any) => Promise<any>} createModule
 * @property {string} indexURL
 * @property {string} stdLibURL
 */

/**
 * @param {Engine} engine
 * @param {LazyFile[]} files the standard library and site-packages
 * @param {(module: any) => void} beforePython runs when memory is fresh
 * @param {object} options more of Pyodide's options
 */
function start({ loadPyodide, createModule, indexURL, stdLibURL }, files, beforePython, options) {
  return loadPyodide({
    indexURL,
    stdLibURL,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule(/** @type {any} */ settings) {
      settings.preRun.push(beforePython, (/** @type {any} */ module) => mount(module, files));
      return createModule(settings);
    },
    ...options,
  });
}

/**
 * @param {Engine} engine
 * @param {LazyFile[]} files
 * @returns {Promise<Uint8Array>}
 */
export async function makeSnapshot(engine, files) {
  let fresh = new Uint8Array();
  const env = {
    PYTHONPATH: ROOT,
    PYTHONHASHSEED: "1",
    PYTHONNODEBUGRANGES: "1",
    PYTHONDONTWRITEBYTECODE: "1",
    PANEL_CDN_ROOT: "./runtime/panel/",
  };
  const options = { env, _makeSnapshot: true, _sysExecutable: "python" };
  const pyodide = await start(engine, files, (module) => (fresh = module.HEAPU8.slice(0, STATIC_BYTES)), options);
  pyodide.runPython("import site_guest.preload; site_guest.preload.preload()");
  for (const name of Object.keys(pyodide.loadedPackages)) delete pyodide.loadedPackages[name]; // it must be empty
  const snapshot = pyodide.makeMemorySnapshot();
  toggleStaticData(snapshot, fresh);
  return snapshot;
}

/**
 * @param {Engine} engine
 * @param {LazyFile[]} files
 * @param {Uint8Array} snapshot it is used up
 * @param {(error: unknown) => void} onCrash
 */
export async function restore(engine, files, snapshot, onCrash) {
  const prepare = (/** @type {any} */ module) => {
    toggleStaticData(snapshot, module.HEAPU8);
    if (module.HEAPU8.length < snapshot.length) module.growMemory(snapshot.length);
  };
  const pyodide = await start(engine, files, prepare, { _loadSnapshot: snapshot });
  snapshot = pyodide._api.config._loadSnapshot = new Uint8Array(); // let its 30 MB go
  pyodide._api.on_fatal = onCrash;
  return pyodide;
}

/** @param {any} pyodide */
export const heapBytes = (pyodide) => pyodide._module.HEAPU8.length;

/**
 * @param {any} pyodide
 * @param {LazyFile[]} files
 */
export const addFiles = (pyodide, files) => mount(pyodide._module, files);
