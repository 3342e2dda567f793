// Keeps the site for when there is no network. A new release changes this file, so the browser
// installs it, and the next visit plays it. The game is in local storage, which this cannot touch.

const PREFIX = `pico-blackjack ${registration.scope} `; // other sites may share the host
const CACHE = `${PREFIX}{{field release}}`;
const FILES = {{field files}};

// A host may redirect card.html to card. A browser will not open a page from a response that was
// redirected, so a plain copy is kept, under both addresses.
async function keep(cache, name) {
  const response = await fetch(name, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${name} gave status ${response.status}`);
  const body = await response.blob(), headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
  for (const address of [name, response.url]) await cache.put(address, new Response(body, { headers }));
}

async function install() {
  const cache = await caches.open(CACHE);
  await Promise.all(["./", ...FILES].map((name) => keep(cache, name)));
  await skipWaiting();
}

async function dropOlderReleases() {
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== CACHE) await caches.delete(name);
  }
}

async function answer(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(dropOlderReleases()));
addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
