"""What is wrong with the look of whatever is on screen, measured in the browser."""

from functools import cache
from typing import NamedTuple

from axe_playwright_python.sync_playwright import Axe


class Screen(NamedTuple):
    width: int
    height: int
    text: int = 100
    """Per cent."""


SMALL_PHONE = Screen(320, 568)
LARGE_TEXT = Screen(360, 640, text=200)
# What a window of 1280 by 720 has room for at 200%.
ZOOMED = Screen(640, 360)

_TEXTS = """
  const scope = [...document.querySelectorAll("[open] > .panel, dialog[open]")].pop();
  const walker = document.createTreeWalker(scope ?? document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) {
    const [node, holder] = [walker.currentNode, walker.currentNode.parentElement];
    if (!node.data.trim() || !holder.checkVisibility({ visibilityProperty: true })) continue;
    let clipped = false;
    for (let one = holder; one; one = one.parentElement)
      clipped ||= getComputedStyle(one).clipPath !== "none";
    const range = new Range();
    range.selectNode(node);
    const size = parseFloat(getComputedStyle(holder).fontSize) * (holder.getScreenCTM?.().a ?? 1);
    const lines = [...range.getClientRects()].filter((line) => line.width > 1);
    const words = node.data.trim();
    if (!clipped && lines.length) texts.push({ holder, size, lines, words });
  }
"""

_SIDEWAYS = """
  const boxes = [document.documentElement, ...document.querySelectorAll("dialog[open]")];
  const wide = boxes.filter((box) => box.scrollWidth > box.clientWidth);
  const outside = (line) => line.left < -1 || line.right > document.documentElement.clientWidth + 1;
  const lost = texts.filter((text) => !text.holder.closest(".scroll") && text.lines.some(outside));
  return [
    ...wide.map((box) => `${box.localName} is ${box.scrollWidth} px wide`),
    ...lost.map(({ words }) => `"${words}" leaves the screen`),
  ];
"""

# A chart's scale may be smaller.
_SMALL = """
  return texts
    .filter(({ size, holder }) => size < (holder.closest(".chart") ? 11.95 : 15.95))
    .map(({ size, words }) => `"${words}" is ${size} px`);
"""

# A line's box is taller than its letters, and a sticky bar rightly covers what scrolls under it.
_OVERLAPPING = """
  const shared = (a, b, from, to) => Math.min(a[to], b[to]) - Math.max(a[from], b[from]);
  const clash = (a, b) => shared(a, b, "left", "right") > 1
    && shared(a, b, "top", "bottom") > Math.min(a.height, b.height) / 3;
  const bar = (text) => text.holder.closest(".choices, .rest > .links, .save, .toolbar");
  return texts.flatMap((one, index) => texts.slice(index + 1)
    .filter((other) => bar(one) === bar(other))
    .filter((other) => one.lines.some((a) => other.lines.some((b) => clash(a, b))))
    .map((other) => `"${one.words}" overlaps "${other.words}"`));
"""

# With enlarged text, a long word may have no other way to fit.
_BROKEN = """
  const isEnlarged = document.documentElement.style.fontSize > "100%";
  return texts
    .filter(({ words }) => !isEnlarged || words.length < 5)
    .filter(({ holder }) => getComputedStyle(holder).hyphens !== "auto")
    .filter(({ words, lines }) => /^\\p{L}+$/u.test(words) && lines.length > 1)
    .map(({ words }) => `"${words}" is broken over two lines`);
"""

# Within a sentence or a table's row, a link is as high as its line.
_CONTROLS = """
  const controls = [...(scope ?? document).querySelectorAll("a, button, summary, select")]
    .filter((one) => one.checkVisibility({ visibilityProperty: true }))
    .filter((one) => !one.closest(".table, table, svg, .masthead, .ranks"));
  const isText = (node) => node?.nodeType === Node.TEXT_NODE && node.data.trim();
  const alone = controls.filter((one) => !isText(one.previousSibling) && !isText(one.nextSibling));
  const name = (one) => `"${one.textContent.trim()}"`;
  return [
    ...alone.filter((one) => one.offsetHeight < 36).map((one) => `${name(one)} is too low to tap`),
    ...alone.filter((one) => getComputedStyle(one).textDecorationLine !== "none")
      .map((one) => `${name(one)} is a bare link`),
  ];
"""

_AT_THE_EDGE = """
  const parts = document.querySelectorAll("#table .card, .toolbar, .status, .sheet, dialog[open]");
  const { clientWidth } = document.documentElement;
  return [...parts].filter((one) => {
    const { left, right, width } = one.getBoundingClientRect();
    return width && Math.min(left, clientWidth - right) < 7.5;
  }).map((one) => `${one.localName}.${one.classList} touches the edge`);
"""

# What scrolls in a dialog must pass under its buttons, and not over them.
_COVERED = """
  return [...document.querySelectorAll("dialog[open] .choices > *")].filter((one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return [0.1, 0.3, 0.5, 0.7, 0.9].some((share) => {
      const top = document.elementFromPoint(x + width * share, y + height / 2)?.closest("a");
      return top && top !== one;
    });
  }).map((one) => `"${one.textContent.trim()}" is covered`);
"""

# The oldest browsers centre only what is in a grid or a flex box.
_CENTRED_BLOCKS = """
  return [...document.body.querySelectorAll("*")].filter((one) => {
    const { alignContent, display } = getComputedStyle(one);
    return alignContent !== "normal" && /block|list-item/.test(display);
  }).map((one) => `${one.localName}.${one.classList} has align-content on a block`);
"""

_AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  // An open panel covers part of the page, as a dialog does.
  const panel = document.querySelector("body:not(:has(dialog[open])) [open] > .panel");
  // At its end, a long dialog has nothing half hidden under its buttons.
  const dialog = document.querySelector("dialog[open]");
  dialog?.scrollTo(0, dialog.scrollHeight);
  const { violations } = await axe.run(panel ?? document, { runOnly, resultTypes: ["violations"] });
  dialog?.scrollTo(0, 0);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


@cache
def _axe_script():
    return Axe().axe_script


def axe_findings(player):
    if not player.page.evaluate("'axe' in window"):
        player.page.evaluate(_axe_script())
    return player.page.evaluate(_AXE)


def blemishes(player):
    """Text that is small, broken, lost or overlaid, controls too slight, and things at the edge."""
    kinds = (
        _SIDEWAYS,
        _SMALL,
        _OVERLAPPING,
        _BROKEN,
        _CONTROLS,
        _COVERED,
        _AT_THE_EDGE,
        _CENTRED_BLOCKS,
    )
    checks = ", ".join(f"...(() => {{{check}}})()" for check in kinds)
    return player.page.evaluate(f"() => {{{_TEXTS} return [{checks}]; }}")


def show_on(player, screen):
    player.page.set_viewport_size({"width": screen.width, "height": screen.height})
    player.page.evaluate(f"document.documentElement.style.fontSize = '{screen.text}%'")


def boxes(player, selector):
    return player.page.locator(selector).evaluate_all(
        """all => all.map((one) => one.getBoundingClientRect())
          .map(({ x, y, width, height }) => ({ x, y: y + scrollY, width, height }))"""
    )
