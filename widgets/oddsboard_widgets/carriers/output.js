// A notebook's output, as an anywidget. It shows the still until its kernel answers, and then carries surface.js.
// output.py is the other end.

/**
 * @typedef {{key: string, text?: string}} Script
 * @typedef {{width: number | null, height: number | null, sizing_mode: string | null, visible: boolean}} Layout
 * @typedef {{surface?: Script, styles?: string, layout?: Layout, bokeh?: Script,
 *   plots: Record<string, object | null>, drawing?: import("../js/surface.js").Drawing, error?: string}} Message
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

/** What surface.js takes from Panel, done without Panel: its model, and its view of the plots. */
class Carrier {
  first = {};
  /** @type {Record<string, (drawing?: any) => void>} */
  handlers = {};
  /** @type {{name: string, holder: HTMLElement, roots: any[], remove?: () => void}[]} */
  plots = [];

  /** @param {(message: unknown) => void} send */
  constructor(send) {
    this.send_msg = send;
  }

  /** @param {string} event @param {(drawing?: any) => void} handler */
  on(event, handler) {
    this.handlers[event] = handler;
  }

  on_child_render = this.on;

  get_child() {
    return this.plots.map(({ holder }) => holder);
  }

  get child_views() {
    return this.plots.flatMap(({ roots }) => roots);
  }

  render_children() {}

  /** @param {any} Bokeh @param {Record<string, object | null>} items null for a plot that stays as it is */
  async showPlots(Bokeh, items) {
    const kept = this.plots.filter(({ name }) => items[name] === null);
    for (const plot of this.plots) if (!kept.includes(plot)) plot.remove?.();
    const names = Object.keys(items).filter((name) => items[name]);
    /** @type {Carrier["plots"]} */
    const fresh = names.map((name) => ({ name, holder: element("div"), roots: [] }));
    this.plots = [...kept, ...fresh];
    this.handlers.plots();
    for (const plot of fresh) {
      const views = await Bokeh.embed.embed_item(items[plot.name], plot.holder);
      const doc = views.roots[0].model.document;
      plot.roots = views.roots;
      plot.remove = () => {
        views.clear();
        Bokeh.documents.splice(Bokeh.documents.indexOf(doc) >>> 0, 1);
        plot.holder.remove();
      };
    }
  }

  close() {
    this.handlers.remove?.();
    for (const plot of this.plots.splice(0)) plot.remove?.();
  }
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
  const carrier = new Carrier((message) => send({ message }));
  let ended = false;

  /** @param {Message} message */
  async function take({ surface, styles, layout, bokeh, plots, drawing, error }) {
    const library = await (surface ? load(surface) : bokeh && load(bokeh));
    if (ended) return;
    if (surface) library.render({ model: carrier, view: carrier, el: stage });
    if (styles) sheet.textContent = styles;
    if (layout) layOut(box, layout);
    if (bokeh) await carrier.showPlots(library.default, plots);
    if (error) el.append(Object.assign(errors, { textContent: error }));
    if (drawing) {
      box.style.colorScheme = schemeOf(el);
      still.remove();
      carrier.handlers["msg:custom"](drawing);
    }
  }

  let taken = Promise.resolve();
  model.on("msg:custom", (envelope) => {
    if (envelope.view === view) taken = taken.then(() => take(JSON.parse(envelope.json))).catch(console.error);
  });

  function end() {
    ended = true;
    removeEventListener("pagehide", close);
    void taken.then(() => carrier.close());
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
