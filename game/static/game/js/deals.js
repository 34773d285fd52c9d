// Numbered deals, shuffled and cut as the engine does it. A test holds the two together.

export const LAST_NUMBER = 2 ** 32 - 1;
export const LAST_FRESH_NUMBER = 9_999_999;
export const HOLES = 9;

// The mulberry32 generator.
function drawsFrom(seed) {
	let state = seed;
	return () => {
		state = (state + 0x6d2b79f5) >>> 0;
		let mixed = Math.imul(state ^ (state >>> 15), state | 1);
		mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
		return (mixed ^ (mixed >>> 14)) >>> 0;
	};
}

function shuffled(number, cards) {
	const draw = drawsFrom(number);
	const deck = [...cards];
	for (let i = deck.length - 1; i > 0; i--) {
		const j = Math.floor((draw() * (i + 1)) / 2 ** 32);
		[deck[i], deck[j]] = [deck[j], deck[i]];
	}
	return deck;
}

export function roundDeals(number) {
	const draw = drawsFrom(number);
	return Array.from({ length: HOLES }, () => 1 + (draw() % LAST_FRESH_NUMBER));
}

export function deal(number, rules) {
	const { layout, jokers, wasteSize } = rulebook.rules[rules];
	const { places, depth, decks, starter } = rulebook.layouts[layout];
	const cards = [...Array(decks).fill(rulebook.deck).flat(), ...rulebook.jokers.slice(0, jokers)];
	const deck = shuffled(number, cards).filter((card) => card !== starter);
	const piles = Object.fromEntries(places.map((place) => [place, deck.splice(0, depth)]));
	const waste = starter ? [starter] : deck.splice(0, wasteSize);
	return { piles, waste, stock: deck.reverse() };
}
