// A win's cards take a bow before its result opens. css/celebration.css moves them.

import { settle } from "./dialogs.js";
import { scoreOf } from "./hole.js";
import { cardOf, holeOf, isLastHole, layoutOf } from "./matches.js";
import { boxOf, calm } from "./motion.js";
import { sum } from "./names.js";
import { $, on, parse, part } from "./page.js";

const HAND = 11;
const WHEELS = 44;
// A quick player's last tap is not meant to skip anything.
const DRUMMING_MS = 400;

let startedAt;

// A round may be won on a hole that is not.
export function isWin(match) {
	const [{ par }, card] = [layoutOf(match), cardOf(match)];
	return scoreOf(holeOf(match)) <= par || (isLastHole(match) && sum(card) <= par * card.length);
}

export function celebrate(cards, isLavish) {
	if (calm.matches) return;
	const stage = part(".celebration");
	const { right, top } = boxOf($("#waste"));
	const shown = cards.slice(isLavish ? -WHEELS : -HAND);
	for (const [index, name] of shown.entries()) {
		// Chromium would turn a bare <svg> on its main thread, and draw it again for each frame.
		const card = parse(`<i>${rulebook.faces[name]}</i>`).firstChild;
		card.firstChild.removeAttribute("data-card");
		card.style.setProperty("--turn", (index + 0.5) / shown.length);
		stage.append(card);
	}
	stage.style.cssText = `--x: ${right}px; --y: ${top}px`;
	stage.classList.toggle("lavish", isLavish);
	stage.onanimationend = ({ target }) => target === stage && end();
	stage.onclick = ({ timeStamp }) => timeStamp - startedAt > DRUMMING_MS && end();
	startedAt = performance.now();
	document.body.append(stage);
}

export const clearStage = () => $(".celebration")?.remove();

function end() {
	clearStage();
	settle();
}

// These keys would go on to answer the result, or to close it. Any other also does what it always does.
function skip(event) {
	if (!$(".celebration")) return;
	if ([" ", "Enter", "Escape"].includes(event.key)) {
		event.preventDefault();
		event.stopPropagation();
	}
	if (!event.repeat) end();
}

on("keydown", skip, { capture: true });
