// What a press at the table does, whether it came from a pointer, a key, a form or a link.

import { addRequest, dropRequestsAboutCards } from "./asking.js";
import { commentary } from "./draw.js";
import { pressIn, settings } from "./games.js";
import { allows, canUndo, isOver, TURN } from "./hole.js";
import { freshGame, gameFor, isTableLink } from "./links.js";
import { addressOf, holeOf, isLastHole, isRound, isUnderWay, layoutOf } from "./matches.js";
import { shake } from "./motion.js";
import { holeName, nameOf } from "./names.js";
import { isDown, retryNow } from "./network.js";
import { $, announce, game, on, root, say, words } from "./page.js";
import { askAboutNew, askAboutRestart, showResult } from "./questions.js";
import { work } from "./requests.js";
import { dropSavedLine } from "./sign.js";
import { actionInView, allowResult, closeMore, inView, redraw, show } from "./table.js";

// The worker keeps these pages, or one that stands in for them.
const OPEN_OFFLINE = ["rules/", "games/"];

const COMMANDS = { next, restart, new: newGame, keep: () => newGame(true, true), hint };

export const isUndoOrRedo = (name) => name === "undo" || name === "redo";

// The name is the value of one of the buttons called "move".
export function press(name, { repeated = false, confirmed = false } = {}) {
	if ($("#play[data-parted]")) ask({ show: "parted" });
	else if (Object.hasOwn(COMMANDS, name)) COMMANDS[name](confirmed);
	else move(name, repeated);
}

export function ask(values) {
	allowResult();
	addRequest(values);
	retryNow();
	work();
}

function make(name) {
	pressIn(inView(), name, actionInView());
	dropRequestsAboutCards();
	dropSavedLine();
	closeMore();
	redraw();
	work();
}

function move(name, repeated) {
	const before = holeOf(inView(), settings());
	const pressed = { stock: TURN, redo: before.redo.slice(0, 1) }[name] ?? name;
	if (pressed === "undo" ? canUndo(before) : allows(before, pressed)) {
		make(pressed);
		announce(commentary(before, holeOf(inView())));
	} else if (!repeated && !isOver(before)) {
		shake($(`.front#move-${name}`));
		refuse(name);
	}
}

// The reason takes the rules, so the server gives it.
function refuse(name) {
	if (isDown()) say(words("refused"));
	else ask({ move: name });
}

function hint() {
	const asksFirst = $("#move-hint[formaction]") && !$("dialog[open]");
	if (!$("#move-hint[aria-disabled]")) ask(asksFirst ? { show: "hint" } : { move: "hint" });
}

function next() {
	if (isLastHole(inView()) || !isOver(holeOf(inView()))) return;
	make("next");
	announce(holeName(inView()));
}

function restart(confirmed) {
	const match = inView();
	if (!match.moves) refuse("restart");
	else if (!confirmed && (isRound(match) || !isOver(holeOf(match)))) askAboutRestart(match);
	else make("restart");
}

function newGame(confirmed, keepsOld = false) {
	const old = inView();
	if (old.kind === "daily" && !keepsOld) return newGame(true, true);
	if (isUnderWay(old) && !confirmed) return askAboutNew(old);
	const dealt = freshGame(isRound(old) ? "round" : "single", rulesOfNewGames());
	if (!dealt) return ask({ move: keepsOld ? "keep" : "new", confirm: 1 });
	if (isUnderWay(old) && !keepsOld) pressIn(old, "give up", actionInView());
	show(dealt);
	make("deal");
	announce(nameOf(dealt));
}

const rulesOfNewGames = () => (layoutOf(inView()).relative ? inView().rules : settings().rules);

// With no connection the page opens a game by itself. Otherwise the server knows best.
function follow(address) {
	const link = new URL(address, location.href);
	const isCutOff = isDown() || !navigator.onLine;
	const match = isCutOff && gameFor(link);
	const isKept =
		navigator.serviceWorker?.controller && OPEN_OFFLINE.includes(link.pathname.slice(root.length));
	if (match) {
		$("#menu").open = false;
		closeMore();
		$("#game dialog")?.remove();
		show(match, link.searchParams.has("beat") ? link.pathname + link.search : addressOf(match));
		work();
	} else if (!isDown() || isKept) location.assign(link);
	else refuseToLeave();
}

function refuseToLeave() {
	say(words("needs connection"));
	retryNow();
}

// The button and the form's own fields, without those that every request has.
function valuesOf(form, submitter) {
	const common = new FormData($("#play"));
	const own = [...new FormData(form)].filter(([name]) => !common.has(name));
	return { ...Object.fromEntries(own), [submitter.name]: submitter.value };
}

function submitAtTable(values) {
	if (values.move) press(values.move, { confirmed: Boolean(values.confirm) });
	else if (values.moves) for (const name of values.moves.split(" ")) press(name);
	else if (values.show === "result" && (isDown() || !$("#table[data-score]"))) showResult(inView());
	else ask(values);
}

on("submit", (event) => {
	const { target: form, submitter } = event;
	if (!inView() || form.method === "dialog" || submitter?.formMethod === "dialog") return;
	if (form.id === "deal-box")
		follow(`${root}?seed=${encodeURIComponent($("#seed").value)}&${rulesOfNewGames()}`);
	else if (game.contains(form)) submitter && submitAtTable(valuesOf(form, submitter));
	else if (isDown()) refuseToLeave();
	else return;
	event.preventDefault();
});

on("click", (event) => {
	const link = event.target.closest("a[href]:not(.sign-in)");
	const isCutOff = isDown() || (link && !navigator.onLine && isTableLink(link));
	if (!link || !inView() || !isCutOff) return;
	event.preventDefault();
	follow(link.href);
});
