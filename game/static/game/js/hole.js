// A hole as a value. What fits, what covers what and which card comes next are only looked up.

export const TURN = "s";

// The server's table with all the moves that it has yet to see.
export function holeOf({ deal: masked, line, moves }) {
	const deal = JSON.parse(atob(masked));
	const { piles, waste, stock } = deal;
	const opening = { deal, piles, waste, stock, moves: "", redo: "", peek: line.peek };
	const saved = { ...[...line.moves].reduce(make, opening), redo: line.redo };
	return moves.reduce((hole, { press }) => after(hole, press) ?? hole, saved);
}

// A press is a place, "stock", "undo" or "redo". One that is not allowed gives undefined.
export function after(hole, press) {
	if (press === "undo") return canUndo(hole) ? undo(hole) : undefined;
	const move = { stock: TURN, redo: hole.redo.slice(0, 1) }[press] ?? press;
	const allowed = move === TURN ? canTurn(hole) : fits(hole, move);
	return allowed ? make(hole, move) : undefined;
}

export const placesOf = (hole) => Object.keys(hole.piles);
export const cardsLeft = (hole) => Object.values(hole.piles).flat().length;
export const runOf = (hole) => hole.moves.split(TURN).at(-1).length;
export const canTurn = (hole) => hole.stock.length > 0 && cardsLeft(hole) > 0;
export const canPlay = (hole) => placesOf(hole).some((place) => fits(hole, place));
export const isOver = (hole) => !canTurn(hole) && !canPlay(hole);

export function isCovered(hole, place) {
	return hole.deal.coveredBy[place].some((cover) => hole.piles[cover].length > 0);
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
	return hole.deal.takes[top ? rankOf(top) : ""].includes(rankOf(card));
}

export function canUndo(hole) {
	if (!hole.previous) return false;
	const revealed = unseenCards(hole).length < unseenCards(hole.previous).length;
	return hole.peek || !revealed;
}

function undo(hole) {
	return { ...hole.previous, redo: hole.moves.at(-1) + hole.redo };
}

function make(hole, move) {
	const { piles, waste, stock } = hole;
	const redo = hole.redo.startsWith(move) ? hole.redo.slice(1) : "";
	const next = { ...hole, previous: hole, moves: hole.moves + move, redo };
	if (move === TURN) return { ...next, stock: stock.slice(1), waste: [...waste, stock[0]] };
	const pile = piles[move];
	return { ...next, piles: { ...piles, [move]: pile.slice(0, -1) }, waste: [...waste, pile.at(-1)] };
}
