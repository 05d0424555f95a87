/** Compiles the app, rehearses a visit, and lists the library files that were read. */
import { readFileSync, writeFileSync } from "node:fs";
import { addFiles, restore } from "../runtime/python.js";
import { compileModules, doJob, lazyFiles } from "./job.mjs";

await doJob(async (job, engine) => {
  /** @type {Set<string>} */
  const read = new Set();
  const pyodide = await restore(engine, lazyFiles(job.library, read), readFileSync(job.snapshot), console.error);
  compileModules(pyodide, job.modules, false);
  addFiles(pyodide, lazyFiles(job.app, new Set()));
  pyodide.pyimport("site_guest.bridge").rehearse(job.entry, job.warmUp ?? undefined);
  writeFileSync(job.answer, JSON.stringify([...read]));
});
