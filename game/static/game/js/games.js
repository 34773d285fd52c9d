// The games that this browser knows, each as the server last showed it and as presses have left it.

import { addressOf, after, holeNumber, isUnderWay } from "./matches.js";
import { enqueue, waitingAt, waitingPresses } from "./queue.js";
import { namesFrom, read, remove, write } from "./storage.js";

// Those that are under way are remembered besides.
const GAMES_REMEMBERED = 40;
const NEW_PLAYER = { rules: "rule=standard", kind: "round", looks: "", marks: "gold", peek: true };

export const knowsPlayer = () => Boolean(read("player"));
export const settings = () => read("player")?.settings ?? NEW_PLAYER;

export const confirmed = (address) => read(`match ${address}`);
export const gameAt = (address) => waitingAt(address).at(-1)?.match ?? confirmed(address);

// The one that was in view last comes first.
export function knownGames() {
	const stored = namesFrom("match ").map((name) => name.slice("match ".length));
	const pressed = waitingPresses().map((press) => press.address);
	return [...new Set([...(read("recent") ?? []), ...pressed, ...stored])].map(gameAt).filter(Boolean);
}

export function bringToFront(address) {
	const recent = [...new Set([address, ...(read("recent") ?? [])])];
	write("recent", recent.slice(0, GAMES_REMEMBERED));
	for (const old of recent.slice(GAMES_REMEMBERED).map(confirmed)) {
		if (old && !isUnderWay(old)) forget(addressOf(old));
	}
}

export function forget(address) {
	for (const name of address ? [`match ${address}`] : namesFrom("match ")) remove(name);
}

export function rememberPlayer(player) {
	write("player", player);
}

// Another tab may have stored a later table while this one was on its way. If none has, then even an
// earlier version is the truth, as after an erasing. Returns whether it was the latest.
export function confirm(match, versionWhenAsked) {
	const version = confirmed(addressOf(match))?.version ?? 0;
	const isLatest = match.version >= version || version === versionWhenAsked;
	if (isLatest) write(`match ${addressOf(match)}`, match);
	return isLatest;
}

// The press is stored before it is drawn. `action` is where to send it, with what a link has added.
export function pressIn(match, name, action, more) {
	const next = after(match, name);
	enqueue({
		address: addressOf(match),
		action,
		contact: read("player")?.contact ?? "",
		hole: holeNumber(match),
		before: match.moves,
		name,
		match: next,
		...more,
	});
	return next;
}
