// The game that one of our addresses leads to, as far as this browser can tell by itself.

import { freshNumber } from "./clearable.js";
import { LAST_NUMBER } from "./deals.js";
import { gameAt, knownGames, settings } from "./games.js";
import { addressOf, dayOf, fresh, isRound, isUnderWay, isUntouched, layoutOf } from "./matches.js";
import { localDay, root } from "./page.js";
import { waitingPresses } from "./queue.js";

const RULE_FIELDS = ["game", "rule", "start", "jokers", "decks"];
const USUAL_VALUES = { game: "golf", start: "card", jokers: "0", decks: "1" };
// These carry moves, which only the server can read.
const FOR_THE_SERVER = ["resume", "again"];
const TABLE_PATH = /^(?:(deal|round|daily)\/(?:([^/]+)\/)?)?$/;

const pathOf = (link) => link.pathname.startsWith(root) && TABLE_PATH.exec(link.pathname.slice(root.length));
export const isTableLink = (link) => Boolean(pathOf(link));

export const ownOr = (match) => gameAt(addressOf(match)) ?? match;

export function freshGame(kind, rules) {
	const number = freshNumber(kind, rules);
	return number && ownOr(fresh(kind, number, rules));
}

// A link that names no King rule takes the player's.
function rulesIn(query) {
	const named = new URLSearchParams();
	for (const field of RULE_FIELDS) {
		const usual = field === "rule" && !named.has("game") ? rulebook.rules[settings().rules].king : "";
		const value = query.get(field)?.trim().toLowerCase() || usual;
		if (value && value !== USUAL_VALUES[field]) named.set(field, value);
	}
	return String(named);
}

function numbered(kind, typed, rules) {
	const digits = typed.replace(/^\s*#|[\s,'’]/g, "");
	const number = /^\d+$/.test(digits) ? Number(digits) : 0;
	if (number >= 1 && number <= LAST_NUMBER) return ownOr(fresh(kind, number, rules));
}

// A round of Golf keeps its own rules when a link names none.
const begunRound = (number) =>
	knownGames().find(
		(one) => isRound(one) && one.number === number && !(one.givenUp || layoutOf(one).relative),
	);

function playedFrom(link) {
	const press = waitingPresses().find(({ action }) => action === link.pathname + link.search);
	return press && gameAt(press.address);
}

function daily(day) {
	const isDate = /^2\d{3}-\d\d-\d\d$/.test(day) && new Date(day).toJSON()?.startsWith(day);
	const match = isDate && fresh("daily", Number(day.replaceAll("-", "")), "rule=standard");
	return match && (gameAt(addressOf(match)) ?? (day <= localDay() && match));
}

// As in players/matches.py. Without a kind it is a round or a single deal.
function ownOrFresh(kind, named) {
	const rules = named ?? (settings().relaxed && settings().rules);
	const kinds = kind ? [kind] : ["round", "single"];
	const suits = (match) =>
		kinds.includes(match.kind) && (rules ? match.rules === rules : !layoutOf(match).relative);
	const waits = (match) => !match.givenUp && (isUntouched(match) || isUnderWay(match));
	const own = knownGames().find((one) => suits(one) && waits(one));
	return own ?? freshGame(kind ?? settings().kind, rules || settings().rules);
}

function latest() {
	const last = knownGames().find((match) => !match.givenUp);
	if (!last) return ownOrFresh();
	return last.kind === "daily" && !isUnderWay(last) && dayOf(last) < localDay() ? daily(localDay()) : last;
}

export function gameFor(link) {
	const [path, section, rest] = pathOf(link) || [];
	const query = link.searchParams;
	const rules = rulesIn(query);
	if (path === undefined) return;
	if (FOR_THE_SERVER.some((name) => query.has(name))) return playedFrom(link);
	if (section === "daily") return daily(rest ?? localDay());
	if (!rulebook.rules[rules]) return;
	const kind = section === "round" ? "round" : "single";
	const typed = rest ?? query.get("seed");
	const values = RULE_FIELDS.flatMap((field) => query.getAll(field)).join();
	if (typed !== null) {
		const match = numbered(query.has("replay") ? "replay" : kind, typed, rules);
		return (match && isRound(match) && !values && begunRound(match.number)) || match;
	}
	const named = values && values !== "golf" ? rules : undefined;
	return section || values ? ownOrFresh(section && kind, named) : latest();
}
