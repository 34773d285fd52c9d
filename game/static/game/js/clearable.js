// Numbers for fresh games. Where a game must be clearable, the server has checked them ahead.

import { LAST_FRESH_NUMBER } from "./deals.js";
import { settings } from "./games.js";
import { layoutOf } from "./matches.js";
import { root } from "./page.js";
import { read, write } from "./storage.js";

const IN_RESERVE = 20;

let isFetching = false;

const nameOf = (kind, rules) => `numbers ${kind} ${rules}`;
const reserveOf = (kind, rules) => read(nameOf(kind, rules)) ?? [];

function mustClear(kind, rules) {
	const { solvable, dealsClear } = layoutOf({ rules });
	return solvable && (dealsClear || (kind === "single" && settings().clearable));
}

// Undefined if the checked numbers have run out.
export function freshNumber(kind, rules) {
	if (!mustClear(kind, rules)) return 1 + Math.floor(Math.random() * LAST_FRESH_NUMBER);
	const [number, ...rest] = reserveOf(kind, rules);
	write(nameOf(kind, rules), rest);
	topUp();
	return number;
}

async function topUpOne(kind, rules) {
	if (!mustClear(kind, rules) || reserveOf(kind, rules).length >= IN_RESERVE) return;
	const reply = await fetch(`${root}clearable/?kind=${kind}&${rules}`);
	const numbers = new Set([...reserveOf(kind, rules), ...(await reply.json()).numbers]);
	write(nameOf(kind, rules), [...numbers]);
}

export async function topUp() {
	if (isFetching) return;
	isFetching = true;
	const relatives = Object.keys(rulebook.rules).filter((rules) => layoutOf({ rules }).relative);
	try {
		for (const rules of [settings().rules, ...relatives]) {
			await topUpOne("single", rules);
			await topUpOne("round", rules);
		}
	} catch {}
	isFetching = false;
}
