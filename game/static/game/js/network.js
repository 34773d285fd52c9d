// Requests to a table's address, what their replies are, and whether there is a connection.

import { $, game, on, parse, RELEASE_HEADER, root } from "./page.js";

const LONGEST_PAUSE_MS = 4000;
const LONGEST_RETRY_AFTER_MS = 30_000;
const MOST_PATIENCE = 4;
const SIGN_IN_STATUSES = [401, 403, 407, 511];

const source = game ?? document.body;
const tokenIn = (page) => $("[name=csrfmiddlewaretoken]", page)?.value;

let token = tokenIn(document);
let failures = 0;
let retryAfterMs = 0;
let isSignInWanted = false;
let timeoutMs;
let endPause;
let lastRequest = Promise.resolve();

export const isDown = () => failures > 0;
export const wantsSignIn = () => isDown() && isSignInWanted;
export const retryNow = () => endPause?.();

export function pause() {
	return new Promise((resolve) => {
		endPause = resolve;
		setTimeout(resolve, retryAfterMs || Math.min(failures * 500, LONGEST_PAUSE_MS));
	});
}

// Each gives { page, html }, { error } or { leaving }, or undefined if there is no connection.
export const get = (address, patienceMs) => request("GET", address, {}, patienceMs);

export async function post(address, values, patienceMs, mayRenewToken = true) {
	if (!token) {
		const reply = await get(address, patienceMs);
		if (!reply?.page) return reply;
	}
	const fields = { ...values, release: rulebook.release, csrfmiddlewaretoken: token };
	const reply = await request("POST", address, fields, patienceMs);
	if (reply?.status !== 403) return reply;
	// The token's cookie has gone or changed.
	token = undefined;
	return mayRenewToken ? post(address, values, patienceMs, false) : reply;
}

// htmx makes one request at a time for each element, and would not report on one that it put off.
function request(...details) {
	lastRequest = lastRequest.then(() => send(...details));
	return lastRequest;
}

async function send(method, address, values, patienceMs) {
	let xhr;
	const handler = (_, response) => {
		xhr = response.xhr;
	};
	const headers = { [RELEASE_HEADER]: rulebook.release };
	timeoutMs = patienceMs * Math.min(1 + failures, MOST_PATIENCE);
	await htmx.ajax(method, address, { source, values, headers, handler }).catch(() => {});
	retryAfterMs = Math.min(1000 * Number(xhr?.getResponseHeader("Retry-After")), LONGEST_RETRY_AFTER_MS);
	const reply = xhr && !retryAfterMs ? replyIn(xhr) : undefined;
	failures = reply ? 0 : failures + 1;
	if (reply?.page) token = tokenIn(reply.page);
	if (!reply && navigator.onLine) lookForSignIn();
	return reply;
}

// Without our header, it is from a proxy that cannot reach the server, or a page for signing in.
function replyIn(xhr) {
	const release = xhr.getResponseHeader(RELEASE_HEADER);
	const redirect = xhr.getResponseHeader("HX-Redirect");
	if (!release) return;
	if (redirect)
		return { leaving: () => (release === rulebook.release ? location.assign(redirect) : location.reload()) };
	if (xhr.getResponseHeader("HX-Retarget")) return { error: xhr.response, status: xhr.status };
	const page = parse(xhr.response);
	return $("#play #table", page) ? { page, html: xhr.response } : undefined;
}

// A redirect to another host looks like no connection, unless it is not followed.
async function lookForSignIn() {
	try {
		const signal = AbortSignal.timeout(timeoutMs);
		const reply = await fetch(`${root}healthz`, { cache: "no-store", redirect: "manual", signal });
		const isStrangePage = reply.ok && (await reply.text()) !== "ok";
		isSignInWanted =
			reply.type === "opaqueredirect" || SIGN_IN_STATUSES.includes(reply.status) || isStrangePage;
	} catch {
		isSignInWanted = false;
	}
}

on("htmx:configRequest", ({ detail }) => {
	if (detail.elt !== source) return;
	// Not by hx-request, which a slow search inside the result would inherit.
	detail.timeout = timeoutMs;
	// Moves may be sent from any page, and a private link's address is a secret.
	delete detail.headers["HX-Current-URL"];
});

on("online", () => {
	failures = 0;
	retryNow();
});
