/**
 * Starts Pyodide on our file tree, from a snapshot of its memory in which Panel and the app are imported.
 * The worker and the build share this. All use of Pyodide's private parts is here.
 */

const ROOT = "/lib/python3.14";
const READABLE_FILE = 0o100444;
const INPUT_OUTPUT_ERROR = 29;
/** Memory begins with Python's static data. */
const STATIC_BYTES = 4 << 20;
const ENVIRONMENT = {
  PYTHONPATH: ROOT,
  PYTHONHASHSEED: "1",
  PYTHONNODEBUGRANGES: "1",
  PYTHONDONTWRITEBYTECODE: "1",
  PANEL_CDN_ROOT: "./runtime/panel/",
};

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

/** @param {Uint8Array} snapshot */
function memoryIn(snapshot) {
  return snapshot.subarray(new DataView(snapshot.buffer, snapshot.byteOffset).getUint32(4, true));
}

/**
 * Turn a snapshot into its difference from some memory, or back again. The base snapshot is stored as a difference
 * from a fresh Pyodide, which is smaller, and keeps what each browser sets there (the address of its call trampoline).
 * The app's is stored as a difference from the base, so that an update need not send the base again.
 * @param {Uint8Array} snapshot
 * @param {Uint8Array} memory
 */
function toggle(snapshot, memory) {
  const [words, others] = [memoryIn(snapshot), memory].map((b) => new Int32Array(b.buffer, b.byteOffset, b.length / 4));
  for (let i = 0; i < others.length; i++) words[i] ^= others[i];
  return snapshot;
}

/**
 * @param {Uint8Array} base
 * @param {Uint8Array} snapshot one that was made from the base, or its difference from it
 */
export const toggleBase = (base, snapshot) => toggle(snapshot, memoryIn(base));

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
 * @param {Uint8Array | undefined} snapshot to start from; it is used up
 * @param {object} options more of Pyodide's options
 */
async function start({ loadPyodide, createModule, indexURL, stdLibURL }, files, snapshot, options) {
  let fresh = new Uint8Array();
  const prepare = (/** @type {any} */ module) => {
    fresh = module.HEAPU8.slice(0, STATIC_BYTES);
    mount(module, files);
    if (snapshot) module.growMemory(memoryIn(toggle(snapshot, fresh)).length);
  };
  const pyodide = await loadPyodide({
    indexURL,
    stdLibURL,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    createPyodideModule(/** @type {any} */ settings) {
      settings.preRun.push(prepare);
      return createModule(settings);
    },
    _loadSnapshot: snapshot,
    ...options,
  });
  snapshot = pyodide._api.config._loadSnapshot = undefined; // let its 30 MB go
  return { pyodide, fresh };
}

/**
 * Run some Python, and save the memory.
 * @param {Engine} engine
 * @param {LazyFile[]} files
 * @param {string} code
 * @param {Uint8Array} [from] a snapshot to start from; it is used up
 */
export async function makeSnapshot(engine, files, code, from) {
  const { pyodide, fresh } = await start(engine, files, from, { env: ENVIRONMENT, _makeSnapshot: true, _sysExecutable: "python" });
  pyodide.runPython(code);
  const loadedPackages = pyodide._module.__hiwire_get(6); // Pyodide lists the wheels here, and wants the list empty
  for (const name of Object.keys(loadedPackages)) delete loadedPackages[name];
  return toggle(pyodide.makeMemorySnapshot(), fresh);
}

/**
 * @param {Engine} engine
 * @param {LazyFile[]} files
 * @param {Uint8Array} snapshot it is used up
 * @param {(error: unknown) => void} onCrash
 */
export async function restore(engine, files, snapshot, onCrash) {
  const { pyodide } = await start(engine, files, snapshot, {});
  pyodide._api.on_fatal = onCrash;
  return pyodide;
}

/**
 * @param {any} pyodide
 * @param {LazyFile[]} files
 */
export const addFiles = (pyodide, files) => mount(pyodide._module, files);

/** @param {any} pyodide */
export const heapBytes = (pyodide) => pyodide._module.HEAPU8.length;
