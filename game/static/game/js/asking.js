// What only the server can do: a hint, a switch, a dialog. It is tried once, and never kept for later.

import { showError } from "./dialogs.js";
import { confirmed } from "./games.js";
import { isDown, post } from "./network.js";
import { $, say, words } from "./page.js";
import { refusals, waitingAt } from "./queue.js";
import { OVERDUE_MS } from "./sign.js";
import { actionInView, addressInView, inView, showReply, takeIn } from "./table.js";

const PATIENCE_MS = 20_000;
// Time for a connection that has just come back to show it.
const LAST_CHANCE_MS = 300;

let requests = [];

export const hasRequests = () => requests.length > 0;

export function addRequest(values) {
	const isRepeat = requests.some((other) => JSON.stringify(other) === JSON.stringify(values));
	if (isRepeat) return;
	requests.push(values);
	if (isDown()) setTimeout(refuseIfDown, LAST_CHANCE_MS);
	setTimeout(() => requests.includes(values) && say(words("waiting")), OVERDUE_MS);
}

// A press changes the cards that these were about.
export function dropRequestsAboutCards() {
	requests = requests.filter((values) => !values.move);
}

export function refuseIfDown() {
	if (!isDown() || !hasRequests()) return;
	requests = [];
	say(words("needs connection"));
}

export async function sendRequest() {
	const [values] = requests;
	const address = addressInView();
	const version = confirmed(address)?.version;
	// Presses that still wait were not taken, so the server is not at the table in view.
	const reply = waitingAt(address).length
		? { error: refusals.get(address)?.error }
		: await post(actionInView(), { revision: inView().revision ?? 0, ...values }, PATIENCE_MS);
	if (!reply) return;
	requests = requests.filter((other) => other !== values);
	$(".said")?.remove();
	if (reply.page) showReply(takeIn(reply.page, version), reply.html, { asked: address === addressInView() });
	if (reply.error) showError(reply.error);
	reply.leaving?.();
}
