"""The cookies that earlier releases left in a browser."""

from datetime import date

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from ..players.cookies import set_cookie
from ..players.models import PlayerKey, server_day
from ..players.sessions import KEY, Session, digest_of
from ..players.transactions import writing
from .models import rows_opened_by
from .parts import is_part
from .rows import player_key, read_row
from .saves import OldSave, add_once, open_signed

DAYS_KEPT = 30
"""After their import, so that a host can go back to the backup."""

_VERSION_1 = "golf_save"
_SALT = "django.contrib.sessions.backends.signed_cookies"
# These held the key to a kept save, to the row of a site that stored every save, to a kept save
# from which the browser was cut off, and to a row whose parts had gone back into cookies.
_ROLES = ("kept", "key", "lost", "left")
_WARNING_SECONDS = 7 * 24 * 60 * 60


def take_in(request: HttpRequest, session: Session) -> None:
    """Add whatever the browser's old cookies hold or open. A second time changes nothing."""
    if not (cookies := _old_cookies(request)):
        return
    name = _digest(cookies)
    has_key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, "").startswith(session.key)
    if has_key and name in session.player.earlier_saves:
        return
    role, key, own = _first_key_that_opens(request, cookies)
    if own and (not has_key or not (session.player.pk or own.replaced)):
        session.use_key(key)
    elif not has_key:
        session.use_key(_derived_key(request, cookies) or session.key)
    if name in session.player.earlier_saves:
        return

    save, has_clubs = _save_in(cookies), True
    if own and own.player_id == session.player.pk:
        has_clubs = read_row(session, key)
        if role != "key" and not session.player.link_shown:
            session.show_link()
        if rows_opened_by(key).exists():
            save = save._replace(unread=(*save.unread, "row"))
    has_clubs &= add_once(session, name, save)
    if not (save.unread or _key(cookies, "kept")) and (left := _key(cookies, "left")):
        with writing():
            rows_opened_by(left).delete()
    is_cut_off = role not in ("kept", "lost") and (_key(cookies, "kept") or _key(cookies, "lost"))
    _warn(request, bool(save.unread), bool(is_cut_off), has_clubs)


def expire_cookies(
    request: HttpRequest, response: HttpResponse, session: Session, at_once: bool = False
) -> None:
    """Delete the old cookies when their time has come. A save that cannot be read stays."""
    if not (cookies := _old_cookies(request)):
        return
    read_on = session.opened.earlier_saves.get(_digest(cookies)) if session.opened else None
    if read_on:
        is_due = at_once or (server_day() - date.fromisoformat(read_on)).days >= DAYS_KEPT
    else:
        keys = filter(KEY.fullmatch, cookies.values())
        is_due = at_once and not (
            _save_in(cookies).unread or any(rows_opened_by(key).exists() for key in keys)
        )
        if session.opened and _name("warned") not in request.COOKIES:
            set_cookie(response, _name("warned"), "1", _WARNING_SECONDS)
    for name in cookies if is_due else ():
        # Under a sub-path this cookie may be an outer site's, which an empty one of ours hides.
        hides = name == _VERSION_1 and settings.FORCE_SCRIPT_NAME
        set_cookie(response, name, "", settings.SESSION_COOKIE_AGE if hides else 0)


def _old_cookies(request: HttpRequest) -> dict[str, str]:
    parts, keys = f"{settings.COOKIE_PREFIX}.", set(map(_name, _ROLES))
    cookies = {
        name: value
        for name, value in request.COOKIES.items()
        if name in keys or (name.startswith(parts) and is_part(name.removeprefix(parts)))
    }
    if _VERSION_1 in request.COOKIES:
        # Every site used this name. Browsers send the longest path first. Django keeps the last.
        pairs = (pair.partition("=") for pair in request.headers["Cookie"].split(";"))
        first = next(value for name, _equals, value in pairs if name.strip() == _VERSION_1)
        cookies[_VERSION_1] = first.strip(' "')
    return {name: value for name, value in cookies.items() if value}


def _save_in(cookies: dict[str, str]) -> OldSave:
    site, version_1 = settings.COOKIE_PREFIX, cookies.get(_VERSION_1, "")
    parts = {name.partition(".")[2]: value for name, value in cookies.items() if "." in name}
    return open_signed(site, parts, "" if KEY.fullmatch(version_1) else version_1, _SALT)


def _first_key_that_opens(
    request: HttpRequest, cookies: dict[str, str]
) -> tuple[str, str, PlayerKey | None]:
    """A kept save's next key was derived, in case the reply that brought it was lost."""
    kept, browser = _key(cookies, "kept"), request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    for role, key in (
        ("kept", kept),
        ("kept", kept and _hashed("next key", (kept, browser))),
        ("key", _key(cookies, "key")),
        ("key", cookies.get(_VERSION_1, "")),
        ("lost", _key(cookies, "lost")),
    ):
        own = player_key(key) if KEY.fullmatch(key) else None
        if own and not (role == "lost" and own.replaced):
            return role, key, own
    return "", "", None


def _derived_key(request: HttpRequest, cookies: dict[str, str]) -> str:
    """Two tabs, and a request whose reply was lost, all get one key, and so one player.

    Two people may have the very same save, so the key needs a cookie that is random.
    """
    browser = request.COOKIES.get(settings.CSRF_COOKIE_NAME)
    is_unique = browser or f"{settings.COOKIE_PREFIX}.clubs" in cookies
    return _hashed("first key", (_digest(cookies), browser)) if is_unique else ""


def _warn(request: HttpRequest, is_unread: bool, is_cut_off: bool, has_clubs: bool) -> None:
    if is_unread and _name("warned") in request.COOKIES:
        return
    if is_unread:
        warning = _(
            "Some of your earlier games could not be read. They have been left as they are, "
            "and will be added once this site can read them."
        )
    elif is_cut_off:
        warning = _(
            "Your private link was replaced on another device, so this browser no longer has "
            "your games. Open the new link here to get them back."
        )
    elif not has_clubs:
        warning = _(
            "Your clubs are with another browser that had a copy of your games. "
            "Get your private link there, and open it here."
        )
    else:
        return
    messages.warning(request, warning)


def _name(role: str) -> str:
    return f"{settings.COOKIE_PREFIX}_{role}"


def _key(cookies: dict[str, str], role: str) -> str:
    return cookies.get(_name(role), "")


def _digest(cookies: dict[str, str]) -> str:
    return digest_of(repr(sorted(cookies.items())))


def _hashed(purpose: str, facts: object) -> str:
    return salted_hmac(purpose, str(facts), algorithm="sha256").hexdigest()[:32]
