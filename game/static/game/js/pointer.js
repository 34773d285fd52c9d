// Mouse, touch and pen. #game holds each pointer, so that a reply in mid-press loses nothing.

import { isDrumming } from "./dialogs.js";
import { boxOf, flyIn } from "./motion.js";
import { $, game, on } from "./page.js";
import { isUndoOrRedo, press } from "./presses.js";

const BOUNCE_MS = 200;
const DOUBLE_CLICK_MS = 450;
const TWO_THUMBS_MS = 500;
const DRAG_PX = 8;
const FINGER_PX = 20;

// A touch is one pointer's stay on the screen. These are the ones still down, earliest first.
const touches = new Map();
let latest = {};

const distance = (one, other) => Math.hypot(one.x - other.x, one.y - other.y);
const overlap = (a, b) => a.right > b.left && a.left < b.right && a.bottom > b.top && a.top < b.bottom;
const buttonOf = (touch) => $(`#move-${touch.move}`);
const cardOf = (touch) => $(`#table #move-${touch.move} .card`);

// The bare part of a column counts as its front card.
function moveAt(target) {
	const button = target.closest("#play button[name=move]");
	if (button) return button.value;
	if (target.matches(".column, .back")) return target.closest("#table .column")?.dataset.key;
}

function isBounce(touch) {
	if (isUndoOrRedo(touch.move) && !latest.inDialog) return false;
	// A dialog that has come or gone under the pointer makes even a slow double click an accident.
	const limitMs = touch.inDialog === latest.inDialog ? BOUNCE_MS : DOUBLE_CLICK_MS;
	return touch.at - latest.at < limitMs && distance(touch, latest) < FINGER_PX;
}

function begin(event) {
	if (event.button !== 0) return;
	const { target, x, y, pointerId } = event;
	const touch = {
		x,
		y,
		at: event.timeStamp,
		move: moveAt(target),
		box: boxOf(target.closest("button, .column")),
	};
	touch.byMouse = event.pointerType !== "touch";
	touch.inDialog = Boolean(target.closest("dialog"));
	touch.bounce = isBounce(touch);
	touch.drumming = latest.plays && distance(touch, latest) < 2 * FINGER_PX && isDrumming(event, latest.at);
	touch.drumming &&= touch.inDialog;
	touch.plays = touch.drumming || Boolean(touch.move && target.closest("#table"));
	latest = touch;
	if (!touch.move) return;
	putDown(touches.get(pointerId));
	touches.set(pointerId, touch);
	game.setPointerCapture(pointerId);
	if (touch.plays) document.activeElement.blur();
}

function pickUp(touch, card) {
	const { x, y, width } = boxOf(card);
	touch.ghost = card.cloneNode(true);
	touch.ghost.removeAttribute("data-card");
	touch.ghost.setAttribute("aria-hidden", "true");
	touch.ghost.classList.add("ghost");
	touch.ghost.style.cssText = `--w: ${width}px; left: ${x}px; top: ${y}px`;
	document.body.append(touch.ghost);
	hideLifted();
}

function hideLifted() {
	for (const touch of touches.values()) {
		if (touch.ghost && touch.move !== "stock") buttonOf(touch)?.classList.add("lifted");
	}
}

function drag(event) {
	const touch = touches.get(event.pointerId);
	if (!touch) return;
	if (!touch.ghost && cardOf(touch) && distance(event, touch) > DRAG_PX) pickUp(touch, cardOf(touch));
	if (!touch.ghost) return;
	touch.ghost.style.translate = `${event.x - touch.x}px ${event.y - touch.y}px`;
	touch.carried ||= distance(event, touch) > 2 * DRAG_PX;
}

function putDown(touch) {
	if (!touch?.ghost) return;
	const from = boxOf(touch.ghost);
	touch.ghost.remove();
	buttonOf(touch)?.classList.remove("lifted");
	if (cardOf(touch) && touch.move !== "stock") flyIn(cardOf(touch), from);
}

// Sliding off a button takes the press back, and so does dropping a card anywhere but on the waste.
function counts(touch, event) {
	if (touch.carried) return overlap(boxOf(touch.ghost), boxOf($("#waste")));
	const stayed =
		touch.ghost || distance(event, touch) < DRAG_PX || overlap(new DOMRect(event.x, event.y), touch.box);
	return stayed && !touch.bounce;
}

// Two thumbs count in the order in which they came down. A finger that came long before is resting.
function endEarlier(touch) {
	for (const [pointerId, other] of touches) {
		if (other === touch) return;
		if (other.ghost) continue;
		touches.delete(pointerId);
		if (touch.at - other.at < TWO_THUMBS_MS && !other.bounce) press(other.move);
	}
}

// A phone sends no click for a tap that follows a flick, so this does not wait for one.
function end(event) {
	const touch = touches.get(event.pointerId);
	if (!touch) return;
	const counted = event.type === "pointerup" && counts(touch, event);
	if (counted) endEarlier(touch);
	touches.delete(event.pointerId);
	putDown(touch);
	if (counted) press(touch.move);
}

// A control that took the focus from the mouse would take the next Space from the stock.
function keepFocusAway(event) {
	const isControl = event.target.closest("button, summary") && !event.target.closest("dialog");
	if (isControl) document.activeElement.blur();
	if (isControl || (latest.plays && game.contains(event.target))) event.preventDefault();
}

// The system knows the player's own speed of double click.
function trustClickCount({ detail: clicks }) {
	if (latest.byMouse && clicks < 2) latest.bounce = false;
}

// A click that counts no presses comes from a key or a screen reader, and goes through.
function swallowClick(event) {
	if (event.detail === 0 || latest.clicked) return;
	latest.clicked = true;
	if (!latest.move && !latest.bounce && !latest.drumming) return;
	event.preventDefault();
	event.stopPropagation();
}

if (game) {
	game.addEventListener("pointerdown", begin);
	game.addEventListener("click", swallowClick, { capture: true });
	on("mousedown", keepFocusAway);
	on("mousedown", trustClickCount);
	on("pointermove", drag);
	on("pointerup", end);
	on("pointercancel", end);
	on("htmx:afterSettle", hideLifted);
}
