"""What is wrong with the look of whatever is on screen, measured in the browser."""

from typing import NamedTuple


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
  const bar = (text) => text.holder.closest(".choices, .save");
  return texts.flatMap((one, index) => texts.slice(index + 1)
    .filter((other) => bar(one) === bar(other))
    .filter((other) => one.lines.some((a) => other.lines.some((b) => clash(a, b))))
    .map((other) => `"${one.words}" overlaps "${other.words}"`));
"""

# With enlarged text, a long word may have no other way to fit.
_BROKEN = """
  if (document.documentElement.style.fontSize > "100%") return [];
  return texts
    .filter(({ holder }) => getComputedStyle(holder).hyphens !== "auto")
    .filter(({ words, lines }) => /^\\p{L}+$/u.test(words) && lines.length > 1)
    .map(({ words }) => `"${words}" is broken over two lines`);
"""


def blemishes(player):
    """Sideways scrolling, and text that is small, broken, off the screen or over other text."""
    kinds = (_SIDEWAYS, _SMALL, _OVERLAPPING, _BROKEN)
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
