// A notebook's output, as an anywidget. It shows the still until its kernel answers, and then carries surface.js or a plot.
// output.py is the other end.

/**
 * @typedef {{key: string, text?: string}} Script
 * @typedef {{width: number | null, height: number | null, sizing_mode: string | null, visible: boolean}} Layout
 * @typedef {{surface?: Script, styles?: string, layout?: Layout, bokeh?: Script,
 *   plot: object, drawing?: import("../js/surface.js").Drawing, error?: string}} Message
 * @typedef {{view: string, json: string}} Envelope
 * @typedef {{get(name: "still"): string, send(envelope: Envelope): void,
 *   on(event: string, handler: (envelope: Envelope) => void): void}} Widget
 */

/** The scripts that any output of this page has loaded. @type {Map<string, Promise<any>>} */
const modules = (/** @type {any} */ (globalThis).oddsboardModules ??= new Map());

/** @param {Script} script */
function load({ key, text }) {
  if (text && !modules.has(key)) {
    const address = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
    modules.set(key, import(address).finally(() => URL.revokeObjectURL(address)));
  }
  return modules.get(key);
}

/** @param {string} tag @param {object} [properties] */
const element = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** Each host has its own sign of a dark theme, but all of them then write in a light colour. @param {Element} host */
function schemeOf(host) {
  const [red, green, blue] = getComputedStyle(host).color.match(/[\d.]+/g)?.map(Number) ?? [];
  return red + green + blue > 384 ? "dark" : "light";
}

/** @param {HTMLElement} box @param {Layout} layout */
function layOut(box, { width, height, sizing_mode, visible }) {
  const size = (/** @type {number | null} */ pixels, /** @type {RegExp} */ stretches) =>
    pixels === null || stretches.test(sizing_mode ?? "") ? "" : `${pixels}px`;
  Object.assign(box.style, { width: size(width, /width|both/), height: size(height, /height|both/) });
  box.hidden = !visible;
}

/** Draw a Bokeh figure. @param {any} Bokeh @param {object} plot @param {HTMLElement} holder @returns what removes it */
async function showPlot(Bokeh, plot, holder) {
  const views = await Bokeh.embed.embed_item(plot, holder);
  const doc = views.roots[0].model.document;
  return () => {
    views.clear();
    Bokeh.documents.splice(Bokeh.documents.indexOf(doc) >>> 0, 1);
  };
}

/** @param {{model: Widget, el: HTMLElement}} widget */
function render({ model, el }) {
  const view = Math.random().toString(36).slice(2);
  const still = element("div", { innerHTML: model.get("still") });
  const box = element("div", { style: "max-width: 100%" });
  const errors = element("pre", { role: "alert" });
  el.classList.add("oddsboard-output");
  el.append(still, box);
  const stage = element("div", { className: "output", style: "height: 100%" });
  const sheet = element("style");
  box.attachShadow({ mode: "open" }).append(sheet, stage);
  const send = (/** @type {object} */ message) => model.send({ view, json: JSON.stringify(message) });
  /** @type {Record<string, (drawing?: any) => void>} */
  const handlers = {};
  /** What surface.js takes from Panel, done without Panel. @type {import("../js/surface.js").Model} */
  const carrier = { first: {}, send_msg: (message) => send({ message }), on: (event, handler) => (handlers[event] = handler) };
  let ended = false;

  /** @param {Message} message */
  async function take({ surface, styles, layout, bokeh, plot, drawing, error }) {
    const library = await (surface ? load(surface) : bokeh && load(bokeh));
    if (ended) return;
    if (surface) library.render({ model: carrier, el: stage });
    if (styles) sheet.textContent = styles;
    if (layout) layOut(box, layout);
    if (bokeh || drawing) still.remove();
    if (bokeh) handlers.remove = await showPlot(library.default, plot, stage);
    if (error) el.append(Object.assign(errors, { textContent: error }));
    if (drawing) {
      box.style.colorScheme = schemeOf(el);
      handlers["msg:custom"](drawing);
    }
  }

  let taken = Promise.resolve();
  model.on("msg:custom", (envelope) => {
    if (envelope.view === view) taken = taken.then(() => take(JSON.parse(envelope.json))).catch(console.error);
  });

  function end() {
    ended = true;
    removeEventListener("pagehide", close);
    void taken.then(() => handlers.remove?.());
    el.replaceChildren(still);
  }
  function close() {
    if (!ended) {
      end();
      send({ close: true });
    }
  }
  // Jupyter's word that the kernel has gone.
  model.on("comm_live_update", end);
  addEventListener("pagehide", close);
  send({ open: [...modules.keys()] });
  return close;
}

export default { render };
