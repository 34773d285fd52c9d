// The pages that stand in for others. One is the rules. The other is a blank table, which lays out
// the game that its address leads to, or else lists the started games until the server answers.

import "./start.js";
import { showError } from "./dialogs.js";
import { knownGames, knowsPlayer, settings } from "./games.js";
import { gameFor, isTableLink } from "./links.js";
import { addressOf, isUnderWay } from "./matches.js";
import { progressOf } from "./names.js";
import { get } from "./network.js";
import { $, game, on, root } from "./page.js";
import { workAfresh } from "./requests.js";
import { show, showReply, takeIn } from "./table.js";

const RETRY_MS = 3000;
const PATIENCE_MS = 20_000;

const here = new URL(location.pathname === `${root}offline/` ? root : location.href, location.href);

function playAlone() {
	const match = gameFor(here);
	if (!match) return false;
	show(match, here.searchParams.has("beat") ? here.pathname + here.search : addressOf(match));
	workAfresh();
	return true;
}

// A slow server's table is better than a new game for a player whom this browser has forgotten.
async function waitForServer() {
	const reply = await get(here.pathname + here.search, PATIENCE_MS);
	if (reply?.page) showReply(takeIn(reply.page), reply.html, { asked: true });
	if (reply?.error) showError(reply.error);
	reply?.leaving?.();
	return Boolean(reply);
}

// Not a reload, which on a slow line would bring this page back for ever.
async function retryTable() {
	if (await waitForServer()) $("#no-connection").remove();
	else setTimeout(retryTable, RETRY_MS);
}

async function retryPage() {
	const reply = await fetch(here, { method: "HEAD", redirect: "manual" }).catch(() => {});
	const isAnswered = reply && reply.status < 500;
	if (isAnswered) location.reload();
}

function listGames() {
	for (const match of knownGames().filter(isUnderWay)) {
		const link = $("#started template").content.firstElementChild.cloneNode();
		$("#started").append(Object.assign(link, { href: addressOf(match), text: progressOf(match) }));
		$("#started").hidden = false;
	}
	$("#no-connection").hidden = false;
}

async function open() {
	if (!isTableLink(here)) {
		listGames();
		on("online", retryPage);
		setInterval(retryPage, RETRY_MS);
	} else if ((knowsPlayer() && playAlone()) || (await waitForServer()) || playAlone()) {
		$("#no-connection").remove();
	} else {
		listGames();
		retryTable();
	}
}

document.body.className = settings().looks;
if (game) open();
else $("#own-king").textContent = rulebook.kings[rulebook.rules[settings().rules].king];
