"""axe-core on every page and dialog."""

import pytest
from axe_playwright_python.sync_playwright import Axe

from .places import tour
from .support import LAPTOP, phone

TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
FINDINGS = """async (tags) => {
  // An open panel covers part of the page, as a dialog does.
  const panel = document.querySelector("body:not(:has(dialog[open])) [open] > .panel");
  const options = { runOnly: tags, resultTypes: ["violations"] };
  const { violations } = await axe.run(panel ?? document, options);
  return violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id} at ${node.target}: ${node.failureSummary}`));
}"""


@pytest.mark.parametrize(
    ("scheme", "screen"), [("light", phone()), ("dark", LAPTOP)], ids=["light", "dark"]
)
def test_axe_finds_nothing_on_any_page_or_dialog(new_player, scheme, screen):
    player = new_player(color_scheme=scheme, **screen)
    script, findings = Axe().axe_script, {}
    for place in tour(player):
        if not player.page.evaluate("'axe' in window"):
            player.page.evaluate(script)
        if found := player.page.evaluate(FINDINGS, TAGS):
            findings[place] = found
    assert findings == {}
