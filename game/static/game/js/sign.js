// The quiet sign that presses are waiting, and the one line that says when they have been saved.

import { showError } from "./dialogs.js";
import { isDown, wantsSignIn } from "./network.js";
import { $, announce, game, on, part, words } from "./page.js";
import { refusals, waitingPresses, wouldBeLost } from "./queue.js";

export const OVERDUE_MS = 1500;

const NOTHING_SAVED = { holes: 0, earned: [] };

let sign;
let text = "";
let isUp = false;
let saved = NOTHING_SAVED;
let oldest;
let isOverdue = false;
let timer;

// What a result shows is not said again.
export function addToSavedLine({ holes, earned }, isShown) {
	saved = { holes: saved.holes + holes, earned: [...saved.earned, isShown ? "" : earned] };
}

export function dropSavedLine() {
	if (!isUp) put("");
}

export function takeSignDown() {
	isUp = false;
	put("");
}

const refusalOf = (presses) => presses.map((press) => refusals.get(press.address)?.error).find(Boolean);

function put(newText) {
	if (newText === text && sign?.isConnected) return;
	sign?.remove();
	sign = newText ? Object.assign(part(".sign"), { textContent: newText }) : undefined;
	if (newText && newText !== text) announce(`${$(".ending")?.textContent ?? ""} ${newText}`);
	text = newText;
	if (!sign) return;
	sign.classList.toggle("saved", !isUp);
	if (text === words("sign in")) sign.append(part(".sign-in"));
	if (text === words("not taken")) sign.append(part(".why"));
	if (game) $(".notice").append(sign);
	else $("main").prepend(Object.assign(sign, { className: "banner", role: "status" }));
}

function savedLine() {
	const name = ["saved", "saved a hole"][saved.holes] ?? "saved holes";
	return [words(name, { count: saved.holes }), ...saved.earned].filter(Boolean).join(" ");
}

function reasonToWait(presses) {
	if (presses.some(wouldBeLost)) return "in memory";
	if (wantsSignIn()) return "sign in";
	return refusalOf(presses) ? "not taken" : "unsaved";
}

function timeTheOldest(press) {
	if (press === oldest) return;
	oldest = press;
	isOverdue = false;
	clearTimeout(timer);
	timer = setTimeout(() => {
		isOverdue = Boolean(press);
		updateSign();
	}, OVERDUE_MS);
}

export function updateSign() {
	const presses = waitingPresses();
	timeTheOldest(presses[0]);
	if (wantsSignIn() || (presses.length > 0 && (isUp || isOverdue || isDown()))) {
		// The browser may otherwise clear the site's storage when it is short of room.
		if (!isUp) navigator.storage?.persist?.();
		isUp = true;
		put(words(reasonToWait(presses)));
	} else if (presses.length > 0) {
		put(text);
	} else {
		const isNews = isUp || saved.earned.some(Boolean) || (!game && saved.holes > 0);
		isUp = false;
		put(isNews ? savedLine() : text);
		saved = NOTHING_SAVED;
	}
}

on("click", ({ target }) => {
	const refusal = target.matches(".why") && refusalOf(waitingPresses());
	if (refusal) showError(refusal);
});
