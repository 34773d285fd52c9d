// Games and scores in the players' words, as presenters/words.py has them.

import { HOLES } from "./deals.js";
import { settings } from "./games.js";
import { cardsLeft } from "./hole.js";
import { cardOf, dayOf, holeNumber, holeOf, layoutOf } from "./matches.js";
import { words } from "./page.js";

export const signed = (score) => String(score).replace("-", "−");
export const dotted = (...details) => details.filter(Boolean).join(" · ");
export const sum = (scores) => scores.reduce((total, score) => total + score, 0);
export const parMark = (score, par) => ["under", "level", "over"][Math.sign(score - par) + 1];

export const speaksGolf = (match) => !(layoutOf(match).relative || settings().plain);
export const inGolfWords = (match, name, values) => words(speaksGolf(match) ? name : `plain ${name}`, values);
export const holeName = (match) => inGolfWords(match, "hole", { hole: holeNumber(match), holes: HOLES });

export function dayName(match) {
	const language = document.documentElement.lang.replace(/^en$/, "en-GB");
	return new Date(dayOf(match)).toLocaleDateString(language, { dateStyle: "long", timeZone: "UTC" });
}

function described(match, form) {
	const { name, relative } = layoutOf(match);
	const facts = { number: match.number, hole: holeNumber(match), left: cardsLeft(holeOf(match)) };
	const day = match.kind === "daily" && dayName(match);
	return dotted(relative && name, words(`${form} ${match.kind}`, { ...facts, day }));
}

export const nameOf = (match) => described(match, "name");
export const progressOf = (match) => described(match, "under_way");

// Plain words have no minus scores.
export const shownCard = (match) =>
	cardOf(match).map((score) => (settings().plain ? Math.max(score, 0) : score));

export function roundTotal(match) {
	const card = shownCard(match);
	const par = layoutOf(match).par * card.length;
	const againstPar = words(parMark(sum(card), par), { strokes: Math.abs(sum(card) - par) });
	return dotted(words("total", { total: signed(sum(card)) }), speaksGolf(match) && againstPar);
}
