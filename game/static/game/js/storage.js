// The tables that this browser has seen lately, each with the moves that are not saved yet.
// They outlive the tab, and all tabs share them. docs/script.md lists a table's fields.

import { $, game, localDay, on, root } from "./page.js";

const PREFIX = `golf:${root} `;
const TABLES_KEPT = 8;
// Markup that another release stored may not suit this script.
const RELEASE = $("#parts").dataset.release;

const tables = new Map();

// A browser that blocks or has filled its storage plays on from memory.
function ifPossible(useStorage) {
	try {
		useStorage();
	} catch {}
}

export const stored = (address) => tables.get(address);
export const hasWaitingMoves = (table) => table.moves.length > 0;
const latestFirst = () => [...tables.values()].sort((one, other) => other.usedAt - one.usedAt);
export const waitingTables = () => latestFirst().filter(hasWaitingMoves);

export function store(table) {
	tables.set(table.address, table);
	ifPossible(() => localStorage.setItem(PREFIX + table.address, JSON.stringify(table)));
}

export function forget(address) {
	tables.delete(address);
	ifPossible(() => localStorage.removeItem(PREFIX + address));
}

export function forgetOldTables(kept = TABLES_KEPT) {
	for (const table of latestFirst().slice(kept)) {
		if (!hasWaitingMoves(table)) forget(table.address);
	}
}

export function readStorage() {
	ifPossible(() => {
		for (const key of Object.keys(localStorage).filter((one) => one.startsWith(PREFIX))) {
			const table = JSON.parse(localStorage.getItem(key));
			tables.set(table.address, table);
		}
	});
}

// What is kept of a table that the server has sent. Only a hole's first carries the deal.
export function tableFrom(page, earlier) {
	const form = $("#play", page);
	const facts = $("#table", page).dataset;
	const { csrfmiddlewaretoken: _, ...fields } = Object.fromEntries(new FormData(form));
	return {
		address: form.getAttribute("action"),
		fields,
		deal: facts.cards ?? earlier.deal,
		dealt: facts.dealt ?? earlier.dealt,
		line: { moves: facts.moves, redo: facts.redo, peek: "peek" in facts, closed: "closed" in facts },
		html: $("title", page).outerHTML + form.outerHTML,
		looks: game ? document.body.className : earlier.looks,
		release: RELEASE,
		usedAt: Date.now(),
		moves: [],
		sent: 0,
	};
}

// A link that names no King rule takes the player's.
function isAt(link, address) {
	const url = new URL(address, link.href);
	if (!link.searchParams.has("rule")) url.searchParams.delete("rule");
	return url.pathname === link.pathname && url.search === link.search;
}

const gameAt = (address) => new URL(address, location.href).searchParams.get("game") ?? "golf";

// The table that an address would most likely lead to.
export function tableFor(address) {
	const link = new URL(address, location.href);
	const latestUnder = {
		[root]: root,
		[`${root}round/`]: `${root}round/`,
		[`${root}deal/`]: `${root}?`,
		[`${root}daily/`]: `${root}daily/${localDay()}/`,
	};
	const start = !link.searchParams.has("seed") && latestUnder[link.pathname];
	const takesAnyGame = link.pathname + link.search === root;
	const suits = (address) => address.startsWith(start) && (takesAnyGame || gameAt(address) === gameAt(link));
	const leadsTo = (table) => (start ? suits(table.address) : isAt(link, table.address));
	return latestFirst().find((table) => table.release === RELEASE && leadsTo(table));
}

export function onOtherTabs(listener) {
	on("storage", ({ key, newValue }) => {
		if (!key?.startsWith(PREFIX)) return;
		if (newValue === null) tables.delete(key.slice(PREFIX.length));
		readStorage();
		listener();
	});
}

readStorage();
