/** Starts JupyterLab, and opens the first notebook, or one that is made for the link that brought the reader. */

/** @typedef {{first: string | null, linked: string, locale: string}} Welcome */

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

/** @param {Welcome} welcome @param {string} fragment */
async function open({ first, linked }, fragment) {
  const named = new URLSearchParams(location.search).has("path");
  const app = await application();
  if (fragment.length > 1) {
    await runAsNew(app, linked.replaceAll("{{fragment}}", `#${fragment}`));
  } else if (first && !named && ![...app.shell.widgets("main")].some((widget) => widget.context)) {
    await app.commands.execute("docmanager:open", { path: first });
    await app.commands.execute("filebrowser:go-to-path", { path: first, dontShowBrowser: true });
  }
}

/** The menus' language, unless the reader has picked one in JupyterLab. @param {string} locale */
function suggestLocale(locale) {
  const element = /** @type {HTMLElement} */ (document.getElementById("jupyter-config-data"));
  const settingsOverrides = { "@jupyterlab/translation-extension:plugin": { locale } };
  element.textContent = JSON.stringify({ ...JSON.parse(element.textContent ?? ""), settingsOverrides });
}

const { fragment, lang } = takeLink();
/** @type {{version: string, welcomes: Record<string, Welcome>}} */
const { version, welcomes } = await (await fetch(new URL("start.json", ROOT))).json();
const welcome = Object.hasOwn(welcomes, lang) ? welcomes[lang] : Object.values(welcomes)[0];
// Over plain HTTP there are no service workers. The notebooks then run, but Python cannot reach their folder.
if (navigator.serviceWorker) await installWorker(version).catch(console.warn);
const opened = open(welcome, fragment);
// This writes the settings into the page and asks for JupyterLab's script, which reads them when it arrives.
await import(new URL("config-utils.js", ROOT).href);
suggestLocale(welcome.locale);
await opened;
