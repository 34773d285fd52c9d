// The offline page when it has no table to show. It gives way to the wanted page once the server answers.

import "./queue.js";
import { $, on, root } from "./page.js";
import { tableFor } from "./storage.js";
import { inView } from "./table.js";

const RETRY_MS = 3000;

async function retry() {
	const reply = await fetch(`${root}healthz`, { cache: "no-store" }).catch(() => {});
	if (!reply?.ok) return;
	if (location.pathname === `${root}offline/`) location.replace(root);
	else location.reload();
}

if (inView()) {
	$("#no-connection").remove();
} else {
	$("#no-connection").hidden = false;
	$("#play-on").hidden = !tableFor(root);
	on("online", retry);
	setInterval(retry, RETRY_MS);
}
