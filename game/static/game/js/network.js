// Requests to a table's address, what their replies are, and whether there is a connection.

import { $, game, on, parse } from "./page.js";

const LONGEST_PAUSE_MS = 4000;
const MOST_PATIENCE = 4;

const source = game ?? document.body;
const tokenIn = (page) => $("[name=csrfmiddlewaretoken]", page)?.value;

// Never a stored table's, which may be older than its cookie.
let token = tokenIn(document);
let failures = 0;
let retryAfterMs = 0;
let timeoutMs;
let endPause;

export const isDown = () => failures > 0;
export const abort = () => htmx.trigger(source, "htmx:abort");
export const retryNow = () => endPause?.();

export function pause() {
	return new Promise((resolve) => {
		endPause = resolve;
		setTimeout(resolve, retryAfterMs || Math.min(failures * 500, LONGEST_PAUSE_MS));
	});
}

// Each gives { page }, { error } or { redirect }, or undefined if there is no connection.
export const get = (address, patienceMs) => request("GET", address, {}, patienceMs);

export async function post(address, values, patienceMs) {
	if (!token) {
		const reply = await get(address, patienceMs);
		if (!reply?.page) return reply;
	}
	return request("POST", address, { ...values, csrfmiddlewaretoken: token }, patienceMs);
}

async function request(method, address, values, patienceMs) {
	let xhr;
	const handler = (_, response) => {
		xhr = response.xhr;
	};
	timeoutMs = patienceMs * Math.min(1 + failures, MOST_PATIENCE);
	await htmx.ajax(method, address, { source, values, handler }).catch(() => {});
	retryAfterMs = 1000 * Number(xhr?.getResponseHeader("Retry-After"));
	const reply = xhr && !retryAfterMs ? replyIn(xhr) : undefined;
	failures = reply ? 0 : failures + 1;
	if (reply?.page) token = tokenIn(reply.page);
	return reply;
}

function replyIn(xhr) {
	const redirect = xhr.getResponseHeader("HX-Redirect");
	if (redirect) return { redirect };
	if (xhr.getResponseHeader("HX-Retarget")) return { error: xhr.response };
	const page = parse(xhr.response);
	// Anything else is from a proxy that cannot reach the server, or a network's login page.
	return $("#play #table", page) ? { page, html: xhr.response } : undefined;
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
