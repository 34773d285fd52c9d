// A table, the records, the games, the calendar and a club all follow what is played elsewhere.
// The page is fetched again, and not reloaded, which with a weak signal would trade it for the offline one.

import { confirmed } from "./games.js";
import { get } from "./network.js";
import { $, $$, parse } from "./page.js";
import { actionInView, addressInView, isAsServed, redraw, showReply, takeIn } from "./table.js";

const PATIENCE_MS = 5000;

async function refreshTable() {
	const action = actionInView();
	const version = confirmed(addressInView())?.version;
	const reply = await get(action, PATIENCE_MS);
	reply?.leaving?.();
	if (!reply?.page) return;
	const served = takeIn(reply.page, version);
	if (action === actionInView() && !isAsServed()) showReply(served, reply.html, { quietly: true });
	else redraw();
}

async function refreshSheet(main) {
	const reply = await fetch(location.href, { signal: AbortSignal.timeout(4 * PATIENCE_MS) });
	const page = reply.ok && !reply.redirected && parse(await reply.text());
	const fresh = page && $("main.live", page);
	if (!fresh || fresh.textContent === main.textContent) return;
	main.replaceChildren(...$$(":scope > :is([role=status], .banner:has(.open))", main), ...fresh.childNodes);
	htmx.process(main);
	$("#daily-state").replaceWith($("#daily-state", page));
}

export async function refresh() {
	if (actionInView()) await refreshTable();
	else if ($("main.live")) await refreshSheet($("main.live")).catch(() => {});
}
