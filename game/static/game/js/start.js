// Starts the page, and keeps it in step with the server and with other tabs.

import { topUp } from "./clearable.js";
import { forget } from "./games.js";
import { addressOf } from "./matches.js";
import { retryNow } from "./network.js";
import { $, game, on, onComingBack } from "./page.js";
import { ask } from "./presses.js";
import { waitingPresses } from "./queue.js";
import { work, workAfresh, workLater } from "./requests.js";
import { onAnswer } from "./saving.js";
import { onOtherTabs } from "./storage.js";
import { addressInView, openServed, redraw, show } from "./table.js";
import { takeInEarlierTables } from "./upgrade.js";

const OTHER_TAB_MS = 600;

function catchUp() {
	takeInEarlierTables();
	redraw();
	retryNow();
	workAfresh();
}

function openTable() {
	if (!openServed()) workAfresh();
	// The server chose the game last played without knowing of the presses that wait.
	const last = waitingPresses().findLast((press) => !press.match.givenUp);
	if (last && game.hasAttribute("data-latest") && last.address !== addressInView())
		show(last.match, last.action);
	if ($("#use-link")) ask({ use_link: 1 });
	on("load", topUp);
	on("online", topUp);
}

onComingBack(catchUp);
onAnswer(catchUp);

// Only a request can tell: a browser that calls itself offline still reaches a server on its own machine.
on("offline", workAfresh);

onOtherTabs(() => {
	redraw();
	workLater(OTHER_TAB_MS);
});

// What is confirmed on another page may give up one game, or erase or replace them all.
on("submit", ({ target: form, submitter }) => {
	if (game || submitter?.name !== "confirm") return;
	const [kind, number, rules] = form.elements.give_up?.value.split(" ") ?? [];
	if (kind || form.elements.seen) forget(kind && addressOf({ kind, number, rules }));
});

takeInEarlierTables();
if (game && !game.hidden) openTable();
work();
