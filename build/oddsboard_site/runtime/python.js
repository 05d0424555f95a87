/** Starts Pyodide on our file tree. The worker and the build's warm-up share this, so both read the same files. */

const ROOT = "/lib/python3.14";
const READABLE_FILE = 0o100444;
const INPUT_OUTPUT_ERROR = 29;
const EMPTY_ZIP = `data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==`;

/**
 * A file whose content is asked for only when Python reads it.
 * @typedef {{name: string, size: number, read: () => Uint8Array}} LazyFile
 */

/**
 * @param {any} FS Emscripten's file system
 * @param {Iterable<LazyFile>} files
 */
export function mount(FS, files) {
  /** @type {Map<string, object>} */
  const folders = new Map();
  for (const { name, size, read } of files) {
    const path = `${ROOT}/${name}`;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    const node = FS.filesystems.MEMFS.createNode(folders.get(folder), path.slice(folder.length + 1), READABLE_FILE, 0);
    node.usedBytes = size;
    Object.defineProperty(node, "contents", {
      get() {
        try {
          return read();
        } catch (error) {
          console.error(error);
          throw new FS.ErrnoError(INPUT_OUTPUT_ERROR); // any other error would end Python
        }
      },
    });
  }
}

/**
 * @param {(options: object) => Promise<any>} loadPyodide
 * @param {Iterable<LazyFile> | Promise<Iterable<LazyFile>>} files the standard library and site-packages
 * @param {object} options more of Pyodide's options
 */
export async function startPython(loadPyodide, files, options) {
  const pyodide = await loadPyodide({
    stdLibURL: EMPTY_ZIP,
    lockFileContents: { info: { abi_version: "2026_0" }, packages: {} },
    env: { PYTHONPATH: ROOT, PANEL_CDN_ROOT: "./runtime/panel/", PYTHONDONTWRITEBYTECODE: "1" },
    fsInit: async (/** @type {any} */ FS) => mount(FS, await files),
    ...options,
  });
  pyodide.runPython("import gc; gc.disable()");
  return pyodide;
}
