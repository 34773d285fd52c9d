// What a press at the table does, whether it came from a pointer, a key or a form.

import { addRequest } from "./asking.js";
import { commentary } from "./draw.js";
import { after, holeOf, isOver } from "./hole.js";
import { shake } from "./motion.js";
import { isDown, retryNow } from "./network.js";
import { $, announce, game, on, say, setNotice, words } from "./page.js";
import { claim, work } from "./queue.js";
import { addMove } from "./saving.js";
import { signIsUp } from "./sign.js";
import { tableFor } from "./storage.js";
import { closeMore, inView, redraw } from "./table.js";

export const isUndoOrRedo = (name) => name === "undo" || name === "redo";
const isMove = (name) => name.length === 1 || name === "stock" || isUndoOrRedo(name);

const asksFirst = (name) => $(`#move-${name}[formaction]`) && !$("dialog[open]");

// The name is the value of one of the buttons called "move".
export function press(name, { held = false } = {}) {
	if (isMove(name)) move(name, held);
	else if (asksFirst(name)) ask({ show: name });
	else if (!$(`#move-${name}[aria-disabled]`)) ask({ move: name });
}

export function ask(values) {
	claim();
	addRequest(values);
	retryNow();
	work();
}

function move(name, held) {
	if (inView().line.closed) return;
	claim();
	const before = holeOf(inView());
	const hole = after(before, name);
	if (hole) {
		addMove({ press: name });
		if (signIsUp()) setNotice();
		closeMore();
		redraw();
		announce(commentary(before, hole));
	} else if (!held && !isOver(before)) {
		refuse(name);
	}
	work();
}

// The reason takes the rules, so the server gives it.
function refuse(name) {
	shake($(`.front#move-${name}`));
	if (isDown()) say(words("refused"));
	else addMove({ press: name, refused: true });
}

// The button and the form's own fields, without those that every request has.
function valuesOf(form, submitter) {
	const common = new FormData($("#play"));
	const own = [...new FormData(form)].filter(([name]) => !common.has(name));
	return { ...Object.fromEntries(own), [submitter.name]: submitter.value };
}

function refuseToLeave(event) {
	event.preventDefault();
	say(words("needs-connection"));
	retryNow();
}

on("submit", (event) => {
	const { target: form, submitter } = event;
	if (!inView() || form.method === "dialog" || submitter?.formMethod === "dialog") return;
	if (!form.elements.revision || !game.contains(form)) {
		if (isDown()) refuseToLeave(event);
		return;
	}
	event.preventDefault();
	if (!submitter) return;
	const values = valuesOf(form, submitter);
	const isPlainPress = values.move && Object.keys(values).length === 1;
	if (isPlainPress) press(values.move);
	else ask(values);
});

on("click", (event) => {
	const link = event.target.closest("a[href]");
	if (!link || !inView() || !isDown()) return;
	const opensWithoutServer = navigator.serviceWorker?.controller && tableFor(link.href);
	if (!opensWithoutServer) refuseToLeave(event);
});
