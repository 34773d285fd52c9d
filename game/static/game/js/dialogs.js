// Dialogs, the panels of the menu and of More, and the focus.

import { $, $$, on } from "./page.js";

const DRUMMING_MS = 1200;

let openerId = "";
let openedAt = 0;

const openPanels = () => $$("#menu[open], #more[open]");

// Someone drumming through the stock must not carry on into a dialog that their move brought up.
export function isDrumming(event, lastPressAt) {
	const isUnasked = Boolean($("dialog:is(.result, .interrupts)[open]"));
	return isUnasked && event.timeStamp - Math.max(lastPressAt, openedAt) < DRUMMING_MS;
}

export function rememberFocus() {
	if (!$("dialog[open]")) openerId = document.activeElement.id;
}

function returnFocus() {
	const opener = document.getElementById(openerId);
	if (document.activeElement.matches("body, dialog *")) {
		document.activeElement.blur();
		opener?.focus({ preventScroll: true });
	}
	const isGone = openerId && (!opener || opener.matches("[data-place] .gone"));
	if (isGone) ($("#table .lit") ?? $("#table button:not(.gone)") ?? $("#show-result"))?.focus();
}

function makeModal(dialog) {
	dialog.removeAttribute("open");
	dialog.showModal();
	dialog.scrollTop = 0;
	$("textarea", dialog)?.select();
	openedAt = performance.now();
}

// A dialog arrives open, so that the server's shows without a script. It waits for a celebration.
export function settle() {
	if ($(".celebration")) return;
	const arrived = $$("dialog[open]:not(:modal)").at(-1);
	if (arrived) makeModal(arrived);
	else if (!$("dialog[open]")) returnFocus();
}

export function showError(html) {
	htmx.swap($("#overlay"), html, { swapStyle: "innerHTML" });
}

// htmx swaps no error by itself, and our own come as a dialog.
on("htmx:beforeSwap", ({ detail }) => {
	if (detail.xhr.getResponseHeader("HX-Retarget")) detail.shouldSwap = true;
});
on("htmx:afterSwap", ({ target }) => {
	if (target.id === "overlay") settle();
});
on("pointerdown", ({ target }) => {
	if (target.closest("dialog")) return;
	for (const panel of openPanels()) panel.open = panel.contains(target);
});
on("keydown", ({ key }) => {
	if (key !== "Escape" || $("dialog[open]")) return;
	for (const panel of openPanels()) {
		if (panel.contains(document.activeElement)) $("summary", panel).focus();
		panel.open = false;
	}
});
on("close", settle, { capture: true });
on("click", ({ target }) => target.closest("[data-slow]")?.closest("dialog")?.classList.add("waiting"));
on("pageshow", () => $("dialog.waiting")?.classList.remove("waiting"));
settle();
