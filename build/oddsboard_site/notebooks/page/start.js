/** Starts JupyterLab, and opens the first notebook, or one that is made for the link that brought the reader. */

/** @typedef {{version: string, welcomes: Record<string, {first: string | null, linked: string}>}} Start */

const ROOT = new URL(".", import.meta.url);
/** The fragment goes into code that runs unasked, so it holds nothing that Python could take for code. */
const NOT_PLAIN = /[^\w/-]/g;

/** @param {number} milliseconds */
const pause = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/**
 * JupyterLite takes any service worker that controls its page for its own, and on meeting one that it has not
 * noted, unregisters all of this host's. So its own is put in charge first, and noted.
 * @param {string} version
 */
async function installWorker(version) {
  const workers = navigator.serviceWorker;
  const address = new URL("service-worker.js?enableCache=false", ROOT).href;
  const registration = await workers.register(address);
  if (!registration.active) {
    await Promise.race([new Promise((resolve) => workers.addEventListener("controllerchange", resolve)), pause(15000)]);
  }
  localStorage.setItem(`${workers.controller?.scriptURL ?? address}-version`, version);
}

/** Takes the link out of the address, so that a reload does not make its notebook again. */
function takeLink() {
  const address = new URL(location.href);
  const fragment = address.hash.startsWith("#/") ? address.hash.slice(1).replace(/%../g, "").replace(NOT_PLAIN, "") : "";
  const lang = address.searchParams.get("lang") ?? navigator.language.slice(0, 2);
  address.searchParams.delete("lang");
  if (fragment) address.hash = "";
  history.replaceState(null, "", address);
  return { fragment, lang };
}

/** @returns {Promise<any>} JupyterLab, once it has put back the reader's open files */
async function application() {
  /** @type {any} */
  const page = window;
  while (!page.jupyterapp) await pause(50);
  await page.jupyterapp.restored;
  return page.jupyterapp;
}

/** @param {any} app @param {string} text a notebook */
async function runAsNew(app, text) {
  const { contents } = app.serviceManager;
  const taken = new Set((await contents.get("", { content: true })).content.map((/** @type {any} */ file) => file.name));
  let number = 1;
  while (taken.has(`position-${number}.ipynb`)) number++;
  const path = `position-${number}.ipynb`;
  await contents.save(path, { type: "notebook", format: "json", content: JSON.parse(text) });
  const panel = await app.commands.execute("docmanager:open", { path });
  await panel.context.ready;
  await panel.sessionContext.ready;
  app.shell.activateById(panel.id);
  await app.commands.execute("notebook:run-all-cells");
}

/** @param {Start} start @param {{fragment: string, lang: string}} link */
async function open(start, { fragment, lang }) {
  const named = new URLSearchParams(location.search).has("path");
  const { first, linked } = Object.hasOwn(start.welcomes, lang) ? start.welcomes[lang] : Object.values(start.welcomes)[0];
  const app = await application();
  if (fragment.length > 1) {
    await runAsNew(app, linked.replaceAll("{{fragment}}", `#${fragment}`));
  } else if (first && !named && ![...app.shell.widgets("main")].some((widget) => widget.context)) {
    await app.commands.execute("docmanager:open", { path: first });
  }
}

const link = takeLink();
/** @type {Start} */
const start = await (await fetch(new URL("start.json", ROOT))).json();
// Over plain HTTP there are no service workers. The notebooks then run, but Python cannot reach their folder.
if (navigator.serviceWorker) await installWorker(start.version).catch(console.warn);
const opened = open(start, link);
await import(new URL("config-utils.js", ROOT).href);
await opened;
