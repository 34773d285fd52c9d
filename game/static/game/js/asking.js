// What only the server can do: a hint, a new game, a dialog. It is tried once, and never queued for later.

import { showError } from "./dialogs.js";
import { get, isDown, post } from "./network.js";
import { $, say, words } from "./page.js";
import { keepReply } from "./saving.js";
import { OVERDUE_MS } from "./sign.js";
import { hasWaitingMoves, tableFrom } from "./storage.js";
import { closeMore, inView, showReply } from "./table.js";

const PATIENCE_MS = 20_000;
const CHECK_PATIENCE_MS = 5000;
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

export function refuseIfDown() {
	if (!isDown() || !hasRequests()) return;
	requests = [];
	say(words("needs-connection"));
}

export async function sendRequest() {
	const { address, fields } = inView();
	const reply = await post(address, { ...fields, ...requests[0] }, PATIENCE_MS);
	if (!reply) return;
	requests.shift();
	$(".said")?.remove();
	if (reply.page) showAnswer(reply);
	if (reply.error) showError(reply.error);
	if (reply.redirect) location.assign(reply.redirect);
}

// Moves made in the meantime belong to the cards that were in view, and to no others.
function showAnswer({ page, html }) {
	const earlier = inView();
	const { deal, line } = tableFrom(page, earlier);
	const sameCards = deal === earlier.deal && line.moves === earlier.line.moves;
	if (!sameCards) closeMore();
	showReply(keepReply(earlier, page, sameCards ? earlier.moves : []), html);
}

// Finds out whether there is a connection, and whether the game has moved on somewhere else.
export async function checkTable() {
	const { address, fields } = inView();
	const reply = await get(address, CHECK_PATIENCE_MS);
	if (reply?.redirect) location.assign(reply.redirect);
	const latest = inView();
	if (!reply?.page || hasWaitingMoves(latest) || latest.fields.revision !== fields.revision) return;
	if (tableFrom(reply.page, latest).fields.revision === fields.revision) return;
	showReply(keepReply(latest, reply.page, []), reply.html);
}
