// Swaps a notebook output's picture for the live view, if its kernel answers. cell.py is the other end.

/** @type {any} */
const page = window;
const POLL = 400;
/** @param {number} time */
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));
const lacks = { bokeh: () => !page.Bokeh?.Panel, shims: () => !page.importShim };

/** @param {Record<string, string>} scripts */
function load(scripts) {
  page.esmsInitOptions ??= { shimMode: true };
  for (const [name, lacking] of Object.entries(lacks)) {
    if (lacking()) document.head.append(Object.assign(document.createElement("script"), { text: scripts[name] }));
  }
}

/** Draw the kernel's document, keep both in step, and return the way to stop. @param {HTMLElement} cell @param {any} comm */
function link(cell, comm) {
  const still = /** @type {HTMLElement} */ (cell.querySelector(":scope > div"));
  const [live, errors] = [document.createElement("div"), document.createElement("pre")];
  live.style.setProperty("--plot-ink", "var(--jp-ui-font-color1)");
  // The first view has Python import Panel, which takes seconds.
  const waiting = Object.assign(document.createElement("progress"), { ariaHidden: "true" });
  waiting.style.cssText = "display: block; width: 100%; max-width: 440px";
  /** @type {any} */
  let doc;
  /** @type {any} */
  let views;
  const send = (/** @type {any} */ event) => event.sync && comm.send({ patch: JSON.stringify(doc.create_json_patch([event])) });
  comm.onMsg = async (/** @type {any} */ { content: { data } }) => {
    if (data.coming) still.before(waiting);
    else waiting.remove();
    if (data.error) cell.append(Object.assign(errors, { textContent: data.error, role: "alert" }));
    if (data.patch) doc.apply_json_patch(JSON.parse(data.patch));
    if (data.document) {
      load(data.scripts);
      doc = page.Bokeh.require("document").Document.from_json(JSON.parse(data.document));
      doc.on_change(send);
      still.replaceWith(live);
      views = page.Bokeh.embed.add_document_standalone(doc, live);
    }
    doc?._new_models.clear();
  };
  const scripts = Object.entries(lacks).flatMap(([name, lacking]) => (lacking() ? [name] : []));
  comm.open({ name: cell.dataset.cell, scripts });
  return async () => {
    comm.onMsg = () => undefined;
    comm.send({ close: true });
    live.replaceWith(still);
    errors.remove();
    waiting.remove();
    if (doc) page.Bokeh.documents.splice(page.Bokeh.documents.indexOf(doc) >>> 0, 1);
    (await views)?.clear();
  };
}

/** A page that has just opened has no kernel yet. @param {any} kernel */
async function connect(kernel) {
  for (let tries = 0; tries < 30; tries++) {
    const comm = await (async () => kernel.connectToComm("oddsboard.cell"))().catch(() => undefined);
    if (comm?.active) return comm;
    await pause(1000);
  }
}

/**
 * Panel's extension forgets an output's kernel when that restarts, and when any copy of the output is removed.
 * A copy that is still on the page then asks again.
 * @param {HTMLElement} cell
 */
async function keepLive(cell) {
  const name = cell.dataset.cell ?? "";
  const kernel = page.PyViz?.kernels?.[name];
  while (kernel && cell.isConnected) {
    page.PyViz.kernels[name] ??= kernel;
    const comm = await connect(kernel);
    if (!comm) return;
    const stop = link(cell, comm);
    addEventListener("pagehide", stop);
    while (page.PyViz.kernels[name]) await pause(POLL);
    removeEventListener("pagehide", stop);
    await stop();
    await pause(2 * POLL);
  }
}

for (const cell of document.querySelectorAll("[data-cell]:not([data-linked])")) {
  cell.setAttribute("data-linked", "");
  void keepLive(/** @type {HTMLElement} */ (cell));
}
