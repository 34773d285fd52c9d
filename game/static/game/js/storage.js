// Named values that outlive the tab, and that all tabs share. docs/script.md lists them.
// A browser that blocks or has filled its storage plays on from memory.

import { on, root } from "./page.js";

const PREFIX = `golf-solitaire:${root} `;

const inMemory = new Map();

export function ifPossible(useStorage) {
	try {
		return useStorage();
	} catch {}
}

export function read(name) {
	return inMemory.get(name) ?? ifPossible(() => JSON.parse(localStorage.getItem(PREFIX + name))) ?? undefined;
}

export function namesFrom(start) {
	const keys = ifPossible(() => Object.keys(localStorage)) ?? [];
	const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
	return [...new Set([...stored, ...inMemory.keys()])].filter((name) => name.startsWith(start));
}

// Values reach the storage in order, so that no other tab finds a press without those before it.
export function write(name, value) {
	inMemory.set(name, value);
	ifPossible(() => {
		for (const [waiting, itsValue] of inMemory) {
			localStorage.setItem(PREFIX + waiting, JSON.stringify(itsValue));
			inMemory.delete(waiting);
		}
	});
}

export function remove(name) {
	inMemory.delete(name);
	ifPossible(() => localStorage.removeItem(PREFIX + name));
}

export const isOnlyInMemory = (name) => inMemory.has(name);

export function onOtherTabs(listener) {
	on("storage", ({ key }) => key?.startsWith(PREFIX) && listener());
}
