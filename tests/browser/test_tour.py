"""What must hold on every page and dialog. A tour is slow, so each one checks all that it can."""

import pytest

from .blemishes import (
    LARGE_TEXT,
    SMALL_PHONE,
    ZOOMED,
    Screen,
    axe_findings,
    blemishes,
    show_on,
)
from .places import tour
from .support import phone


@pytest.mark.parametrize(
    ("language", "scheme", "for_axe", "screens"),
    [
        ("en", "light", Screen(375, 667), (LARGE_TEXT, ZOOMED, SMALL_PHONE)),
        ("de", "dark", Screen(1366, 650), (LARGE_TEXT, SMALL_PHONE)),
    ],
    ids=["English in light", "German in dark"],
)
def test_no_page_has_a_blemish_or_anything_that_axe_finds(
    new_player, language, scheme, for_axe, screens
):
    player = new_player(locale=language, color_scheme=scheme, **phone(320, 568))
    session, found = player.context.new_cdp_session(player.page), []

    def look_at(screen):
        session.send("Emulation.setTouchEmulationEnabled", {"enabled": screen.width < 1000})
        show_on(player, screen)

    for place in tour(player):
        look_at(for_axe)
        found += (f"{place}: {fault}" for fault in axe_findings(player))
        for screen in screens:
            look_at(screen)
            found += (f"{place}, {screen}: {fault}" for fault in blemishes(player))
    assert not found, "\n".join(found)
