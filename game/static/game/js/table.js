// The table in view: the server's markup, with the moves that wait drawn on it.

import { rememberFocus, settle } from "./dialogs.js";
import { draw, dropHint } from "./draw.js";
import { holeOf } from "./hole.js";
import { dealOut, showChange, snapshot } from "./motion.js";
import { $, game, on, replaceAddress, setNotice } from "./page.js";
import { soundChange } from "./sound.js";
import { forgetOldTables, hasWaitingMoves, store, stored, tableFor, tableFrom } from "./storage.js";

const HINT_MS = 5600;

let shown;
let isQuiet = false;

// Undefined on a page that has no table.
export const inView = () => shown && (stored(shown.address) ?? { ...shown, moves: [], sent: 0 });

function swapIn(table, html) {
	const wasOpen = $("#more[open]");
	const focused = document.activeElement;
	htmx.swap(game, html, { swapStyle: "innerHTML" });
	shown = table;
	$("#more")?.toggleAttribute("open", Boolean(wasOpen));
	// htmx restores the focus too early for a control inside <details>.
	if (wasOpen?.contains(focused)) {
		(document.getElementById(focused.id) ?? $("#show-more"))?.focus({ preventScroll: true });
	}
}

function swapInStored(table) {
	swapIn(table, table.html);
	dropHint();
	setNotice();
}

export function closeMore() {
	$("#more[open]")?.removeAttribute("open");
}

function drawInView() {
	if (!shown.line.closed) draw(holeOf(inView()));
}

function change(alter) {
	rememberFocus();
	const before = snapshot();
	alter();
	drawInView();
	replaceAddress(shown.address);
	const now = snapshot();
	showChange(before, now);
	soundChange(before, now);
	settle();
}

function dropOutdatedHint() {
	if (!$("[data-hint]")) return;
	dropHint();
	setNotice();
}

on("htmx:oobBeforeSwap", (event) => {
	if (isQuiet && event.target.id === "announce") event.preventDefault();
});

export function showReply(table, html, { quietly = false } = {}) {
	isQuiet = quietly;
	change(() => {
		swapIn(table, html);
		if (hasWaitingMoves(table)) dropOutdatedHint();
	});
	isQuiet = false;
	const hinted = $("[data-hint]");
	setTimeout(() => hinted?.removeAttribute("data-hint"), HINT_MS);
}

// After a move, which may have been made or saved in another tab.
export function redraw() {
	const table = inView();
	if (!table) return;
	const isNewer = table.fields.revision !== shown.fields.revision;
	if (!isNewer && holeOf(table).moves === $("#table").dataset.moves) return;
	change(() => (isNewer ? swapInStored(table) : dropOutdatedHint()));
}

// Moves that wait are drawn on the table that they were made on, since this page may hold some of them.
function openServed() {
	const served = tableFrom(document);
	const kept = stored(served.address);
	shown = served;
	const savedMeanwhile =
		kept?.usedAt > performance.timeOrigin && kept.fields.revision !== served.fields.revision;
	if (kept && (hasWaitingMoves(kept) || savedMeanwhile)) {
		swapInStored(kept);
		return;
	}
	store(served);
	forgetOldTables();
	if (!served.line.moves && !served.line.closed) dealOut();
}

function openWithoutServer() {
	const kept = tableFor(location.href);
	if (!kept) return;
	store({ ...kept, usedAt: Date.now() });
	document.body.className = kept.looks;
	swapInStored(kept);
	replaceAddress(kept.address);
}

export function openTable() {
	if ($("#play")) openServed();
	else if (game) openWithoutServer();
	if (shown) drawInView();
}
