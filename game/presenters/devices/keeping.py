"""The pages about a kept save."""

from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from ...clubs.sending import is_member
from ...play import links
from ...save.model import Save
from ..frame import Preview
from .contents import contents


class Devices(NamedTuple):
    can_keep: bool
    link: str
    qr_code: str
    only_here: bool
    """The link names this computer in a way that no other understands."""
    lost_link: str


class LinkedSave(NamedTuple):
    holds: list[str]
    brings: list[str]
    joined: bool


def devices_view(origin: str, key: str, lost_key: str) -> Devices:
    link = origin + links.path("private-link", key) if key else ""
    return Devices(
        can_keep=settings.KEEPING,
        link=link,
        qr_code=link and _qr_code(link),
        only_here=urlsplit(origin).hostname in {"localhost", "127.0.0.1", "::1"},
        lost_link=lost_key and links.path("private-link", lost_key),
    )


def linked_view(linked: Save, own: Save, joined: bool) -> LinkedSave:
    brings = _holdings(own)
    return LinkedSave(_holdings(linked), [] if brings == _holdings(Save.of({})) else brings, joined)


def link_preview() -> Preview:
    return Preview(_("A private link"), _("Open it to play your own games on this device."))


def _holdings(save: Save) -> list[str]:
    return [*contents(save), _("Club membership")] if is_member(save) else contents(save)


def _qr_code(link: str) -> str:
    return mark_safe(segno.make_qr(link, error="m").svg_inline(light="#fff", omitsize=True))
