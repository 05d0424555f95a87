/**
 * Python's files come in packs. The first few are here before Python starts; the others follow in the
 * background, and one that Python needs sooner is fetched on the spot, so a late import always works.
 */
import { addressOf } from "./download.js";

/** @typedef {import("./download.js").Download & {files: [name: string, size: number][]}} Pack */
/** @typedef {import("./python.js").LazyFile} LazyFile */

/**
 * @param {Pack} pack
 * @param {() => Uint8Array} content all the pack's files, end to end
 * @returns {LazyFile[]}
 */
export function filesOf(pack, content) {
  let end = 0;
  return pack.files.map(([name, size]) => {
    const start = end;
    end += size;
    return { name, size, read: () => content().subarray(start, start + size) };
  });
}

/** A pack that stays compressed until Python reads one of its files. */
export class LatePack {
  /** @type {ArrayBuffer | undefined} */
  #packed;
  /** @type {Uint8Array | undefined} */
  #content;

  /**
   * @param {Pack} pack
   * @param {(packed: Uint8Array) => Uint8Array} gunzip an import cannot wait for the browser's own
   */
  constructor(pack, gunzip) {
    this.address = addressOf(pack);
    this.files = filesOf(pack, () => (this.#content ??= gunzip(new Uint8Array(this.#packed ?? this.#fetchNow()))));
  }

  /** Fetch it ahead of need. A failure is left for `#fetchNow` to meet again. */
  async prefetch() {
    if (this.#content) return;
    try {
      const response = await fetch(this.address, { priority: "low" });
      if (response.ok) this.#packed = await response.arrayBuffer();
    } catch {
      return;
    }
  }

  /** @returns {ArrayBuffer} */
  #fetchNow() {
    const request = new XMLHttpRequest();
    request.open("GET", this.address, false);
    request.responseType = "arraybuffer";
    request.send();
    if (request.status !== 200) throw new Error(`${this.address}: HTTP ${request.status}`);
    return request.response;
  }
}
