// All that surrounds the cards, for a game or a hole that the server has not shown here.

import { settings } from "./games.js";
import { canPlay, TURN } from "./hole.js";
import { cardOf, dayOf, dealOf, holeNumber, holeOf, isRound, isUntouched, layoutOf } from "./matches.js";
import { dayName, dotted, holeName, nameOf, roundTotal, sum } from "./names.js";
import { $, $$, localDay, parse, part, root, setNotice, words } from "./page.js";

// These belong to the game that the server showed, and come back with its next reply.
const OF_ONE_GAME = "#to-beat, #show-card, #show-bookmark, #show-rule, #to-calendar, #to-clubs, .guide";
const TABS = { round: "round/", single: "deal/", daily: "daily/" };

function headingOf(match) {
	if (isRound(match)) return holeName(match);
	if (match.kind === "daily") return dayOf(match) === localDay() ? words("today") : dayName(match);
	return layoutOf(match).relative ? layoutOf(match).name : words("one deal");
}

export function frameGame(match) {
	const { marks, sound, counting, looks } = settings();
	const { king, layout, jokers } = rulebook.rules[match.rules];
	const hasStock = holeOf(match).opening.stock.length > 0;
	for (const stale of $$(`${OF_ONE_GAME}, #move-stock, .unseen`)) stale.remove();
	document.title = dotted(nameOf(match), words("site"));
	document.body.className = `${looks} ${document.body.matches(".keyboard") ? "keyboard" : ""}`;
	$("#play").className = marks;
	$("#play").toggleAttribute("data-sound", Boolean(sound));
	$("#play").removeAttribute("data-parted");
	$("#move-hint").removeAttribute("formaction");
	Object.assign($("#table").dataset, { rule: king, layout });
	$(".columns").toggleAttribute("data-lit", marks !== "off");
	$(".columns").replaceChildren(parse(layoutOf(match).markup));
	if (hasStock) $("#waste").after(part("#move-stock"));
	if (hasStock && counting) {
		$("#table").after(part(".unseen"));
		$(".unseen").append(parse(rulebook.markup[`unseen ${Number(jokers > 0)}`]));
	}
	frameTabs(match);
}

function frameTabs(match) {
	const sameGame = layoutOf(match).relative ? `?${match.rules}` : "";
	$("#relax").action = `${root}relaxed/${sameGame}`;
	for (const [kind, path] of Object.entries(TABS)) {
		const tab = $(`nav > a[href^="${root}${path}"]`);
		tab.setAttribute("href", root + path + (kind === "daily" ? "" : sameGame));
		tab.ariaCurrent = kind === match.kind ? "page" : null;
	}
}

export function frameHole(match) {
	const facts = $("#table").dataset;
	for (const name of ["moves", "score", "hole", "total"]) delete facts[name];
	facts.deal = dealOf(match);
	if (isRound(match)) facts.hole = holeNumber(match);
	$(".title h1").textContent = headingOf(match);
	$("#about").textContent = words(isRound(match) ? "about round" : "about", {
		deal: facts.deal,
		round: match.number,
	});
	setNotice();
}

export function frameScores(match) {
	const { name, relative } = layoutOf(match);
	const total = match.scores.length > 0 && roundTotal(match);
	const unusual = rulebook.rules[match.rules].unusual[rulebook.rules[settings().rules].king];
	if (isRound(match)) $("#table").dataset.total = sum(cardOf(match));
	if (match.kind === "replay") return;
	$(".title p").textContent = dotted(isRound(match) && relative && name, total, unusual);
}

// The last line whose conditions hold, as in presenters/table/guide.py.
export function guideLine(match, hole) {
	const sinceFirstPlay = hole.moves.replace(/^s+/, "");
	const turnsMade = sinceFirstPlay ? sinceFirstPlay.split(TURN).length - 1 : -1;
	const isOnTop = (rank) => !rank || hole.waste.at(-1)?.startsWith(rank);
	const holds = ([, moves, turns, stuck, rank]) =>
		hole.moves.length >= moves && turnsMade >= turns && !(stuck && canPlay(hole)) && isOnTop(rank);
	const exception = settings().relaxed && isUntouched(match) && rulebook.words[`relaxed ${match.kind}`];
	return exception || match.guide?.findLast(holds)?.[0];
}
