/** Imports Panel, and saves Python's memory along with the names of the files that were read. */
import crypto from "node:crypto";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { makeSnapshot } from "../runtime/python.js";
import { doJob, lazyFiles } from "./job.mjs";

/** With no clock and no chance, every build makes the same snapshot, and an update does not send it again. */
function stopTheWorld() {
  process.env.TZ = "UTC";
  Date.now = performance.now = () => 0;
  process.hrtime = Object.assign(() => /** @type {[number, number]} */ ([0, 0]), { bigint: () => 0n });
  let count = 0;
  const countInstead = (/** @type {Uint8Array} */ bytes) => {
    bytes.set(crypto.createHash("shake256", { outputLength: bytes.length }).update(String(count++)).digest());
    return bytes;
  };
  Object.assign(crypto, { randomFillSync: countInstead });
}

await doJob(async (job, engine) => {
  stopTheWorld();
  /** @type {Set<string>} */
  const read = new Set();
  writeFileSync(join(job.folder, "memory"), await makeSnapshot(engine, lazyFiles(job.files, read)));
  writeFileSync(join(job.folder, "reads.json"), JSON.stringify([...read]));
});
