"""The private link, as an address and as a QR code."""

from typing import NamedTuple
from urllib.parse import urlsplit

import segno
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.utils.translation import gettext as _

from ..frame import Preview


class PrivateLink(NamedTuple):
    address: str
    qr_code: str
    only_here: bool
    """It names this computer in a way that no other understands."""


def private_link_view(origin: str, key: str) -> PrivateLink:
    address = origin + reverse("private-link", args=[key])
    qr_code = segno.make_qr(address, error="m").svg_inline(light="#fff", omitsize=True)
    only_here = urlsplit(origin).hostname in {"localhost", "127.0.0.1", "::1"}
    return PrivateLink(address, mark_safe(qr_code), only_here)


def link_preview() -> Preview:
    return Preview(_("A private link"), _("Open it to play your own games on this device."))
