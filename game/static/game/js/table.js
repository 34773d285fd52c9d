// The table in view: the server's markup, with whatever the page has played since drawn on it.

import { celebrate, clearStage, isWin } from "./celebration.js";
import { rememberFocus, settle } from "./dialogs.js";
import { draw, dropHint } from "./draw.js";
import { frameGame, frameHole, frameScores, guideLine } from "./frame.js";
import { bringToFront, confirm, confirmed, rememberPlayer, settings } from "./games.js";
import { isOver } from "./hole.js";
import { addressOf, holeNumber, holeOf } from "./matches.js";
import { dealOut, showChange, snapshot } from "./motion.js";
import { isDown } from "./network.js";
import { $, game, on, replaceAddress, setNotice } from "./page.js";
import { showResult } from "./questions.js";
import { waitingAt } from "./queue.js";
import { soundChange } from "./sound.js";

const HINT_MS = 5600;
// With a good connection the server's result comes within this time, and the page's own never shows.
const RESULT_PATIENCE_MS = 400;

// The game in view. A link's moves, and a game that is only opened, are kept here and nowhere else.
let view;
// The game that the markup shows, and the version of it that the server's markup showed.
let drawn;
let servedVersion;
let isQuiet = false;
let resultTimer;
let isResultDismissed = false;

export const actionInView = () => view?.action;
export const addressInView = () => view?.address;
export const isAsServed = () => servedVersion === inView()?.version;

export function inView() {
	if (!view) return;
	const own = view.isLinked ? undefined : confirmed(view.address);
	return waitingAt(view.address).at(-1)?.match ?? own ?? view.match;
}

// Stores what a reply or a page says, unless another tab has stored something later.
export function takeIn(page, versionWhenAsked) {
	const form = $("#play", page);
	const state = JSON.parse(form.dataset.state);
	const match = { ...state.match, revision: form.elements.revision.value };
	const action = form.getAttribute("action");
	const isLinked = /[?&](resume|again)=/.test(action);
	rememberPlayer({ settings: state.settings, contact: form.elements.contact.value });
	const isLatest = isLinked || confirm(match, versionWhenAsked);
	return { match, address: addressOf(match), action, isLinked, isLatest, saved: state.saved };
}

function drawInView() {
	const match = inView();
	const hole = holeOf(match, settings());
	const isOtherGame = !drawn || addressOf(drawn) !== view.address;
	const isOtherHole = isOtherGame || holeNumber(drawn) !== holeNumber(match);
	const hasMoved = isOtherHole || drawn.moves !== match.moves;
	if (isOtherGame) frameGame(match);
	if (isOtherHole) frameHole(match);
	if (hasMoved) {
		if ($("[data-hint], .step") || match.guide?.length || isDown()) setNotice(guideLine(match, hole) ?? "");
		dropHint();
		frameScores(match);
		clearTimeout(resultTimer);
		isResultDismissed = false;
		servedVersion = undefined;
	}
	draw(hole);
	if (hasMoved && isOver(hole))
		resultTimer = setTimeout(showResult, isDown() ? 0 : RESULT_PATIENCE_MS, match);
	drawn = match;
	$("#play").setAttribute("action", view.action);
	replaceAddress(view.action);
}

function change(alter) {
	rememberFocus();
	const before = snapshot();
	const earlier = view?.address;
	alter?.();
	game.hidden = false;
	drawInView();
	if (view.address !== earlier) bringToFront(view.address);
	const now = snapshot();
	showChange(before, now);
	const hasEnded = now.over && !before.over && now.deal === before.deal && now.moves;
	const isWon = hasEnded && isWin(drawn);
	soundChange(before, now, isWon);
	if (!now.over) clearStage();
	if (isWon) celebrate(holeOf(drawn).waste, now.left === 0);
	settle();
}

// After a press, which may have been made or saved in another tab.
export const redraw = () => view && change();

export function show(match, action = addressOf(match)) {
	change(() => {
		view = { match, address: addressOf(match), action };
	});
}

function adopt(served) {
	view = served;
	drawn = served.match;
	servedVersion = served.match.version;
	clearTimeout(resultTimer);
}

function swapIn(html) {
	const wasOpen = $("#more[open]");
	const focused = document.activeElement;
	const hadResult = $("dialog.result[open]");
	htmx.swap(game, html, { swapStyle: "innerHTML" });
	$("#more")?.toggleAttribute("open", Boolean(wasOpen));
	// htmx restores the focus too early for a control inside <details>.
	if (wasOpen?.contains(focused)) {
		(document.getElementById(focused.id) ?? $("#show-more"))?.focus({ preventScroll: true });
	}
	if (hadResult) $("dialog.result")?.classList.add("again");
	if (isResultDismissed) $("dialog.result")?.remove();
}

// A reply that nobody asked for interrupts no question, and is not shown behind later presses.
// Returns whether it was shown.
export function showReply(served, html, { asked = false, quietly = false } = {}) {
	const wouldInterrupt = served.address !== view?.address || $("#game dialog[open]:not(.result)");
	if (!asked && (wouldInterrupt || !served.isLatest || waitingAt(served.address).length > 0)) {
		if (served.address === view?.address) view = served;
		redraw();
		return false;
	}
	isQuiet = quietly;
	change(() => {
		if (served.address !== view?.address) closeMore();
		swapIn(html);
		adopt(served);
	});
	isQuiet = false;
	const hinted = $("[data-hint]");
	setTimeout(() => hinted?.removeAttribute("data-hint"), HINT_MS);
	return true;
}

// The reply may bring the result back, unless the player closes it while that is on its way.
export function allowResult() {
	isResultDismissed = false;
}

export function closeMore() {
	$("#more[open]")?.removeAttribute("open");
}

// Returns whether the page came with the latest table that this browser knows of.
export function openServed() {
	const served = takeIn(document);
	adopt(served);
	bringToFront(served.address);
	drawInView();
	if (!inView().moves) dealOut();
	return served.isLatest;
}

on("htmx:oobBeforeSwap", (event) => {
	if (isQuiet && event.target.id === "announce") event.preventDefault();
});

on(
	"close",
	({ target }) => {
		if (target.matches(".result")) isResultDismissed = true;
	},
	{ capture: true },
);
