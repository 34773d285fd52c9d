"""Members' names in a sentence."""

from collections.abc import Callable, Sequence

from babel.lists import format_list
from django.template.loader import render_to_string
from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, ngettext

from ...clubs.models import Member

MOST_NAMED = 4


def listed(members: Sequence[Member], written: Callable[[str], str] = str) -> str:
    """Such as "Ann, Bob, Cy and 7 others"."""
    named = members if len(members) <= MOST_NAMED else members[: MOST_NAMED - 1]
    names = [written(member.nickname) for member in named]
    if rest := len(members) - len(named):
        names.append(ngettext("%(count)d other", "%(count)d others", rest) % {"count": rest})
    return format_list(names, locale=get_language())


def naming(sentence: str, members: Sequence[Member], **facts: object) -> SafeString:
    """Fills in %(names)s, so that no name is translated or reorders the words around it."""
    facts = {name: escape(fact) for name, fact in facts.items()}
    return mark_safe(escape(sentence) % {"names": listed(members, _markup), **facts})


def _markup(name: str) -> str:
    return render_to_string("game/clubs/club.html#name", {"name": name}).strip()
