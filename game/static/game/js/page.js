// The page as a whole: finding things on it, its messages, its address, and coming back to it.

export const RELEASE_HEADER = "Golf-Release";

const ADDRESS_RETRY_MS = 1000;
const FETCH_RETRY_MS = 3000;
const RESEND_MS = 5000;

export const $ = (selector, scope = document) => scope.querySelector(selector);
export const $$ = (selector, scope = document) => [...scope.querySelectorAll(selector)];
export const on = (type, listener, options) => addEventListener(type, listener, options);
export const game = $("#game");
export const { root } = document.body.dataset;

export function parse(html) {
	const template = document.createElement("template");
	template.innerHTML = html;
	return template.content;
}

const parts = parse(rulebook.markup.parts);

// A copy of something in parts/for_script.html.
export const part = (selector) => $(selector, parts).cloneNode(true);
export const fill = (text, values) => text.replace(/{(\w+)}/g, (_, name) => values[name]);
export const words = (name, values) => fill(rulebook.words[name], values);

export function announce(text) {
	$("#announce").textContent = text;
}

export function setNotice(...content) {
	$("#notice")?.replaceChildren(...content);
}

export function say(text, near = $("dialog[open] .choices, .steps")) {
	if (!near) {
		setNotice(text);
		announce(text);
		return;
	}
	$(".said")?.remove();
	const line = part(".said");
	if (near.matches(".choices")) near.before(line);
	else near.after(line);
	line.textContent = text;
}

export function localDay() {
	const offset = new Date().getTimezoneOffset() * 60_000;
	return new Date(Date.now() - offset).toISOString().slice(0, 10);
}

export function onComingBack(listener) {
	const ifInView = () => document.hidden || listener();
	document.addEventListener("visibilitychange", ifInView);
	on("focus", ifInView);
}

let addressRetry;

// Safari throws when a page replaces its address too often.
export function replaceAddress(address) {
	clearTimeout(addressRetry);
	if (address === location.pathname + location.search) return;
	try {
		history.replaceState(null, "", address);
	} catch {
		addressRetry = setTimeout(replaceAddress, ADDRESS_RETRY_MS, address);
	}
}

on("htmx:replacedInHistory", ({ detail }) => replaceAddress(detail.path));

// What a page fetches by itself, such as the coach's line, fails quietly and is asked for again.
const isOurs = (xhr) => Boolean(xhr.getResponseHeader(RELEASE_HEADER));
const isMissed = ({ elt, xhr }) => elt.matches("[hx-get]") && (!isOurs(xhr) || xhr.status > 500);

function fetchAgain(source) {
	htmx.ajax("GET", source.getAttribute("hx-get"), { source }).catch(() => {});
}

on("htmx:beforeOnLoad", (event) => {
	if (isMissed(event.detail)) event.preventDefault();
});
on("htmx:afterRequest", ({ detail }) => {
	if (isMissed(detail)) setTimeout(fetchAgain, FETCH_RETRY_MS, detail.elt);
});

// The Settings page has saved a change.
on("looks", ({ detail }) => {
	document.body.className = detail.looks;
	$("meta[name=theme-color]").content = detail.colour;
});
on("htmx:beforeOnLoad", (event) => {
	if (event.target.matches(".settings") && !isOurs(event.detail.xhr)) event.preventDefault();
});
on("htmx:afterRequest", ({ target, detail }) => {
	if (target.matches(".settings") && !detail.successful) $("#saved").textContent = words("offline");
});

let formSentAt = -Infinity;

// A second tap would send a form again, and only the second answer would show. A table has its queue.
on("submit", (event) => {
	if (game || event.defaultPrevented || event.target.method !== "post") return;
	if (event.timeStamp - formSentAt < RESEND_MS) event.preventDefault();
	else formSentAt = event.timeStamp;
});

// WebKit's Back restores a page as it was left, whatever its headers say.
on("pageshow", ({ persisted }) => {
	formSentAt = -Infinity;
	const mayHoldTyping = !game && $("form[method=post]");
	if (persisted && !mayHoldTyping) location.reload();
});

on("load", () => navigator.serviceWorker?.register(`${root}worker.js`).catch(() => {}));

on("online", () => $(".said")?.remove());
