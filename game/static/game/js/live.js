// Records, the shelf, the calendar and a club follow what is played after they were opened.

import { $, $$, parse } from "./page.js";

// Not a reload, which with a weak signal would trade the page for the offline one.
async function fetchAgain() {
	const reply = await fetch(location.href);
	return reply.ok && !reply.redirected ? parse(await reply.text()) : undefined;
}

export async function refreshLivePage() {
	const main = $("main.live");
	if (!main || document.hidden) return;
	const page = await fetchAgain().catch(() => {});
	const fresh = page && $("main.live", page);
	if (!fresh || fresh.textContent === main.textContent) return;
	const messages = $$(":scope > :is(.refused, .banner[role=status])", main);
	main.replaceChildren(...messages, ...fresh.childNodes);
	htmx.process(main);
	$("#daily-state").replaceWith($("#daily-state", page));
}

document.addEventListener("visibilitychange", refreshLivePage);
