/**
 * Keeps each file of the notebooks that the browser has fetched, and gives it out when the host cannot be reached.
 * The build puts `VERSION` in front of this script, and JupyterLite's own service worker after it.
 */
/* global VERSION */

const keeper = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SITE_ROOT = new URL("..", keeper.registration.scope).href;
const FAMILY = `notebooks ${new URL(keeper.registration.scope).pathname} `;
/** What a first visit has fetched before this worker is in charge. */
const FETCHED_EARLY = [
  ...["index.html", "enter.js", "start.js", "start.json", "lab.css"],
  ...["lab/index.html", "build/lab/bundle.js", "../runtime/font.css"],
];

/** @param {string} address */
const keptAs = (address) => address.replace(/[?#].*/, "").replace(/\/$/, "/index.html");

/** @param {Request} request @param {ExtendableEvent} event */
async function fetchAndKeep(request, event) {
  const response = await fetch(request);
  if (response.status === 200) {
    // A new response, because a page cannot be opened from one that was redirected.
    const copy = new Response(response.clone().body, { headers: response.headers });
    const keeping = caches.open(FAMILY + VERSION).then((cache) => cache.put(keptAs(request.url), copy));
    event.waitUntil(keeping.catch(() => undefined));
  }
  return response;
}

keeper.addEventListener("install", (event) => {
  event.waitUntil(Promise.allSettled(FETCHED_EARLY.map((name) => fetchAndKeep(new Request(name), event))));
});

keeper.addEventListener("activate", (event) => {
  const isOld = (/** @type {string} */ name) => name.startsWith(FAMILY) && name !== FAMILY + VERSION;
  event.waitUntil(caches.keys().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name)))));
});

keeper.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(SITE_ROOT) || request.url.endsWith("-heartbeat")) return;
  // Panel's extension asks a Jupyter server for a layout at each save.
  if (request.url.includes("/panel-preview/")) return event.respondWith(new Response(null, { status: 204 }));
  // JupyterLab asks one where each file of a traceback is.
  if (request.url.includes("/api/resolvePath?")) return event.respondWith(Response.json({ resolved: [] }));
  const kept = async () =>
    (await caches.match(keptAs(request.url), { cacheName: FAMILY + VERSION, ignoreVary: true })) ?? Response.error();
  event.respondWith(fetchAndKeep(request, event).catch(kept));
});
