// Release 3 stored whole tables, each with the moves that waited on it. Those become presses.

import { pressIn } from "./games.js";
import { allows, canUndo, TURN } from "./hole.js";
import { fresh, holeOf } from "./matches.js";
import { $, parse, root } from "./page.js";
import { ifPossible } from "./storage.js";

const PREFIX = `golf:${root} `;
const RULE_FIELDS = ["game", "rule", "start", "jokers", "decks"];

// Its earlier holes' scores were stored only as a total, which stands in for them.
function matchOn({ address, html, line }) {
	const { pathname, searchParams } = new URL(address, location.href);
	const { deal, hole, total, score } = $("#table", parse(html)).dataset;
	const rules = new URLSearchParams([...searchParams].filter(([name]) => RULE_FIELDS.includes(name)));
	const [section, number] = pathname.slice(root.length).split("/");
	const kind = section || (searchParams.has("replay") ? "replay" : "single");
	const scores = Array.from({ length: (hole ?? 1) - 1 }, (_, index) => (index ? 0 : total - (score ?? 0)));
	const match = fresh(kind, Number(hole ? number : deal), String(rules) || "rule=standard");
	return { ...match, scores, moves: line.moves, redo: line.redo, started: Boolean(line.moves) };
}

// The presses are named after their table, so two tabs that do this at once make the same ones.
function takeIn(table) {
	const tab = `old${table.usedAt.toString(36)}`;
	let match = matchOn(table);
	for (const [index, { press, at }] of table.moves.entries()) {
		const hole = holeOf(match, table.line);
		const name = { stock: TURN, redo: hole.redo.slice(0, 1) }[press] ?? press;
		if (!(name === "undo" ? canUndo(hole) : allows(hole, name))) continue;
		match = pressIn(match, name, table.address, { tab, number: index + 1, at, contact: table.dealt });
	}
}

export function takeInEarlierTables() {
	const keys = ifPossible(() => Object.keys(localStorage)) ?? [];
	for (const key of keys.filter((one) => one.startsWith(PREFIX))) {
		ifPossible(() => {
			takeIn(JSON.parse(localStorage.getItem(key)));
			localStorage.removeItem(key);
		});
	}
}
