/** Compiles the app, rehearses a visit, and makes a snapshot in which the visit's modules are imported. */
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { addFiles, makeSnapshot, restore } from "../runtime/python.js";
import { compileModules, doJob, lazyFiles, stopTheWorld } from "./job.mjs";

/** @typedef {import("../runtime/python.js").Engine} Engine */

/**
 * @param {any} job
 * @param {Engine} engine
 */
async function rehearse(job, engine) {
  /** @type {Set<string>} */
  const read = new Set();
  const pyodide = await restore(engine, lazyFiles(job.library, read), [readFileSync(job.snapshot)], console.error);
  compileModules(pyodide, job.modules, false);
  addFiles(pyodide, lazyFiles(job.app, read));
  /** @type {string[]} */
  const loaded = pyodide.pyimport("site_guest.bridge").rehearse(job.entry, job.warmUp ?? undefined).toJs();
  /** @type {string[]} */
  const packages = job.packages;
  return { read, modules: loaded.filter((name) => packages.some((top) => `${name}.`.startsWith(`${top}.`))) };
}

/**
 * @param {any} job
 * @param {Engine} engine
 * @param {string[]} modules
 */
async function snapshotWith(job, engine, modules) {
  /** @type {Set<string>} */
  const read = new Set();
  const files = lazyFiles({ ...job.library, ...job.app }, read);
  const code = modules.map((name) => `__import__(${JSON.stringify(name)})\n`).join("");
  const snapshot = await makeSnapshot(engine, files, code, [readFileSync(job.snapshot)]);
  if ([...read].some((name) => name.endsWith(".so"))) throw new Error("a snapshot cannot hold an extension module");
  return { snapshot, imported: [...read].filter((name) => name.endsWith(".pyc")) };
}

await doJob(async (job, engine) => {
  const { read, modules } = await rehearse(job, engine);
  stopTheWorld();
  // An app that loads NumPy or keeps JavaScript objects as it is imported must be imported at each visit.
  let obstacle;
  const { snapshot, imported } = await snapshotWith(job, engine, modules).catch((error) => {
    obstacle = error.message;
    return snapshotWith(job, engine, []);
  });
  writeFileSync(join(job.folder, "imports"), snapshot);
  writeFileSync(join(job.folder, "reads.json"), JSON.stringify({ visit: [...read], imported, obstacle }));
});
