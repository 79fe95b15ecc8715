// Keeps one whole release of the pages, for when the server does not answer. It never touches the API.
// The build puts RELEASE and FILES, which are its name and the addresses of its code, before this.

const PREFIX = 'balut-pages ';
const CACHE = PREFIX + RELEASE;
/** The page that every address gets. It is stored last, so a cache that has it is whole. */
const PAGE = '/index.html';
const NOT_THE_APP = /^\/(api|assets|embed|health)(\/|$)|\.\w+$/;
const PATIENCE_MS = 1500;

self.addEventListener('install', (event) => event.waitUntil(keepRelease()));
self.addEventListener('activate', (event) => event.waitUntil(takeOver()));
self.addEventListener('fetch', (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (request.method !== 'GET' || origin !== location.origin) return;
  if (request.mode === 'navigate' && !NOT_THE_APP.test(pathname)) event.respondWith(page(request));
  else if (pathname.startsWith('/assets/')) event.respondWith(asset(request));
});

async function keepRelease() {
  const cache = await caches.open(CACHE);
  // One at a time, which leaves most of a slow line to the page. A try that fails is carried on later.
  for (const file of FILES) await cache.put(file, whole(await asset(file)));

  const response = whole(await fetch(PAGE));
  const named = (await response.clone().text()).match(/\/assets\/[^"]+/g);
  if (!named.every((file) => FILES.includes(file))) throw new Error('The release has changed');
  await cache.put(PAGE, response);
  await self.skipWaiting();
}

function whole(response) {
  if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
  return response;
}

/** No page is reloaded, so the release before stays too: one that is open may yet ask for its code. */
async function takeOver() {
  const earlier = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  let isOneKept = false;
  for (const cacheName of earlier.reverse()) {
    if (!isOneKept && (await caches.match(PAGE, { cacheName, ignoreVary: true }))) isOneKept = true;
    else await caches.delete(cacheName);
  }
  await self.clients.claim();
}

/** The server's page comes first, so a new release shows at the very next load. */
async function page(request) {
  const asking = fetch(request);
  const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  const answer = await Promise.race([asking.catch(() => null), patience]);
  // A proxy answers 502 while the server restarts.
  if (answer && answer.status < 500) return answer;
  return (await caches.match(PAGE, { cacheName: CACHE, ignoreVary: true })) ?? asking;
}

/** A file's name holds its hash, so whichever release has it has the right one. */
async function asset(file) {
  return (await caches.match(file, { ignoreVary: true })) ?? fetch(file);
}
