// One request at a time: first the presses that wait, then what the player has asked for.

import { hasRequests, refuseIfDown, sendRequest } from "./asking.js";
import { isDown, pause } from "./network.js";
import { refresh } from "./refresh.js";
import { hasPassedOver, nextBatch, save, tryAllAgain } from "./saving.js";
import { updateSign } from "./sign.js";
import { addressInView, isAsServed } from "./table.js";

const RETRY_MS = 4000;

let isWorking = false;
let mayBeOutdated = false;
let retryTimer;

async function saveAndFollow(batch) {
	const isTaken = await save(batch);
	if (isTaken && !addressInView()) mayBeOutdated = true;
}

function startNextJob() {
	const batch = nextBatch();
	if (batch.length > 0) return saveAndFollow(batch);
	if (hasRequests() && !isDown()) return sendRequest();
	// With nothing to send, this is also how a table learns that the connection is back.
	if (document.hidden || !(mayBeOutdated || (isDown() && addressInView()))) return;
	mayBeOutdated = false;
	return refresh();
}

async function workThrough() {
	for (let job = startNextJob(); job; job = startNextJob()) {
		await job;
		updateSign();
		refuseIfDown();
		if (isDown()) await pause();
	}
}

export async function work() {
	updateSign();
	if (isWorking) return;
	isWorking = true;
	try {
		await workThrough();
	} finally {
		isWorking = false;
		if (hasPassedOver()) workLater();
	}
}

export function workAfresh() {
	tryAllAgain();
	mayBeOutdated = true;
	work();
}

// Another tab's presses are left to that tab for a while, and its replies show here soon after.
export function workLater(delayMs = RETRY_MS) {
	clearTimeout(retryTimer);
	retryTimer = setTimeout(() => {
		tryAllAgain();
		mayBeOutdated ||= Boolean(addressInView()) && !isAsServed();
		work();
	}, delayMs);
}
