// A round, a single deal or a daily as a value, and the same after a press.

import { HOLES, roundDeals } from "./deals.js";
import { hasRevealed, isOver, make, openingOf, scoreOf } from "./hole.js";
import { root } from "./page.js";

const NEW_HOLE = { moves: "", redo: "", started: false, assisted: false, settled: false };

export const fresh = (kind, number, rules) => ({ kind, number, rules, scores: [], ...NEW_HOLE });

export const layoutOf = ({ rules }) => rulebook.layouts[rulebook.rules[rules].layout];
export const isRound = (match) => match.kind === "round";
export const isCasual = (match) => match.kind === "single" || match.kind === "replay";
export const holeNumber = (match) => match.scores.length + 1;
export const dealOf = (match) =>
	isRound(match) ? roundDeals(match.number)[match.scores.length] : match.number;
export const dayOf = (match) => String(match.number).replace(/(....)(..)(..)/, "$1-$2-$3");

// The address by which the server knows it too.
export function addressOf(match) {
	if (match.kind === "daily") return `${root}daily/${dayOf(match)}/`;
	if (isRound(match)) return `${root}round/${match.number}/?${match.rules}`;
	return `${root}?seed=${match.number}&${match.rules}${match.kind === "replay" ? "&replay=1" : ""}`;
}

export function holeOf(match, settings) {
	const opening = openingOf(dealOf(match), match.rules);
	const hole = [...match.moves].reduce(make, opening);
	const isFree = isCasual(match) || (settings?.relaxed && isRound(match));
	return { ...hole, opening, redo: match.redo, peek: isFree && settings?.peek };
}

export const isLastHole = (match) => !isRound(match) || holeNumber(match) === HOLES;
export const isUntouched = (match) => !(match.scores.length || match.started || match.settled);

export function isUnderWay(match) {
	if (match.kind === "replay" || (match.kind === "daily" && match.settled)) return false;
	const isBegun = match.scores.length > 0 || match.started;
	return isBegun && !(isLastHole(match) && isOver(holeOf(match)));
}

// The scores of the holes that are finished.
export function cardOf(match) {
	const hole = holeOf(match);
	return isOver(hole) ? [...match.scores, scoreOf(hole)] : match.scores;
}

// A press is a move, "undo", "restart", "next", "give up" or "deal", and is known to be allowed.
export function after(match, press) {
	const hole = holeOf(match);
	const back = (to, redo) => ({
		...match,
		moves: to.moves,
		redo,
		assisted: match.assisted || hasRevealed(hole, to),
	});
	if (press === "deal") return { ...match, givenUp: false };
	if (press === "undo") return back(hole.previous, match.moves.at(-1) + match.redo);
	if (press === "restart") return back(hole.opening, "");
	if (press === "next") return { ...match, ...NEW_HOLE, scores: cardOf(match), guide: [] };
	if (press === "give up") return { ...match, ...NEW_HOLE, scores: [], givenUp: true };
	const next = make(hole, press);
	const settled = match.settled || isOver(next);
	const guide = settled ? [] : match.guide;
	return { ...match, moves: next.moves, redo: next.redo, started: true, settled, givenUp: false, guide };
}
