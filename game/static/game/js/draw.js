// Makes the table's cards and counts show a hole, as the server's would.

import {
	canPlay,
	canTurn,
	canUndo,
	cardsLeft,
	fits,
	isCovered,
	isOver,
	rankOf,
	runOf,
	TURN,
	unseenCards,
} from "./hole.js";
import { $, $$, parse, part, setNotice, words } from "./page.js";

const WASTE_SHOWN = 3;

const nameOf = (element) => element.getAttribute("aria-label");
const cardsIn = (element) => $$("[data-card]", element);
const faces = (cards) => parse(cards.map((card) => rulebook.faces[card]).join(""));
const shows = (element, cards) =>
	cardsIn(element)
		.map((face) => face.dataset.card)
		.join() === cards.join();
const highlightsAreOn = () => Boolean($("#table [data-lit]"));

function setAttribute(element, name, value) {
	if (value) element.setAttribute(name, value);
	else element.removeAttribute(name);
}

const disable = (button, disabled) => setAttribute(button, "aria-disabled", disabled);

export function draw(hole) {
	// Closing a dialog lays the page out, which is quickest before the cards have changed.
	drawEnding(hole);
	for (const place of $$("#table .column")) drawPlace(hole, place);
	const waste = hole.waste.slice(-WASTE_SHOWN);
	if (!shows($("#waste"), waste)) $("#waste").replaceChildren(faces(waste));
	if ($("#move-stock")) drawStock(hole, $("#move-stock"));
	drawCounts(hole);
	drawUnseen(hole);
	disable($("#move-undo"), !canUndo(hole));
	disable($("#move-redo"), !hole.redo);
	disable($("#move-hint"), isOver(hole));
}

function drawPlace(hole, place) {
	const { key } = place.dataset;
	if (isCovered(hole, key)) {
		if (!$(".back", place)) place.replaceChildren(part(".back"));
		return;
	}
	if ($(".back", place)) {
		place.replaceChildren(Object.assign(part(".front"), { id: `move-${key}`, value: key }));
	}
	const button = $(".front", place);
	const pile = hole.piles[key];
	if (!shows(place, pile)) {
		for (const face of cardsIn(place)) face.remove();
		button.before(faces(pile.slice(0, -1)));
		button.append(faces(pile.slice(-1)));
	}
	button.toggleAttribute("data-fits", fits(hole, key));
	button.classList.toggle("lit", fits(hole, key) && highlightsAreOn());
	button.classList.toggle("gone", pile.length === 0);
	disable(button, pile.length === 0);
	describe(button, place);
}

function describe(button, place) {
	const [card, ...behind] = cardsIn(place).map(nameOf).reverse();
	const label = button.matches(".lit") ? "fitting" : "front";
	setAttribute(button, "aria-label", words(card ? label : "empty", { card, place: nameOf(place) }));
	setAttribute(button, "aria-description", behind.length && words("behind", { cards: behind.join(", ") }));
}

function drawStock(hole, button) {
	const size = hole.stock.length;
	if (size === 0) $(".back", button)?.remove();
	else if (!$(".back", button)) button.prepend(part(".back"));
	$("b", button).textContent = size;
	button.classList.toggle("gone", size === 0);
	button.classList.toggle("lit", highlightsAreOn() && canTurn(hole) && !canPlay(hole));
	setAttribute(button, "aria-label", rulebook.stockLabels[size]);
	disable(button, size === 0);
}

function drawCounts(hole) {
	const left = cardsLeft(hole);
	Object.assign($("#table").dataset, { left, stock: hole.stock.length, moves: hole.moves, redo: hole.redo });
	$("#left").textContent = left;
	$(".run b").textContent = runOf(hole);
	$(".run").hidden = runOf(hole) < 2;
}

function drawUnseen(hole) {
	const ranks = unseenCards(hole).map(rankOf);
	$$(".unseen li").forEach((item, index) => {
		const count = ranks.filter((rank) => rank === rulebook.ranks[index]).length;
		$("b", item).textContent = count;
		item.classList.toggle("none", count === 0);
	});
}

function ending(hole) {
	if (!hole.moves) return words("no first move");
	return words(cardsLeft(hole) ? "stuck" : "cleared", { left: cardsLeft(hole) });
}

// Only the server gives data-score, and the result that goes with it.
function drawEnding(hole) {
	const facts = $("#table").dataset;
	if (hole.moves === facts.moves) return;
	if (isOver(hole)) setNotice(Object.assign(part(".ending"), { textContent: ending(hole) }));
	else if ($("#show-result")) setNotice();
	delete facts.score;
	for (const outdated of $$("#game dialog, #show-result")) outdated.remove();
	if (isOver(hole)) $(".toolbar").before(part("#show-result"));
}

export function dropHint() {
	$("[data-hint]")?.removeAttribute("data-hint");
	for (const step of $$("#table .step")) step.remove();
}

// For screen readers: what a move that has just been drawn did, and what can be played now.
export function commentary(before, hole) {
	const top = cardsIn($("#waste")).at(-1);
	const facts = { card: top ? nameOf(top) : "–", left: cardsLeft(hole), stock: hole.stock.length };
	const made = hole.moves.endsWith(TURN) ? "turned" : "played";
	const event = words(hole.moves.length < before.moves.length ? "undone" : made, facts);
	if (isOver(hole)) return `${event} ${ending(hole)}`;
	const hasChanged = (place) =>
		hole.piles[place].length !== before.piles[place].length || isCovered(before, place);
	const fronts = $$("#table .front").filter((front) => front.matches(".lit") || hasChanged(front.value));
	return [event, words("remaining", facts), fronts.map(nameOf).join(". ")].join(" ");
}
