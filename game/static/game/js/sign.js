// The quiet sign that presses are waiting, and the one line that says when they have been saved.

import { isDown, wantsSignIn } from "./network.js";
import { $, announce, game, part, words } from "./page.js";
import { waitingPresses, wouldBeLost } from "./queue.js";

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
export function noteSaved({ holes, earned }, isShown) {
	saved = { holes: saved.holes + holes, earned: [...saved.earned, isShown ? "" : earned] };
}

export function dropSavedLine() {
	if (!isUp) put("");
}

function put(newText) {
	sign?.remove();
	sign = newText ? Object.assign(part(".sign"), { textContent: newText }) : undefined;
	if (newText && newText !== text) announce(`${$(".ending")?.textContent ?? ""} ${newText}`);
	text = newText;
	if (!sign) return;
	sign.classList.toggle("saved", !isUp);
	if (wantsSignIn()) sign.append(part(".sign-in"));
	if (game) $(".notice").append(sign);
	else $("main").prepend(Object.assign(sign, { className: "banner", role: "status" }));
}

function savedLine() {
	const name = ["saved", "saved a hole"][saved.holes] ?? "saved holes";
	return [words(name, { count: saved.holes }), ...saved.earned].filter(Boolean).join(" ");
}

function reasonToWait(presses, errorAt) {
	if (presses.some(wouldBeLost)) return "in memory";
	if (wantsSignIn()) return "sign in";
	return presses.some((press) => errorAt(press.address)) ? "not taken" : "unsaved";
}

function timeTheOldest(press, errorAt) {
	if (press === oldest) return;
	oldest = press;
	isOverdue = false;
	clearTimeout(timer);
	timer = setTimeout(() => {
		isOverdue = Boolean(press);
		updateSign(errorAt);
	}, OVERDUE_MS);
}

export function updateSign(errorAt) {
	const presses = waitingPresses();
	timeTheOldest(presses[0], errorAt);
	if (presses.length > 0 && (isUp || isOverdue || isDown())) {
		// The browser may otherwise clear the site's storage when it is short of room.
		if (!isUp) navigator.storage?.persist?.();
		isUp = true;
		put(words(reasonToWait(presses, errorAt)));
	} else if (presses.length > 0) {
		put(text);
	} else {
		const isNews = isUp || saved.earned.some(Boolean) || (!game && saved.holes > 0);
		isUp = false;
		put(isNews ? savedLine() : text);
		saved = NOTHING_SAVED;
	}
}
