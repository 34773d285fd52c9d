"""The settings that a player must be told of, when other games bring them along."""

from django.conf import settings
from django.utils.translation import gettext as _

from ...play.settings import Settings


def changes_here(before: Settings, after: Settings) -> list[str]:
    told = []
    if after.language != before.language:
        chosen = _("The language changes to %(language)s. You can change it back in Settings.")
        usual = _("The language changes to your browser’s own. You can change it back in Settings.")
        told.append(chosen % _language(after) if after.language else usual)
    if after.large != before.large:
        told.append(_("The size of the text changes. You can change it back in Settings."))
    return told


def changes_elsewhere(before: Settings, after: Settings) -> list[str]:
    told = []
    if after.language != before.language:
        told.append(_("Your other devices change to %(language)s too.") % _language(after))
    if after.large != before.large:
        told.append(_("Your other devices get large print too."))
    return told


def _language(chosen: Settings) -> dict[str, str]:
    return {"language": dict(settings.LANGUAGES)[chosen.language]}
