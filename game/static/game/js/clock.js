// The countdown to the next daily, the change of day, and the player's time zone.

import { $, localDay, on, onComingBack, root, words } from "./page.js";

const COOKIE_SECONDS = 400 * 24 * 60 * 60;

// The server's idea of the player's date, on the pages that depend on it.
const { today } = document.body.dataset;
const openedOn = localDay();
const dueTimes = new WeakMap();

function clockFace(seconds) {
	const twoDigits = (number) => String(Math.floor(number) % 60).padStart(2, "0");
	return `${Math.floor(seconds / 3600)}:${twoDigits(seconds / 60)}:${twoDigits(seconds)}`;
}

function linkToDaily() {
	return Object.assign(document.createElement("a"), { href: `${root}daily/`, text: words("now") });
}

function tick() {
	const clock = $("[data-countdown]");
	if (!clock) return;
	if (!dueTimes.has(clock)) dueTimes.set(clock, Date.now() + clock.dataset.countdown * 1000);
	const seconds = Math.round((dueTimes.get(clock) - Date.now()) / 1000);
	if (seconds > 0) clock.textContent = clockFace(seconds);
	else $("#next-deal").replaceChildren(linkToDaily());
}

function offerNewDay() {
	if (today && $("#table[data-score]") && localDay() !== openedOn) location.reload();
}

function tellTimeZone() {
	const cookie = `golf_zone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
	const isSet = () => document.cookie.split("; ").includes(cookie);
	const wasSet = isSet();
	const secure = location.protocol === "https:" ? ";secure" : "";
	document.cookie = `${cookie};path=${root};max-age=${COOKIE_SECONDS};samesite=lax${secure}`;
	const serverGuessedWrong = !wasSet && today && today !== openedOn;
	if (serverGuessedWrong && isSet()) location.reload();
}

tellTimeZone();
tick();
setInterval(tick, 1000);
on("htmx:afterSettle", tick);
onComingBack(offerNewDay);
