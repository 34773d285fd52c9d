// One request at a time: first the moves that wait, then whatever else the player has asked for.

import { checkTable, hasRequests, refuseIfDown, sendRequest } from "./asking.js";
import { isDown, pause, retryNow } from "./network.js";
import { $, on, onComingBack } from "./page.js";
import { giveWay, letGo, nextToSave, save, takeOver } from "./saving.js";
import { updateSign } from "./sign.js";
import { forgetOldTables, onOtherTabs, readStorage, waitingTables } from "./storage.js";
import { inView, openTable, redraw } from "./table.js";

// Two tabs may take over at once. After this long both know which was last.
const HANDOVER_MS = 100;

let working = false;
let handingOver = false;
let mayBeOutdated = false;

function awaitHandover() {
	handingOver = false;
	return new Promise((resolve) => setTimeout(resolve, HANDOVER_MS));
}

function check() {
	mayBeOutdated = false;
	return checkTable();
}

function startNextJob() {
	if (handingOver) return awaitHandover();
	const table = nextToSave();
	if (table) {
		// The game in view may be that one under another address, such as a challenge's.
		if (table.address !== inView()?.address) mayBeOutdated = true;
		return save(table);
	}
	if (hasRequests() && !isDown()) return sendRequest();
	if (inView() && !document.hidden && (isDown() || mayBeOutdated)) return check();
}

async function workThrough() {
	for (let job = startNextJob(); job; job = startNextJob()) {
		await job;
		updateSign();
		refuseIfDown();
		if (isDown()) await pause();
	}
}

export function claim() {
	if (takeOver()) handingOver = true;
}

export async function work() {
	updateSign();
	if (working) return;
	working = true;
	try {
		await workThrough();
	} finally {
		working = false;
	}
}

function catchUp() {
	readStorage();
	claim();
	redraw();
	mayBeOutdated = true;
	retryNow();
	work();
}

function start() {
	// The server chose the game last played without knowing of the moves that wait.
	const [latest] = waitingTables();
	if (latest && $("#game[data-latest]") && latest.address !== $("#play").getAttribute("action")) {
		location.replace(latest.address);
		return;
	}
	mayBeOutdated = !$("#play");
	try {
		openTable();
	} finally {
		claim();
		work();
	}
}

onComingBack(catchUp);
// Only a request can tell: a browser that calls itself offline still reaches a server on its own machine.
on("offline", () => {
	mayBeOutdated = true;
	work();
});
onOtherTabs(() => {
	giveWay();
	redraw();
	const senderHasGone = waitingTables().some((table) => !table.sender);
	if (senderHasGone && !document.hidden) claim();
	work();
});
on("pagehide", letGo);
// What is confirmed on another page, such as Reset, may erase or replace the games.
on("submit", ({ target }) => {
	if (!inView() && target.elements.confirm) forgetOldTables(0);
});
start();
