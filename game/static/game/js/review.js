// Stepping through a line of play. A step's button is out of date until the step before it has arrived.

import { $, on, say, words } from "./page.js";

const STEP_KEYS = { Home: "step-first", ArrowLeft: "step-back", ArrowRight: "step-next", End: "step-last" };
const stepsWaiting = [];

const isBusy = () => Boolean($("#board .htmx-request"));
const isForBoard = (event) => event.detail.target?.id === "board";
const hasModifier = (event) => event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;

function stepByKey(event) {
	const button = event.key in STEP_KEYS && $(`#${STEP_KEYS[event.key]}`);
	if (!button || hasModifier(event) || event.target.matches("textarea")) return;
	event.preventDefault();
	const heldTooLong = event.repeat && (isBusy() || button.hasAttribute("aria-disabled"));
	if (!heldTooLong) button.click();
}

// A step waits its turn. A second tap on the table is dropped, since it was aimed at cards that may move.
function holdWhileBusy(event) {
	const control = event.target.closest("#board :is(.steps .button, form button)");
	if (!control || !isBusy()) return;
	event.preventDefault();
	event.stopPropagation();
	if (control.closest(".steps")) stepsWaiting.push(control.id);
}

function takeWaitingStep(event) {
	if (event.target.id === "board" && stepsWaiting.length) $(`#${stepsWaiting.shift()}`)?.click();
}

function sayItFailed(event) {
	if (!isForBoard(event)) return;
	stepsWaiting.length = 0;
	say(words("offline"), $("#board :is(.steps, .verdict)"));
}

// Such as a hotel network's page for signing in.
function refuseStrangePage(event) {
	if (!isForBoard(event) || event.detail.serverResponse.includes('id="board"')) return;
	event.detail.shouldSwap = false;
	sayItFailed(event);
}

on("keydown", stepByKey);
on("click", holdWhileBusy, { capture: true });
on("htmx:beforeSwap", refuseStrangePage);
on("htmx:afterSettle", takeWaitingStep);
on("htmx:sendError", sayItFailed);
on("htmx:timeout", sayItFailed);
