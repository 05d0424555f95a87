/** Fetches the site's big files. They are gzipped on disk, so even the plainest host sends them small. */

/** @typedef {{url: string, bytes: number}} Download */
/** @typedef {"download" | "gone" | "browser" | "python"} Kind "gone": the host has another version by now. */

/** A failure to start, with a `kind` that the page can put into words. */
export class BootError extends Error {
  /**
   * @param {Kind} kind
   * @param {string} message
   */
  constructor(kind, message) {
    super(message);
    this.kind = kind;
  }
}

/** A line that brings nothing for this long is given up, so that the page can offer a retry. */
const PATIENCE_MS = 60_000;

/** @param {Download} file */
export const addressOf = (file) => new URL(file.url, import.meta.url).href;

/**
 * The file's content, unpacked while it arrives.
 * @param {Download} file
 * @param {(bytes: number) => void} onBytes is told the size of each piece that arrives
 * @param {AbortSignal} [cancel]
 * @returns {Promise<ArrayBuffer>}
 */
export async function download(file, onBytes, cancel) {
  const line = new AbortController();
  const wait = () => setTimeout(() => line.abort(new Error("the download stalled")), PATIENCE_MS);
  let timer = wait();
  cancel?.addEventListener("abort", () => line.abort());
  try {
    const response = await fetch(addressOf(file), { signal: line.signal });
    if (response.status === 404) throw new BootError("gone", `${file.url}: HTTP 404`);
    if (!response.ok || !response.body) throw new Error(`HTTP ${response.status}`);
    const counter = new TransformStream({
      transform(piece, next) {
        clearTimeout(timer);
        timer = wait();
        onBytes(piece.byteLength);
        next.enqueue(piece);
      },
    });
    const content = response.body.pipeThrough(counter).pipeThrough(new DecompressionStream("gzip"));
    return await new Response(content).arrayBuffer();
  } catch (error) {
    if (error instanceof BootError) throw error;
    throw new BootError("download", `${file.url}: ${messageOf(line.signal.reason ?? error)}`);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {ArrayBuffer} code */
export const scriptAddress = (code) => URL.createObjectURL(new Blob([code], { type: "text/javascript" }));

/** @param {unknown} error */
export const messageOf = (error) => (error instanceof Error ? error.message : String(error));
