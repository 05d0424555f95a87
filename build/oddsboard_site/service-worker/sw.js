/**
 * Serves exactly one version of the site from the cache. The build puts `SITE` in front of this script.
 *
 * A file is kept under its path and its hash, and is checked against the hash when fetched. So versions cannot
 * mix, an update downloads only what changed, and a download that was cut short goes on from where it was.
 */
/* global SITE */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const SCOPE = worker.registration.scope;
const CACHE = `site ${new URL(SCOPE).pathname}`;
/** What comes before the gzip in a pack. */
const MARK_BYTES = 4;
const HASHES = new Map([...Object.entries(SITE.core), ...Object.entries(SITE.onDemand)]);

/** @param {string} path */
const addressOf = (path) => SCOPE + path.split("/").map(encodeURIComponent).join("/");

/** @param {string} path */
const keyOf = (path) => `${addressOf(path)}?${HASHES.get(path)}`;

/**
 * @param {string} address
 * @returns {string | undefined} the file of this site that the address means
 */
function pathOf(address) {
  if (!address.startsWith(SCOPE)) return undefined;
  const path = decodeURIComponent(new URL(address).pathname.slice(new URL(SCOPE).pathname.length));
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  return HASHES.has(file) ? file : undefined;
}

/** @param {string} path */
async function fetchChecked(path) {
  const integrity = `sha256-${HASHES.get(path)}`;
  const response = await fetch(addressOf(path), { integrity, cache: "force-cache" }).catch(() =>
    fetch(addressOf(path), { integrity, cache: "reload" }),
  );
  // A new response, because a page cannot be opened from one that was redirected.
  return new Response(await response.blob(), { headers: { "Content-Type": response.headers.get("Content-Type") ?? "" } });
}

/** @type {Promise<Blob> | undefined} */
let spare;

async function fetchSpare() {
  const pack = await (await fetch(addressOf(SITE.spare.path), { cache: "reload" })).blob();
  return new Response(pack.slice(MARK_BYTES).stream().pipeThrough(new DecompressionStream("gzip"))).blob();
}

/**
 * The file as it was built. Where the host rewrites it, to minify it or to add a script, the spare copy has it.
 * @param {string} path
 */
async function fetchAsBuilt(path) {
  try {
    return await fetchChecked(path);
  } catch (error) {
    const place = SITE.spare.files[path];
    if (!place) throw error;
    const copy = await (spare ??= fetchSpare()).catch(() => (spare = undefined));
    if (!copy) throw error;
    return new Response(copy.slice(place.start, place.end), { headers: { "Content-Type": place.type } });
  }
}

async function saveCore() {
  const cache = await caches.open(CACHE);
  const saved = new Set((await cache.keys()).map((request) => request.url));
  for (const path of Object.keys(SITE.core)) {
    if (!saved.has(keyOf(path))) await cache.put(keyOf(path), await fetchAsBuilt(path));
  }
}

async function dropOtherVersions() {
  const cache = await caches.open(CACHE);
  const wanted = new Set([...HASHES.keys()].map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

/**
 * @param {string} path
 * @param {FetchEvent} event
 */
async function answer(path, event) {
  const saved = await caches.match(keyOf(path), { cacheName: CACHE });
  if (saved) return saved;
  const [cache, response] = [await caches.open(CACHE), await fetchAsBuilt(path)];
  event.waitUntil(cache.put(keyOf(path), response.clone()).catch(() => undefined));
  return response;
}

/** @param {string} version the version of the page that asks */
async function stateFor(version) {
  if (version !== SITE.version) return "update";
  try {
    await saveCore();
  } catch {
    return "failed";
  }
  if (!worker.registration.waiting) await worker.clients.claim().catch(() => undefined);
  return "ready";
}

/** Replace the running version, unless that would pull it from under another tab. */
async function takeOver() {
  const tabs = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter((tab) => tab.frameType !== "nested" && pathOf(tab.url)).length > 1) return false;
  void worker.skipWaiting();
  return true;
}

worker.addEventListener("install", (event) => event.waitUntil(saveCore()));

worker.addEventListener("activate", (event) => event.waitUntil(dropOtherVersions()));

worker.addEventListener("fetch", (event) => {
  const path = event.request.method === "GET" && pathOf(event.request.url);
  // The host is the last resort: storage may have been cleared, or the host may have a newer add-on.
  if (path) event.respondWith(answer(path, event).catch(() => fetch(event.request)));
});

worker.addEventListener("message", (event) => {
  const reply = event.data.type === "state" ? stateFor(event.data.version) : takeOver();
  event.waitUntil(reply.then((value) => event.ports[0].postMessage(value)));
});
