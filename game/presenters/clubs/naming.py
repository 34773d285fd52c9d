"""Members' names in a sentence."""

from collections.abc import Sequence

from babel.lists import format_list
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, ngettext

from ...clubs.models import Member

MOST_NAMED = 4


def listed(names: Sequence[str]) -> str:
    """Such as "Ann, Bob, Cy and 7 others"."""
    if len(names) > MOST_NAMED:
        rest = len(names) - MOST_NAMED + 1
        others = ngettext("%(count)d other", "%(count)d others", rest) % {"count": rest}
        names = [*names[: MOST_NAMED - 1], others]
    return format_list(names, locale=get_language())


def naming(sentence: str, members: Sequence[Member], **facts: object) -> SafeString:
    """Fills in %(names)s, so that no name is translated or reorders the words around it."""
    names = [format_html('<bdi translate="no">{}</bdi>', member.nickname) for member in members]
    facts = {name: escape(fact) for name, fact in facts.items()}
    return mark_safe(escape(sentence) % {"names": listed(names), **facts})
