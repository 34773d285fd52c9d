import pytest
from django.template.loader import render_to_string
from django.utils import translation
from django.utils.safestring import SafeString

from game.presenters.table.page import TableView, without_a_dialog

HIDDEN = SafeString("<input>")


@pytest.mark.parametrize("language", ["en", "de"])
@pytest.mark.parametrize("filling", ["", "<'&\0\">", SafeString("<b>safe</b>")])
@pytest.mark.parametrize("switch", [False, True])
def test_a_stencil_gives_what_its_template_would(language, filling, switch):
    fields = TableView.__annotations__.items()
    view = TableView(**{name: switch if kind is bool else filling for name, kind in fields})
    context = {"view": view, "hidden": HIDDEN, "swapped": True}
    with translation.override(language):
        assert without_a_dialog(view, HIDDEN) == render_to_string("game/table/game.html", context)
