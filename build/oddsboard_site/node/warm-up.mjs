/** Compiles the app, rehearses a visit, and lists the library files that were read. */
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { mount, startPython } from "../runtime/python.js";
import { compileModules, doJob, lazyFiles } from "./job.mjs";

await doJob(async (job, loadPyodide) => {
  /** @type {Set<string>} */
  const read = new Set();
  const stdLibURL = join(job.scratch, "empty.zip");
  const pyodide = await startPython(loadPyodide, lazyFiles(job.library, read), { indexURL: job.pyodide, stdLibURL });
  compileModules(pyodide, job.modules, 0);
  mount(pyodide.FS, lazyFiles(job.app, new Set()));
  pyodide.pyimport("site_guest.bridge").rehearse(job.entry, job.warmUp ?? undefined);
  writeFileSync(job.answer, JSON.stringify([...read]));
});
