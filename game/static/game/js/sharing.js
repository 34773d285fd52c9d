// The share sheet, then the clipboard, then selected text.

import { $, on, say, words } from "./page.js";

// A sheet that the player closed, or that is open already, has done its job.
async function share(text) {
	try {
		await navigator.share({ text });
		return true;
	} catch (error) {
		return error.name === "AbortError" || error.name === "InvalidStateError";
	}
}

async function copy(text) {
	try {
		await navigator.clipboard.writeText(text);
		return true;
	} catch {
		return false;
	}
}

// The coach's mark may come after the result does. Until then its line is left out.
function withSkill(text) {
	const skill = $("dialog.result [data-skill]")?.dataset.skill;
	return skill ? text.replace("{skill}", skill) : text.replace(/.*{skill}.*\n/, "");
}

// Submitting the button brings a dialog with the text selected.
async function shareFromButton(button) {
	const text = withSkill(button.dataset.share);
	if (await share(text)) return;
	if (await copy(text)) say(words("copied"), button.closest(".choices") ?? button);
	else button.form?.requestSubmit(button);
}

async function copyFromBox(button, box) {
	const isCopied = await copy(box.value);
	$("[role=status]", button.parentNode).textContent = words(isCopied ? "copied" : "selected");
	if (isCopied) return;
	box.parentNode.classList.add("shown");
	box.focus();
	box.select();
}

async function shareFromBox(button, box) {
	if (!(await share(box.value))) await copyFromBox(button, box);
}

on("click", (event) => {
	const button = event.target.closest("[data-share], [data-send], [data-copy]");
	if (!button) return;
	event.preventDefault();
	const { send: sendId, copy: copyId } = button.dataset;
	if (sendId) shareFromBox(button, document.getElementById(sendId));
	else if (copyId) copyFromBox(button, document.getElementById(copyId));
	else shareFromButton(button);
});
