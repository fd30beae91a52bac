// The service worker. It keeps one whole build, for when the network fails.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));

// Another copy of the game may be in another folder of the same host.
const PREFIX = `tornos ${worker.registration.scope} `;
const CACHE = PREFIX + BUILD.id;
const PAGE = new URL("index.html", worker.registration.scope).href;
const FILES = new Set(BUILD.files.map((file) => new URL(file, PAGE).href));
/** How long a poor connection may keep the player from the kept page. */
const PATIENCE_MS = 3000;

worker.addEventListener("install", (event) => event.waitUntil(keepBuild()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const address = request.url.replace(/[?#].*/, "");
  if (address === PAGE || address === worker.registration.scope) {
    event.respondWith(newestPage(request));
  } else if (FILES.has(address)) {
    event.respondWith(keptOrFetched(address));
  }
});

async function keepBuild() {
  const cache = await caches.open(CACHE);
  const keep = async (/** @type {string} */ address, /** @type {Promise<Response>} */ coming) => {
    const response = await coming;
    if (!response.ok) throw new Error(`${address}: HTTP ${response.status}`);
    // Afresh, since browsers refuse to open a page from a response that was redirected.
    await cache.put(address, new Response(response.body, { headers: response.headers }));
  };
  await Promise.all([...FILES].map((address) => keep(address, keptOrFetched(address))));
  await keep(PAGE, fetch(PAGE, { cache: "no-cache" }));
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * A file's address changes with its contents, so a copy from any build will do.
 * @param {string} address
 */
async function keptOrFetched(address) {
  return (await caches.match(address)) ?? fetch(address);
}

/**
 * The network comes first, so that a new build is played at the very next visit.
 * @param {Request} request
 */
async function newestPage(request) {
  const fetched = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  /** @type {Promise<undefined>} */
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
  const answer = await Promise.race([fetched.catch(() => undefined), timeout]);
  if (answer && answer.status < 400) return answer;
  return (await caches.match(PAGE, { cacheName: CACHE })) ?? fetched;
}
