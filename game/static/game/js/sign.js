// The quiet sign that moves are waiting to be saved.

import { isDown } from "./network.js";
import { $, announce, part, setNotice, words } from "./page.js";
import { inView } from "./table.js";

export const OVERDUE_MS = 1500;

let shown = "";
let timer;

export const signIsUp = () => shown !== "";

export function updateSign() {
	const oldest = inView()?.moves[0];
	const patienceMs = oldest ? oldest.at + OVERDUE_MS - Date.now() : 0;
	const overdue = oldest && (signIsUp() || isDown() || patienceMs <= 0);
	clearTimeout(timer);
	if (oldest && !overdue) timer = setTimeout(updateSign, patienceMs);
	$(".unsaved")?.remove();
	if (overdue) putUp(words($(".ending") ? "result-follows" : "unsaved"));
	else shown = "";
}

function putUp(text) {
	// What the server last said is about an earlier position.
	if (!signIsUp() && !$(".ending")) setNotice();
	$("#notice").append(Object.assign(part(".unsaved"), { textContent: text }));
	if (text !== shown) announce(`${$(".ending")?.textContent ?? ""} ${text}`);
	shown = text;
}
