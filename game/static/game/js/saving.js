// Sends the presses that wait. Any tab may send any of them, because the server makes each once.

import { showError } from "./dialogs.js";
import { confirmed } from "./games.js";
import { post } from "./network.js";
import { $, announce, on, part } from "./page.js";
import { dequeue, waitingPresses } from "./queue.js";
import { noteSaved } from "./sign.js";
import { addressInView, redraw, showReply, takeIn } from "./table.js";

// So many fit within the server's limit on a form, however long their holes.
const LONGEST_BATCH = 100;
const PATIENCE_MS = 5000;
const MUST_WAIT = 409;

// The last error for each game whose presses were not taken. Other games go ahead meanwhile.
const errors = new Map();
const passedOver = new Set();
let questioned = [];
let wanted = [];

export const errorAt = (address) => errors.get(address);
export const hasPassedOver = () => passedOver.size > 0;
export const tryAllAgain = () => passedOver.clear();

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
	const fields = { presses: JSON.stringify(batch.map(onTheWire)), contact, add: wanted.includes(batch[0]) };
	const reply = await post(action, fields, PATIENCE_MS);
	if (reply?.page) showTaken(batch, takeIn(reply.page, version), reply);
	else if (reply) {
		passedOver.add(address);
		if (reply.status === MUST_WAIT) askWhatToDo(batch, reply.error);
		errors.set(address, reply.error);
		reply.leaving?.();
	}
	return Boolean(reply?.page);
}

function showTaken(batch, served, { page, html }) {
	const isStale = Boolean($("#play[data-stale]", page));
	errors.delete(batch[0].address);
	dequeue(batch);
	// Moves were announced as they were made. What only the server can say is still to be heard.
	showReply(served, html, { quietly: !isStale && !$("#table[data-score]", page) });
	noteSaved(served.saved, served.address === addressInView() && $("dialog.result"));
	if (isStale && served.address !== addressInView()) report($("#notice", page).textContent, served.address);
}

function report(text, address) {
	const line = part(".banner");
	$("span", line).textContent = text;
	$("a", line).href = address;
	$("main").prepend(line);
	announce(text);
}

// The question comes once by itself, and again whenever the player asks for something.
function askWhatToDo([first], dialog) {
	const isNew = !errors.has(first.address);
	questioned = [...new Set([...questioned, first.address])];
	if (isNew && !$("#earlier-moves[open]")) showError(dialog);
}

export function onAnswer(listener) {
	const answer = ({ target }) => {
		if (target.id !== "earlier-moves" || !target.returnValue) return;
		const presses = waitingPresses().filter((press) => questioned.includes(press.address));
		if (target.returnValue === "add") wanted = presses;
		else dequeue(presses);
		for (const address of questioned.splice(0)) errors.delete(address);
		redraw();
		listener();
	};
	on("close", answer, { capture: true });
}
