// One quiet offer to install the game, in a result, after a few days' play.

import { $, localDay, on, part } from "./page.js";
import { read, write } from "./storage.js";

const DAYS_BEFORE_OFFER = 3;
// Safari on a phone has this, and no prompt.
const installsByHand = navigator.standalone === false;

let prompt;

function offerIn(result) {
	const { days = [], offered } = read("install") ?? {};
	const played = [...new Set([...days, localDay()])].slice(-DAYS_BEFORE_OFFER);
	const isTime = played.length === DAYS_BEFORE_OFFER && (prompt || installsByHand) && !$(".offer", result);
	if (offered) return;
	write("install", { days: played, offered: Boolean(isTime) });
	if (!isTime) return;
	const offer = part(".install");
	$("button", offer).addEventListener("click", () => prompt.prompt().finally(() => offer.remove()));
	$(prompt ? ".by-hand" : "button", offer).remove();
	$(".rest", result).prepend(offer);
}

on("beforeinstallprompt", (event) => {
	event.preventDefault();
	prompt = event;
});

on("htmx:afterSwap", ({ target }) => {
	if (target.id === "game" && $("dialog.result")) offerIn($("dialog.result"));
});
