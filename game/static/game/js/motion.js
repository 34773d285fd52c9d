// How a change of the table looks. Cards fly from where they were to where they are.

import { $, $$, game } from "./page.js";

const FLIGHT = { duration: 190, easing: "ease-out" };
const DEAL_STAGGER_MS = 7;
const FLIPPED = "scaleX(.1)";

export const calm = matchMedia("(prefers-reduced-motion: reduce)");

// The flights of a deal that is still going out.
let dealing = [];

export const boxOf = (element) => element?.getBoundingClientRect();
const middleOf = (box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 });

function animate(element, frames, options) {
	if (!calm.matches) return element?.animate(frames, { ...FLIGHT, ...options });
}

function homeOf(card) {
	for (const flight of card.getAnimations()) flight.cancel();
	return boxOf(card);
}

function fly(card, from, home, shape, options) {
	if (!from?.width || !home.width) return;
	const start = middleOf(from);
	const end = middleOf(home);
	const offset = `translate(${start.x - end.x}px, ${start.y - end.y}px)`;
	const transform = [`${offset} scale(${from.height / home.height}) ${shape}`, "none"];
	return animate(card, { transform }, options);
}

export function flyIn(card, from, shape = "") {
	const flight = fly(card, from, homeOf(card), shape);
	if (!flight) return;
	const holder = card.closest("button") ?? card;
	holder.classList.add("flying");
	for (const end of ["finish", "cancel"]) {
		flight.addEventListener(end, () => holder.classList.remove("flying"));
	}
}

export const shake = (element) => animate(element, { translate: ["0", "-3px", "3px", "0"] });

export async function dealOut(elapsed = 0) {
	const from = boxOf($("#move-stock") ?? $("#waste"));
	const cards = $$("#table .column .card");
	// All are measured first, because the browser would lay the page out again after each start.
	const homes = cards.map(homeOf);
	const flights = cards
		.map((card, index) =>
			fly(card, from, homes[index], "scale(0)", { delay: index * DEAL_STAGGER_MS, fill: "backwards" }),
		)
		.filter(Boolean);
	for (const flight of flights) flight.currentTime = elapsed;
	dealing = flights;
	game.classList.add("dealing");
	await Promise.allSettled(flights.map((flight) => flight.finished));
	if (dealing !== flights) return;
	dealing = [];
	game.classList.remove("dealing");
}

function sightings(pile) {
	return $$(".card", pile).map((card, depth) => ({
		card,
		name: card.dataset.card,
		spot: pile.id || pile.dataset.key + depth,
		box: boxOf(card),
		flying: card.closest(".flying"),
	}));
}

export function snapshot() {
	const { deal, left, stock, moves, redo } = $("#table").dataset;
	const cards = $$("#table .column, #waste").flatMap(sightings);
	const over = Boolean($("#show-result"));
	return { deal, left: Number(left), stock: Number(stock), moves, redo, over, cards };
}

const isSame = (one, other) => one.name === other.name && one.spot === other.spot;

function showArrival(seen, before, now) {
	const { card, name, spot } = seen;
	const stayed = before.cards.find((old) => isSame(old, seen));
	if (stayed) {
		const wasSwappedInFlight = stayed.flying && stayed.card !== card;
		if (wasSwappedInFlight) flyIn(card, stayed.box);
		return;
	}
	if (!name) return;
	const moved = before.cards.find((old) => old.name === name && !now.cards.some((one) => isSame(one, old)));
	const faceDown = before.cards.find((old) => old.spot === spot && !old.name);
	if (moved) flyIn(card, moved.box);
	else if (faceDown) flyIn(card, faceDown.box, FLIPPED);
	else if (spot === "waste" && now.stock < before.stock) flyIn(card, boxOf($("#move-stock")), FLIPPED);
}

export function showChange(before, now) {
	const restarted = before.moves && !now.moves && !now.redo;
	if (now.deal !== before.deal || restarted) return dealOut();
	// A quick reply has replaced the cards in mid-deal, and the new ones carry on.
	if (dealing.length > 0 && !now.moves) return dealOut(dealing.at(-1).currentTime);
	for (const seen of now.cards) showArrival(seen, before, now);
}
