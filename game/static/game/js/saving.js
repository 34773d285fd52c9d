// Sends the presses that wait. Any tab may send any of them, because the server makes each once.

import { showError } from "./dialogs.js";
import { confirmed } from "./games.js";
import { post } from "./network.js";
import { $, announce, game, on, part } from "./page.js";
import { dequeue, refusals, waitingAt, waitingPresses } from "./queue.js";
import { addToSavedLine, takeSignDown } from "./sign.js";
import { showReply, takeIn } from "./table.js";

// So many fit within the server's limit on a form, however long their holes.
const LONGEST_BATCH = 100;
const PATIENCE_MS = 5000;
const MUST_WAIT = 409;

// Other games go ahead of one whose presses were refused.
const passedOver = new Set();
// The player wants the presses that followed these contacts, although they predate an erasing.
const wantedContacts = new Set();

export const hasPassedOver = () => passedOver.size > 0;
export const tryAllAgain = () => passedOver.clear();

const questionedGames = () => [...refusals.keys()].filter((game) => refusals.get(game).status === MUST_WAIT);

// The oldest presses, as far as they are in one game.
export function nextBatch() {
	const presses = waitingPresses().filter((press) => !passedOver.has(press.address));
	const end = presses.findIndex((press) => press.address !== presses[0].address);
	return presses.slice(0, Math.min(end < 0 ? presses.length : end, LONGEST_BATCH));
}

function onTheWire({ tab, number, hole, before, name, at, match }) {
	return [tab, number, hole, before, name, Math.max(Math.floor((Date.now() - at) / 1000), 0), match.assisted];
}

// Returns whether the server took them.
export async function save(batch) {
	const [{ address, action, contact }] = batch;
	const version = confirmed(address)?.version;
	const fields = { presses: JSON.stringify(batch.map(onTheWire)), contact, add: wantedContacts.has(contact) };
	const reply = await post(action, fields, PATIENCE_MS);
	if (reply?.page) showTaken(batch, takeIn(reply.page, version), reply);
	else if (reply) {
		passedOver.add(address);
		// The question comes once by itself, and again from the sign. Away from the table, the player
		// may be on their way to a new private link, which needs no answer.
		if (game && reply.status === MUST_WAIT && questionedGames().length === 0) showError(reply.error);
		refusals.set(address, reply);
		reply.leaving?.();
	}
	return Boolean(reply?.page);
}

function showTaken(batch, served, { page, html }) {
	const isStale = Boolean($("#play[data-stale]", page));
	refusals.delete(batch[0].address);
	dequeue(batch);
	if (isStale) takeSignDown();
	// Moves were announced as they were made. What only the server can say is still to be heard.
	const isShown = showReply(served, html, { quietly: !isStale && !$("#table[data-score]", page) });
	addToSavedLine(served.saved, isShown && $("dialog.result"));
	const isLast = waitingAt(served.address).length === 0;
	if (isStale && isLast && !isShown) report($("#notice", page).textContent, served.address);
}

function report(text, address) {
	const line = part(".banner");
	$("span", line).textContent = text;
	$("a", line).href = address;
	$("main").prepend(line);
	announce(text);
}

// Closing the question is no answer, and leaves the presses waiting.
export function onAnswer(listener) {
	const answer = ({ target }) => {
		if (target.id !== "earlier-moves" || !target.returnValue) return;
		for (const address of questionedGames()) {
			refusals.delete(address);
			if (target.returnValue === "drop") dequeue(waitingAt(address));
			for (const { contact } of waitingAt(address)) wantedContacts.add(contact);
		}
		if (target.returnValue === "drop") takeSignDown();
		listener();
	};
	on("close", answer, { capture: true });
}
