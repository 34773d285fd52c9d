// The presses that the server has yet to take. Each is stored by itself and never rewritten, so
// that tabs cannot undo each other's. One leaves only when it is taken, or the player lets it go.

import { on } from "./page.js";
import { isOnlyInMemory, namesFrom, read, remove, write } from "./storage.js";

const THIS_TAB = crypto.getRandomValues(new Uint32Array(2)).reduce((id, part) => id + part.toString(36), "");

// The server's last refusal of each game's presses, by the game's address.
export const refusals = new Map();

let lastNumber = 0;
let known = new Map();

const nameOf = ({ tab, number }) => `press ${tab} ${number}`;

// In the order in which they were made. No clock decides that.
export function waitingPresses() {
	known = new Map(namesFrom("press ").map((name) => [name, known.get(name) ?? read(name)]));
	return [...known.values()].filter(Boolean).sort((one, other) => one.order - other.order);
}

export const waitingAt = (address) => waitingPresses().filter((press) => press.address === address);

export function enqueue(facts) {
	const order = (waitingPresses().at(-1)?.order ?? 0) + 1;
	const press = { tab: THIS_TAB, number: ++lastNumber, order, at: Date.now(), ...facts };
	write(nameOf(press), press);
}

export function dequeue(presses) {
	for (const press of presses) remove(nameOf(press));
}

export const wouldBeLost = (press) => isOnlyInMemory(nameOf(press));

on("beforeunload", (event) => {
	if (waitingPresses().some(wouldBeLost)) event.preventDefault();
});
