// How a change of the table sounds and feels.

import { runOf } from "./hole.js";
import { $ } from "./page.js";

// Pentatonic, so that any two notes agree. A tune is a list of steps on it.
const SCALE = [0, 2, 4, 7, 9];
const LOWEST_HZ = 196;
const HIGHEST_STEP = 18;
const NOTE_SECONDS = 0.11;
const TUNES = { turn: [0], stuck: [7, 5], won: [5, 7, 10], cleared: [5, 7, 8, 10] };

let audio;

function playNote(step, at) {
	const octaves = Math.floor(step / SCALE.length) + SCALE[step % SCALE.length] / 12;
	const note = new OscillatorNode(audio, { type: "triangle", frequency: LOWEST_HZ * 2 ** octaves });
	const volume = new GainNode(audio, { gain: 0 });
	volume.gain.setTargetAtTime(0.08, at, 0.004).setTargetAtTime(0, at + 0.02, 0.05);
	note.connect(volume).connect(audio.destination);
	note.start(at);
	note.stop(at + 0.4);
}

function play(tune) {
	navigator.vibrate?.(8 * tune.length);
	audio ??= new AudioContext();
	audio.resume();
	for (const [index, step] of tune.entries()) playNote(step, audio.currentTime + index * NOTE_SECONDS);
}

export function soundChange(before, now, isWon) {
	if (!$("#play[data-sound]") || now.deal !== before.deal) return;
	if (isWon) play(now.left ? TUNES.won : TUNES.cleared);
	else if (now.over && !before.over) play(TUNES.stuck);
	else if (now.left < before.left) play([Math.min(2 + runOf(now), HIGHEST_STEP)]);
	else if (now.stock < before.stock) play(TUNES.turn);
}
