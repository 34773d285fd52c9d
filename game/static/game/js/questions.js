// The dialogs that need no server: a hole's result, and the questions that New and Restart ask.

import { settle } from "./dialogs.js";
import { settings } from "./games.js";
import { canUndo, hasRevealed, scoreOf } from "./hole.js";
import { addressOf, cardOf, dayOf, holeOf, isCasual, isLastHole, isRound, layoutOf } from "./matches.js";
import { inGolfWords, parMark, progressOf, roundTotal, shownCard, signed, sum } from "./names.js";
import { $, $$, fill, game, localDay, parse, words } from "./page.js";
import { waitingAt } from "./queue.js";

function open(dialog) {
	for (const earlier of $$("#game dialog")) earlier.remove();
	game.append(dialog);
	settle();
}

function question(name, answers, values) {
	const markup = rulebook.markup[[name, ...answers.map((answer) => Number(Boolean(answer)))].join(" ")];
	open(parse(fill(markup, values)));
}

export function askAboutNew(match) {
	const countsAsLost = match.started && !match.settled && !rulebook.rules[match.rules].houseRules;
	const values = { question: words(`new_question ${match.kind}`), game: progressOf(match) };
	question("new", [countsAsLost, !settings().relaxed], values);
}

export function askAboutRestart(match) {
	const hole = holeOf(match);
	question("restart", settings().plain ? [false, false] : [isRound(match), hasRevealed(hole, hole.opening)]);
}

function headlineOf(match, hole) {
	const shown = (score) => (isCasual(match) && settings().zero ? Math.max(score, 0) : score);
	const [score, par] = [scoreOf(hole), layoutOf(match).par].map(shown);
	const card = cardOf(match);
	if (isRound(match) && isLastHole(match)) {
		const headline = words("round over", { total: signed(sum(shownCard(match))) });
		return { headline, mark: parMark(sum(card), par * card.length), beneath: rulebook.outcomes[score] };
	}
	if (!hole.moves)
		return { headline: words("no first move"), mark: "over", beneath: words("does not count") };
	const scored = settings().plain ? "" : words("score", { score: signed(score) });
	const beneath = score > par ? rulebook.aims[par] : scored;
	return { headline: rulebook.outcomes[score], mark: parMark(score, par), beneath };
}

export function showResult(match) {
	const hole = holeOf(match, settings());
	const headline = headlineOf(match, hole);
	const [move, onward] = isLastHole(match)
		? ["new", words(`new ${match.kind}`)]
		: ["next", inGolfWords(match, "next")];
	const totals = { total: roundTotal(match), sum: signed(sum(shownCard(match))) };
	const dialog = parse(fill(rulebook.markup.result, { ...headline, ...totals, move, onward }));
	for (const [index, score] of shownCard(match).entries()) {
		const mark = { className: parMark(score, layoutOf(match).par), textContent: signed(score) };
		Object.assign($$(".nine b", dialog)[index], mark);
	}
	const isPastDaily = match.kind === "daily" && dayOf(match) < localDay();
	const applies = {
		today: isPastDaily,
		onward: !isPastDaily,
		waiting: hole.moves && waitingAt(addressOf(match)).length > 0,
		won: headline.mark !== "over",
		card: isRound(match),
		undo: canUndo(hole),
		moved: hole.moves,
	};
	for (const optional of $$("[data-if]", dialog)) {
		if (!applies[optional.dataset.if]) optional.remove();
	}
	if (!$("dialog[open]")) open(dialog);
}
