// Sends the moves that wait. A batch goes again unchanged until it is answered, so that the server
// can tell one that it already has.

import { showError } from "./dialogs.js";
import { refreshLivePage } from "./live.js";
import { abort, post } from "./network.js";
import { $, announce, parse, part, words } from "./page.js";
import { signIsUp, updateSign } from "./sign.js";
import { forget, store, stored, tableFrom, waitingTables } from "./storage.js";
import { inView, redraw, showReply } from "./table.js";

const LONGEST_BATCH = 300;
const PATIENCE_MS = 5000;
const THIS_TAB = Math.random();
// A question, such as which game to let go, carries the batch that it holds up.
const HELD_MOVES = "dialog [name=moves]";

const refusedAddresses = new Set();
let addressInFlight;

const isOurs = (table) => table?.sender === THIS_TAB;
const pressesOf = (moves) => moves.map(({ press }) => press).join(" ");

// Only one tab sends: the one that the player came to last. Returns whether that was another.
export function takeOver() {
	const others = waitingTables().filter((table) => !isOurs(table));
	for (const table of others) store({ ...table, sender: THIS_TAB });
	return others.length > 0;
}

export function letGo() {
	for (const table of waitingTables().filter(isOurs)) store({ ...table, sender: undefined });
}

export function giveWay() {
	if (addressInFlight && !isOurs(stored(addressInFlight))) abort();
}

export function addMove(move) {
	const table = inView();
	const at = Date.now();
	store({ ...table, moves: [...table.moves, { ...move, at }], sender: THIS_TAB, usedAt: at });
}

export function nextToSave() {
	return waitingTables().find((table) => isOurs(table) && !refusedAddresses.has(table.address));
}

export async function save(table) {
	const { address, fields, dealt } = table;
	const batch = table.moves.slice(0, table.sent || LONGEST_BATCH);
	const waited = batch.map(({ at }) => Math.floor((Date.now() - at) / 1000)).join(" ");
	store({ ...table, sent: batch.length });
	addressInFlight = address;
	const reply = await post(address, { ...fields, moves: pressesOf(batch), waited, dealt }, PATIENCE_MS);
	addressInFlight = undefined;
	const latest = stored(address);
	if (!reply || !isOurs(latest)) return;
	const accepted = reply.page && !$("#play[data-stale]", reply.page);
	const isInView = address === inView()?.address;
	if (accepted && isInView) showSaved(latest, batch, reply);
	else if (accepted) keepSaved(latest, batch, reply);
	else if (!isInView) reportRefusal(latest, reply);
	else if (reply.redirect) leave(address, reply.redirect);
	else if (reply.page && $(HELD_MOVES, reply.page)) showQuestion(latest, reply);
	else showRefusal(latest, reply);
}

export function keepReply(earlier, page, moves) {
	const table = { ...tableFrom(page, earlier), moves, sender: earlier.sender };
	refusedAddresses.delete(earlier.address);
	store(table);
	if (table.address !== earlier.address) forget(earlier.address);
	return table;
}

function keepSaved(earlier, batch, { page }) {
	keepReply(earlier, page, earlier.moves.slice(batch.length));
	redraw();
	refreshLivePage();
}

function showSaved(earlier, batch, { page, html }) {
	const table = keepReply(earlier, page, earlier.moves.slice(batch.length));
	// Moves were announced as they were made. What only the server can say is still to be heard.
	const hasNews = batch.at(-1).refused || $("#table[data-score]", page);
	const oldNotice = $("#notice", parse(earlier.html)).textContent;
	const notice = $("#notice", page).textContent;
	showReply(table, html, { quietly: !hasNews });
	if (hasNews) return;
	if (signIsUp() && table.moves.length === 0) announce(words("saved"));
	else if (notice.trim() && notice !== oldNotice) announce(notice);
}

function dropMoves() {
	const table = inView();
	refusedAddresses.delete(table.address);
	store({ ...table, moves: [], sent: 0 });
	redraw();
	updateSign();
}

function showRefusal(earlier, { page, html, error }) {
	if (page) showReply(keepReply(earlier, page, []), html);
	else dropMoves();
	if (error) showError(error);
}

// The moves stay stored, so that leaving the page costs none. They follow the answer by themselves.
function showQuestion(earlier, { page, html }) {
	const table = keepReply(earlier, page, earlier.moves);
	refusedAddresses.add(table.address);
	showReply(table, html);
	$(HELD_MOVES).value = "";
	const question = $(HELD_MOVES).closest("dialog");
	question.addEventListener("close", dropMoves);
	$("[data-drops-moves]", question)?.addEventListener("click", dropMoves);
}

function leave(address, redirect) {
	refusedAddresses.add(address);
	location.assign(redirect);
}

// Moves that met a question or an error stay until their game is opened, where it can be put.
function reportRefusal(earlier, { page }) {
	const line = part(".refused");
	if (page && !$(HELD_MOVES, page)) {
		$("a", line).href = keepReply(earlier, page, []).address;
		$("a", line).before($("#notice", page).textContent);
		redraw();
	} else {
		$("a", line).href = earlier.address;
		refusedAddresses.add(earlier.address);
	}
	$("main").prepend(line);
}
