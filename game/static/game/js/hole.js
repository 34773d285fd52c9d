// A hole as a value. What fits, what covers what and which card comes next are only looked up.

import { deal } from "./deals.js";

export const TURN = "s";

export function openingOf(number, rules) {
	const { king, layout } = rulebook.rules[rules];
	const { coveredBy } = rulebook.layouts[layout];
	return { ...deal(number, rules), takes: rulebook.takes[king], coveredBy, moves: "", redo: "" };
}

export const allows = (hole, move) => (move === TURN ? canTurn(hole) : fits(hole, move));
export const scoreOf = (hole) => cardsLeft(hole) || 0 - hole.stock.length;
export const placesOf = (hole) => Object.keys(hole.piles);
export const cardsLeft = (hole) => Object.values(hole.piles).flat().length;
export const runOf = (hole) => hole.moves.split(TURN).at(-1).length;
export const canTurn = (hole) => hole.stock.length > 0 && cardsLeft(hole) > 0;
export const canPlay = (hole) => placesOf(hole).some((place) => fits(hole, place));
export const isOver = (hole) => !canTurn(hole) && !canPlay(hole);

export function isCovered(hole, place) {
	return hole.coveredBy[place]?.some((cover) => hole.piles[cover].length > 0);
}

export function unseenCards(hole) {
	const covered = placesOf(hole).filter((place) => isCovered(hole, place));
	return [...hole.stock, ...covered.flatMap((place) => hole.piles[place])];
}

export const rankOf = (card) => card[0];

export function fits(hole, place) {
	const card = hole.piles[place]?.at(-1);
	if (!card || isCovered(hole, place)) return false;
	const top = hole.waste.at(-1);
	return hole.takes[top ? rankOf(top) : ""].includes(rankOf(card));
}

export const hasRevealed = (hole, since) => unseenCards(hole).length < unseenCards(since).length;
export const canUndo = (hole) => Boolean(hole.previous) && (hole.peek || !hasRevealed(hole, hole.previous));

export function make(hole, move) {
	const { piles, waste, stock } = hole;
	const redo = hole.redo.startsWith(move) ? hole.redo.slice(1) : "";
	const next = { ...hole, previous: hole, moves: hole.moves + move, redo };
	if (move === TURN) return { ...next, stock: stock.slice(1), waste: [...waste, stock[0]] };
	const pile = piles[move];
	return { ...next, piles: { ...piles, [move]: pile.slice(0, -1) }, waste: [...waste, pile.at(-1)] };
}
