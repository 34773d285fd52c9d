// The keyboard at the table.

import { isDrumming } from "./dialogs.js";
import { $, $$, game, on } from "./page.js";
import { ask, isUndoOrRedo, press } from "./presses.js";

const COMMANDS = { d: "stock", s: "stock", u: "undo", h: "hint", n: "new", f: "fullscreen", "?": "keys" };
const SIDEWAYS = { ArrowLeft: -1, ArrowRight: 1 };
const UP_AND_DOWN = { ArrowUp: -1, ArrowDown: 1 };
const MOVE_BUTTON = "#play button[name=move]";

let lastPress;

const isShown = (element) =>
	Boolean(element.offsetParent) && !element.matches("details:not([open]) :not(summary)");
const isPlace = (key) => $$("#table .column").some((place) => place.dataset.key === key);

function toggleFullscreen() {
	if (document.fullscreenElement) document.exitFullscreen();
	else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

function offerFullscreen() {
	if (document.fullscreenEnabled) $("#fullscreen")?.removeAttribute("hidden");
}

const controlsIn = (scope) => $$("button:not([data-place] .gone), a[href], summary", scope).filter(isShown);

function controlBeside(from, step) {
	const controls = controlsIn($("dialog[open]") ?? $("#play"));
	if (from === document.body) return controls[0];
	if (controls.includes(from)) return controls.at((controls.indexOf(from) + step) % controls.length);
}

function controlInNextRow(from, step) {
	const rows = $$("#play :is(.columns, .piles, .toolbar, .panel)")
		.map(controlsIn)
		.filter((row) => row.length > 0);
	const index = rows.findLastIndex((row) => row.includes(from));
	const row = index < 0 ? undefined : rows[index + step];
	return row?.find((control) => control.matches(".lit")) ?? row?.[0];
}

function moveFocus(event) {
	const { key, ctrlKey, metaKey, shiftKey } = event;
	if (ctrlKey || metaKey || shiftKey) return;
	const from = document.activeElement;
	const next =
		key in SIDEWAYS ? controlBeside(from, SIDEWAYS[key]) : controlInNextRow(from, UP_AND_DOWN[key]);
	if (!next) return;
	next.focus();
	event.preventDefault();
}

function guardDialog(event) {
	const isSameKey = lastPress && (event.key === " " || event.key === lastPress.key);
	const drumming = isSameKey && isDrumming(event, lastPress.timeStamp);
	if (drumming) lastPress = event;
	if (drumming || event.repeat) event.preventDefault();
}

// Space and Enter act on the way down: a button that is swapped before the key is up never clicks.
function focusedCommand({ target }) {
	if (target === document.body) return "stock";
	if (target.matches(MOVE_BUTTON)) return target.value;
}

// Another alphabet's letters, and a digit row that needs Shift, count by their place on the keyboard.
function keyName({ key, code, shiftKey }) {
	const isForeignLetter = code.startsWith("Key") && key.length === 1 && key > "~";
	const isDigit = code.startsWith("Digit") && !shiftKey;
	return (isForeignLetter || isDigit ? code.at(-1) : key).toLowerCase();
}

function shortcut(key, { ctrlKey, shiftKey }) {
	if (key === "z") return shiftKey ? "redo" : "undo";
	if (key === "y" && ctrlKey && !shiftKey) return "redo";
}

// The key printed on a place plays it. A command that shares the letter then needs Shift.
function typedCommand(event) {
	const key = keyName(event);
	if ($("dialog[open]:not(.result)")) return;
	if (event.ctrlKey || event.metaKey) return shortcut(key, event);
	if (document.body.matches(".no-keys")) return;
	const wantsCommand = event.shiftKey && key in COMMANDS;
	return isPlace(key) && !wantsCommand ? key : COMMANDS[key];
}

function carryOut(command, event) {
	event.preventDefault();
	// A key that is held down must not burn the stock.
	if (event.repeat && !isUndoOrRedo(command)) return;
	if (command === "fullscreen") toggleFullscreen();
	else if (command === "keys") ask({ show: "keys" });
	else if (command !== "stock" || $("#move-stock")) {
		lastPress = event;
		press(command, { repeated: event.repeat });
	}
}

function keyDown(event) {
	const { target, key } = event;
	// A dialog's text box keeps the focus for a moment after the dialog has closed.
	const isTyping = target.matches("input, textarea, select") && isShown(target);
	const confirms = (key === " " || key === "Enter") && !event.ctrlKey && !event.metaKey;
	document.body.classList.add("keyboard");
	if (event.altKey || event.isComposing || isTyping || game.hidden) return;
	if (key in SIDEWAYS || key in UP_AND_DOWN) return moveFocus(event);
	if (confirms && target.closest("dialog")) return guardDialog(event);
	const command = confirms ? focusedCommand(event) : typedCommand(event);
	if (command) carryOut(command, event);
}

if (game) {
	on("keydown", keyDown);
	on("keyup", (event) => {
		if (event.key === " " && event.target.matches(MOVE_BUTTON)) event.preventDefault();
	});
	on("click", ({ target }) => {
		if (target.closest("#fullscreen")) toggleFullscreen();
	});
	on("htmx:afterSettle", offerFullscreen);
	offerFullscreen();
}
