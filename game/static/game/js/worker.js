// Answers a page that cannot be fetched with a blank table or the rules. It keeps those two, and their files.

const { offline, registration } = self;
const CACHE = `offline:${registration.scope}`;
const PATIENCE_MS = 4000;
const SIGN_IN_REQUIRED = 511;
const DOWNLOAD_PATH = /\/(?:export\/|history\.csv)$/;
const TABLE_PATH = /^(?:(?:deal|round|daily)\/(?:[^/]+\/)?)?$/;

const pages = [offline.table, offline.rules];
const addresses = [...pages, ...offline.files];

const isOurs = (reply) => reply.headers.has("Golf-Release");
const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

// A network's page for signing in may answer in place of any of them.
async function fetchToKeep(address, cache) {
	const reply = await fetch(address, { redirect: "error", mode: "same-origin", cache });
	const isPage = reply.headers.get("Content-Type")?.startsWith("text/html");
	if (!reply.ok || (pages.includes(address) ? !isOurs(reply) : isPage))
		throw new Error(`${address} is not ours`);
	// A browser has few connections, and an unread body holds one.
	return new Response(await reply.blob(), reply);
}

// The pictures of tables and backs are kept only once the browser has had a use for them.
async function keepLook(address, cache) {
	const reply = await fetchToKeep(address, cache);
	await (await caches.open(CACHE)).put(address, reply.clone()).catch(() => {});
	return reply;
}

async function fill() {
	const replies = await Promise.all(addresses.map((address) => fetchToKeep(address)));
	await caches.delete(CACHE);
	const cache = await caches.open(CACHE);
	await Promise.all(replies.map((reply, index) => cache.put(addresses[index], reply)));
	await Promise.allSettled(offline.looks.map((address) => keepLook(address, "only-if-cached")));
}

// Another app on the same host name may have emptied the caches.
async function refillIfEmptied() {
	const replies = await Promise.all(addresses.map(kept));
	if (!replies.every(Boolean)) await fill().catch(() => {});
}

// Our own error page says more than the stand-in would, unless a game can be played instead.
async function fetchPage(event, standIn, canStandIn) {
	const reply = await fetch(event.request).catch(() => {});
	if (reply?.ok && isOurs(reply)) event.waitUntil(refillIfEmptied());
	const isAnswer = reply && (reply.status < 500 || reply.status === SIGN_IN_REQUIRED);
	if (isAnswer || (reply && isOurs(reply) && !canStandIn)) return reply;
	return (await kept(standIn)) ?? reply ?? Response.error();
}

// With one bar of signal a request hangs rather than fails. Other pages may be slow by nature.
function navigate(event) {
	const path = event.request.url.slice(registration.scope.length).split(/[?#]/)[0];
	const standIn = path === "rules/" ? offline.rules : offline.table;
	const canStandIn = path === "rules/" || TABLE_PATH.test(path);
	const reply = fetchPage(event, standIn, canStandIn);
	if (!canStandIn) return reply;
	const patience = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS));
	return Promise.race([reply, patience.then(async () => (await kept(standIn)) ?? reply)]);
}

self.addEventListener("install", (event) => event.waitUntil(fill().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

// A file's name changes with its content, so the copy that is kept is always right.
self.addEventListener("fetch", (event) => {
	const { request } = event;
	const { pathname } = new URL(request.url);
	if (request.method !== "GET" || DOWNLOAD_PATH.test(pathname)) return;
	if (request.mode === "navigate") event.respondWith(navigate(event));
	else if (offline.files.includes(pathname))
		event.respondWith(kept(pathname).then((file) => file ?? fetch(request)));
	else if (offline.looks.includes(pathname))
		event.respondWith(kept(pathname).then((file) => file ?? keepLook(pathname)));
});
