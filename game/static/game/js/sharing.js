// The share sheet, then the clipboard, then selected text.

import { on, say, words } from "./page.js";

async function copy(text) {
	try {
		await navigator.clipboard.writeText(text);
		return true;
	} catch {
		return false;
	}
}

async function share(button) {
	const text = button.dataset.share;
	try {
		await navigator.share({ text });
	} catch (error) {
		if (["AbortError", "InvalidStateError"].includes(error.name)) return;
		if (await copy(text)) say(words("copied"), button.closest(".choices") ?? button);
		else button.form?.requestSubmit(button);
	}
}

on("click", async (event) => {
	const button = event.target.closest("[data-share], [data-send], [data-copy]");
	if (!button) return;
	event.preventDefault();
	if (button.dataset.share) return share(button);
	const box = document.getElementById(button.dataset.send ?? button.dataset.copy);
	if (button.dataset.send && navigator.share) return navigator.share({ text: box.value }).catch(() => {});
	box.focus();
	box.select();
	const status = button.parentNode.querySelector("[role=status]");
	status.textContent = words((await copy(box.value)) ? "copied" : "selected");
});
