// Input, motion, the clipboard, a countdown and the time zone. The server knows the rules.

const $ = (selector, root = document) => root.querySelector(selector);
const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];
const on = (type, listener, options) => document.addEventListener(type, listener, options);
const rect = (element) => element?.getBoundingClientRect();
const mayRepeat = ({ move }) => move === "undo" || move === "redo";
const game = $("#game");

function say(text) {
  $("#announce").textContent = text;
  if (game) $("#notice").textContent = text;
}

// Motion

const calm = matchMedia("(prefers-reduced-motion: reduce)");
const FLIGHT_MS = 190;
const wasteTop = () => $("#waste .card:last-child");
const frontCard = (column) => $("button .card", column);

function animate(element, frames, options) {
  if (!element || calm.matches) return;
  return element.animate(frames, { duration: FLIGHT_MS, easing: "ease-out", ...options });
}

// The transform that puts a card whose own place is `home` at `place`.
function shift(home, place) {
  const x = place.x + place.width / 2 - home.x - home.width / 2;
  const y = place.y + place.height / 2 - home.y - home.height / 2;
  return `translate(${x}px,${y}px) scale(${place.width / home.width})`;
}

// A card on its way must not catch a click that was meant for what lies beneath.
const passing = (...frames) => frames.map((frame) => ({ ...frame, pointerEvents: "none" }));

function flyIn(card, from, squeeze = "") {
  if (!card || !from) return;
  const frames = passing({ transform: shift(rect(card), from) + squeeze }, { transform: "none" });
  const holder = card.closest("button") ?? card;
  const flight = animate(card, frames);
  if (!flight) return;
  holder.style.zIndex = 5;
  flight.onfinish = () => (holder.style.zIndex = "");
}

// Send a card towards the waste ahead of the reply. The next table takes over its flight.
function launch(card, from) {
  const home = rect(card);
  const waste = rect($("#waste"));
  const width = waste.height / 1.4;
  const place = new DOMRect(waste.right - width, waste.y, width, waste.height);
  const frames = passing({ transform: shift(home, from ?? home) }, { transform: shift(home, place) });
  card.parentNode.classList.add("flying");
  card.animate(frames, { duration: calm.matches ? 0 : FLIGHT_MS, easing: "ease-out", fill: "forwards" });
}

function recall() {
  for (const button of $$(".flying")) {
    const card = $(".card", button);
    const from = rect(card);
    card.getAnimations().forEach((animation) => animation.cancel());
    button.classList.remove("flying");
    flyIn(card, from);
  }
}

function dealOut() {
  const stock = rect($("#move-stock"));
  const cards = $$("[data-column]").flatMap((column, across) =>
    $$(".card", column).map((card, down) => [card, rect(card), down * 45 + across * 12]),
  );
  for (const [card, home, delay] of cards) {
    const frames = passing({ transform: shift(home, stock), opacity: 0 }, { transform: "none", opacity: 1 });
    animate(card, frames, { delay, duration: 240, fill: "backwards" });
  }
}

function celebrate() {
  $$("#table .gone").forEach((place, index) => {
    const frames = { background: ["#f0c24b00", "#f0c24bcc", "#f0c24b00"], translate: ["0 0", "0 -12px", "0 0"] };
    animate(place, frames, { delay: index * 70, duration: 600, iterations: 2 });
  });
}

function snapshot() {
  const { deal, left, stock } = $("#table").dataset;
  const columns = $$("[data-column]").map((column) => ({
    size: $$(".card", column).length,
    front: rect(frontCard(column)),
    gliding: $("button", column).style.zIndex,
  }));
  return { deal, left: +left, stock: +stock, columns, top: rect(wasteTop()), pile: rect($("#move-stock")) };
}

function showChange(before) {
  const now = snapshot();
  if (now.deal !== before.deal || now.left > before.left + 1) return dealOut();
  if (now.stock < before.stock) flyIn(wasteTop(), before.pile, " scaleX(.1)");
  $$("[data-column]").forEach((column, index) => {
    const change = now.columns[index].size - before.columns[index]?.size;
    if (change < 0) flyIn(wasteTop(), before.columns[index].front);
    if (change > 0) flyIn(frontCard(column), before.top);
    if (change === 0 && before.columns[index].gliding) flyIn(frontCard(column), before.columns[index].front);
  });
  if (before.left && !now.left) celebrate();
}

// The queue: one request at a time, each with the newest table's revision.

const TIMEOUT_MS = 6000;
const HINT_TIMEOUT_MS = 20000;
const RETRY_MS = 2500;
const PROBE = { show: "result" }; // Asks for the table, and changes nothing.
const queue = [];
let retry;
let offline = false;

function send(values, from) {
  const fitting = !queue.length && $(`#move-${values.move}[data-fits] .card`);
  if (fitting) launch(fitting, from);
  if (queue.push(values) === 1) drain();
  return fitting;
}

async function drain() {
  clearTimeout(retry);
  while (queue.length) {
    const form = $("#play");
    const values = { ...Object.fromEntries(new FormData(form)), ...queue[0] };
    try {
      await htmx.ajax("POST", form.getAttribute("action"), { source: game, target: game, values });
    } catch {
      lostTouch();
    }
    // Whatever was typed behind a failed or stale move was meant for another table.
    if (form.isConnected || $("#play[data-stale]")) queue.length = 0;
    queue.shift();
    recall();
  }
}

function lostTouch() {
  if (queue.some((values) => values !== PROBE)) {
    say("No connection. The table is back at your last saved move, and will carry on when it returns.");
    $("#game dialog")?.close();
  }
  offline = true;
  retry = setTimeout(reconnect, RETRY_MS);
}

function reconnect() {
  if (offline && !queue.length) send(PROBE);
}

addEventListener("online", reconnect);

// Not hx-request: the best score, which may take longer, would inherit it from #game.
on("htmx:configRequest", ({ detail }) => {
  if (detail.elt === game) detail.timeout = queue[0].move === "hint" ? HINT_TIMEOUT_MS : TIMEOUT_MS;
});

let before;
let hintFade;

on("htmx:beforeSwap", ({ detail }) => {
  if (detail.xhr.getResponseHeader("HX-Retarget")) {
    detail.shouldSwap = true; // Our own refusals come as a dialog.
  } else if (detail.target === game && detail.serverResponse.includes('id="table"')) {
    before = snapshot();
    rememberFocus();
  } else if (detail.target === game) {
    detail.shouldSwap = false; // A proxy that cannot reach the server, or a network's login page.
    lostTouch();
  }
});

on("htmx:afterSwap", ({ target }) => {
  if (target === game) {
    showChange(before);
    if (offline && !$("#notice").textContent) say("Connected again.");
    offline = false;
    holdDragged();
    settle();
  } else if (target.id === "overlay") {
    settle();
  }
});

// Dialogs and the focus

let opener = "";

function rememberFocus() {
  if (!$("dialog[open]")) opener = document.activeElement.id;
}

function returnFocus() {
  if (document.activeElement === document.body || document.activeElement.closest("dialog")) {
    document.activeElement.blur();
    document.getElementById(opener)?.focus({ preventScroll: true });
  }
}

function settle() {
  const dialog = $$("dialog[open]:not(:modal)").pop();
  if (dialog) {
    dialog.removeAttribute("open");
    dialog.showModal();
    dialog.scrollTop = 0;
    $("textarea", dialog)?.select();
  } else {
    returnFocus();
  }
  clearTimeout(hintFade);
  hintFade = setTimeout(() => $("[data-hint]")?.removeAttribute("data-hint"), 5600);
  for (const clock of $$("[data-countdown]")) clock.due ??= Date.now() + clock.dataset.countdown * 1000;
  tick();
}

on("close", returnFocus, true);

on("submit", (event) => {
  const button = event.submitter;
  if (!game?.contains(event.target) || button?.formMethod === "dialog") return;
  event.preventDefault();
  const confirm = event.target.elements.confirm && { confirm: 1 };
  if (button) send({ [button.name]: button.value, ...confirm });
});

// Mouse, touch and pen. #game holds the pointer, so a swap in mid-press loses nothing.

const DOUBLE_CLICK_MS = 450;
const DRAG_PX = 8;
let press;
let lastClick = { at: -Infinity };
let clickedCard = ""; // It has the focus only because it was clicked.

function holdDragged() {
  const card = press?.ghost && $(`#${press.id} .card`);
  if (card) card.style.visibility = "hidden";
}

game?.addEventListener("pointerdown", (event) => {
  if (!event.isPrimary || press?.ghost) return;
  // Until the reply comes, the card that a flying one has uncovered is not a button yet.
  const button = event.target.closest("#play button[name=move]") ?? $(":scope > .flying", event.target.closest(".card")?.parentNode ?? game);
  press = button && !event.button ? { button, id: button.id, move: button.value, x: event.x, y: event.y } : null;
  if (press) game.setPointerCapture(event.pointerId);
});

game?.addEventListener("pointermove", (event) => {
  if (!press || press.released || !event.isPrimary) return;
  const [x, y] = [event.x - press.x, event.y - press.y];
  const card = $(`#${press.id}.front:not(.flying) .card`);
  if (card && !press.ghost && Math.hypot(x, y) > DRAG_PX) {
    const home = rect(card);
    press.ghost = document.body.appendChild(card.cloneNode(true));
    press.ghost.removeAttribute("data-card");
    press.ghost.setAttribute("aria-hidden", "true");
    press.ghost.classList.add("ghost");
    press.ghost.style.cssText = `--w:${home.width}px;left:${home.x}px;top:${home.y}px`;
    holdDragged();
  }
  if (press.ghost) press.ghost.style.translate = `${x}px ${y}px`;
});

function release(event) {
  if (!press || press.released || !event.isPrimary) return;
  press.released = true;
  const { ghost, id, move, x, y } = press;
  const cancelled = event.type === "pointercancel";
  if (!ghost) {
    // Sliding off a button takes the press back.
    press.spent = cancelled || (Math.hypot(event.x - x, event.y - y) > DRAG_PX && !over(event, rect($(`#${id}`))));
    return;
  }
  press.spent = true;
  press.ghost = null;
  const [from, waste, card] = [rect(ghost), rect($("#waste")), $(`#${id} .card`)];
  ghost.remove();
  if (card) card.style.visibility = "";
  const lands = from.right > waste.left && from.left < waste.right && from.bottom > waste.top && from.top < waste.bottom;
  const wobble = Math.hypot(event.x - x, event.y - y) < DRAG_PX * 2;
  if (cancelled || !(lands || wobble) || !send({ move }, from)) flyIn(card, from);
}

const over = ({ x, y }, box) => x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;

game?.addEventListener("pointerup", release);
game?.addEventListener("pointercancel", release);

// The rest of a double or triple click, also when a dialog has come or gone under the pointer.
function isEcho(event, id) {
  const inDialog = Boolean(event.target.closest("dialog"));
  const soon = event.detail > 1 && event.timeStamp - lastClick.at < DOUBLE_CLICK_MS;
  const echo = soon && lastClick.echoes < 2 && (inDialog || lastClick.inDialog || id === lastClick.id);
  lastClick = echo ? { ...lastClick, echoes: lastClick.echoes + 1 } : { id, inDialog, echoes: 0 };
  lastClick.at = event.timeStamp;
  return echo;
}

function finishPress(event) {
  const { id, move, spent, finished } = press;
  press.finished = true;
  if (finished || spent) return;
  clickedCard = $(`#${id}.front`) ? id : "";
  if (!isEcho(event, id) || mayRepeat({ move })) send({ move });
}

// A mouse button that went down on an element since swapped away comes up without a click.
game?.addEventListener("mouseup", (event) => {
  if (press?.released && !press.button.isConnected) finishPress(event);
});

game?.addEventListener("click", (event) => {
  // A click that counts no presses comes from a screen reader, and submits the form.
  if (event.detail && press) finishPress(event);
  if (event.detail && (press || (event.target.closest("button, a") && isEcho(event, event.target.id)))) event.preventDefault();
  press = null;
});

// Keys

const LETTERS = { d: "stock", u: "undo", h: "hint", n: "new" };
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };
const DRUMMING_MS = 600;
let lastDrummed = -Infinity;

function toggleFullscreen() {
  if (document.fullscreenElement) document.exitFullscreen();
  else if (document.fullscreenEnabled) document.documentElement.requestFullscreen();
}

// Left and right walk along the controls; up and down jump between their rows.
function moveFocus(key) {
  const scope = $("dialog[open]") ?? $("#play");
  const controls = $$("button, a[href]", scope).filter((control) => control.offsetParent);
  const [from, step] = [document.activeElement, ARROWS[key]];
  const index = controls.indexOf(from);
  const vertical = key === "ArrowUp" || key === "ArrowDown";
  if (index < 0 ? vertical || from !== document.body : vertical && scope.open) return false;
  const rows = $$(".columns, .piles, .toolbar, .extras", scope);
  const row = vertical && rows[rows.findIndex((one) => one.contains(from)) + step];
  const next = vertical ? row && ($(".lit", row) ?? $("button", row)) : controls.at(index < 0 ? 0 : (index + step) % controls.length);
  next?.focus();
  return next;
}

// Space and Enter act on the way down: a button that is swapped before the key is up never clicks.
function confirmAction(event) {
  const { target, timeStamp } = event;
  if (target.closest("dialog")) {
    // Drumming through the stock must not carry on into the result's buttons.
    if (event.repeat || timeStamp - lastDrummed < DRUMMING_MS) event.preventDefault();
  } else if (target === document.body || (event.key === " " && clickedCard && target.id === clickedCard)) {
    lastDrummed = timeStamp;
    return { move: "stock" };
  } else if (target.matches("#play button[name=move]")) {
    return { move: target.value };
  }
}

// Another alphabet's letters, and a digit row that needs Shift, count by their place on the keyboard.
function keyName({ key, code, shiftKey }) {
  const [, letter, digit] = code.match(/^Key(.)$|^Digit(.)$/) ?? [];
  if (letter && /^[^ -~]$/.test(key)) return letter.toLowerCase();
  return digit && !shiftKey ? digit : key.toLowerCase();
}

function keyAction(event) {
  const key = keyName(event);
  const command = event.ctrlKey || event.metaKey;
  if (key === " " || key === "enter") return !command && confirmAction(event);
  if ($("dialog[open]:not(.result)")) return;
  if (command) {
    if (key === "z") return { move: event.shiftKey ? "redo" : "undo" };
    return key === "y" && event.ctrlKey && !event.shiftKey && { move: "redo" };
  }
  if (document.body.matches(".no-keys")) return;
  if (key === "?") return { show: "keys" };
  if (key === "f") return toggleFullscreen;
  const move = LETTERS[key] ?? (/^\d$/.test(key) && key);
  return $(`#move-${move}`) && { move };
}

on("keydown", (event) => {
  if (event.key === "Tab" || event.key in ARROWS) clickedCard = "";
  // A dialog's text box keeps the focus for a moment after the dialog has closed.
  const typing = event.target.matches("input, textarea, select") && event.target.offsetParent;
  if (event.altKey || event.isComposing || typing) return;
  const plainArrow = event.key in ARROWS && !(event.ctrlKey || event.metaKey || event.shiftKey);
  if (!game) {
    if (plainArrow) $({ ArrowLeft: "#step-back", ArrowRight: "#step-next" }[event.key] ?? "none")?.click();
  } else if (plainArrow) {
    if (moveFocus(event.key)) event.preventDefault();
  } else {
    const action = keyAction(event);
    if (!action) return;
    event.preventDefault();
    // A key that is held down must not burn the stock.
    if (event.repeat && !mayRepeat(action)) return;
    if (action === toggleFullscreen) toggleFullscreen();
    else send(action);
  }
});

on("keyup", (event) => {
  if (event.key === " " && event.target.matches("#play button[name=move]")) event.preventDefault();
});

// The review. A step's link is out of date until the step before it has arrived.

const steps = [];

on("click", (event) => {
  const link = event.target.closest("#review .steps a");
  if (!link || !$("#review .htmx-request")) return;
  event.preventDefault();
  event.stopPropagation();
  steps.push(link.id);
}, true);

on("htmx:afterSettle", ({ target }) => {
  if (target.id === "review" && steps.length) $(`#${steps.shift()}`).click();
});

on("htmx:error", () => (steps.length = 0));

// The clipboard, and links that take a while

on("click", async ({ target }) => {
  if (target.id === "fullscreen") toggleFullscreen();
  const slow = target.closest("[data-slow]");
  if (slow) slow.closest("dialog").classList.add("waiting");
  if (!target.dataset?.copy) return;
  const text = document.getElementById(target.dataset.copy);
  const status = target.nextElementSibling;
  text.focus();
  text.select();
  try {
    await navigator.clipboard.writeText(text.value);
    status.textContent = "Copied.";
  } catch {
    status.textContent = "Selected, ready for you to copy.";
  }
});

// The clock

function tick() {
  const clock = $("[data-countdown]");
  if (!clock?.due) return;
  const seconds = Math.round((clock.due - Date.now()) / 1000);
  const two = (number) => String(Math.floor(number)).padStart(2, "0");
  if (seconds > 0) clock.textContent = `${Math.floor(seconds / 3600)}:${two((seconds / 60) % 60)}:${two(seconds % 60)}`;
  else if (!$("a", clock)) clock.innerHTML = `<a href="${document.body.dataset.root}daily/">Play now</a>`;
}

function tellTimeZone() {
  const { root, today } = document.body.dataset;
  const cookie = `golf_zone=${encodeURIComponent(Intl.DateTimeFormat().resolvedOptions().timeZone)}`;
  const kept = () => document.cookie.split("; ").includes(cookie);
  const known = kept();
  document.cookie = `${cookie};path=${root};max-age=34560000;samesite=lax${location.protocol === "https:" ? ";secure" : ""}`;
  const now = new Date();
  const localDay = new Date(now - now.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
  if (!known && kept() && today && today !== localDay) location.reload();
}

tellTimeZone();
setInterval(tick, 1000);
addEventListener("pageshow", () => $(".waiting")?.classList.remove("waiting"));
settle();
if (game) {
  $("#fullscreen").hidden = !document.fullscreenEnabled;
  if ($("#table[data-fresh]")) dealOut();
}
