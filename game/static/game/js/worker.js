// Answers a page that cannot be fetched with the offline page. It keeps that and its files, and no other.

const { offline, registration } = self;
const CACHE = `offline:${registration.scope}`;
const GATEWAY_FAILURES = [502, 504];
const LAUNCH_PATIENCE_MS = 4000;

async function install() {
	const addresses = [offline.page, ...offline.files];
	const replies = await Promise.all(addresses.map((address) => fetch(address)));
	if (!replies.every((reply) => reply.ok)) throw new Error("The offline page is incomplete");
	await caches.delete(CACHE);
	const cache = await caches.open(CACHE);
	await Promise.all(replies.map((reply, index) => cache.put(addresses[index], reply)));
	await self.skipWaiting();
}

const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

async function fetchOr(request, address) {
	const reply = await fetch(request).catch(() => {});
	if (reply && !GATEWAY_FAILURES.includes(reply.status)) return reply;
	return (await kept(address)) ?? reply ?? Response.error();
}

// With one bar of signal a request hangs rather than fails. Other pages may be slow by nature.
function launch(request) {
	const patience = new Promise((resolve) => setTimeout(resolve, LAUNCH_PATIENCE_MS));
	const reply = fetchOr(request, offline.page);
	return Promise.race([reply, patience.then(async () => (await kept(offline.page)) ?? reply)]);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const { pathname } = new URL(request.url);
	if (request.method !== "GET") return;
	if (request.url === registration.scope) event.respondWith(launch(request));
	else if (request.mode === "navigate") event.respondWith(fetchOr(request, offline.page));
	else if (offline.files.includes(pathname)) event.respondWith(fetchOr(request, pathname));
});
