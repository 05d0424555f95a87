/** Compiles the libraries to bytecode in a stock Pyodide, without their docstrings. */
import { compileModules, doJob } from "./job.mjs";

await doJob(async (job, loadPyodide) => {
  compileModules(await loadPyodide({ indexURL: job.pyodide }), job.modules, 2);
});
