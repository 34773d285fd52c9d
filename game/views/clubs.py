"""Founding, joining, reading and running clubs."""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import wraps
from typing import Concatenate, ParamSpec

from django import db
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.urls import path, re_path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..clubs import membership, rates, results, sending
from ..clubs.gate import gate
from ..clubs.models import Club, Member
from ..clubs.refusals import NoSuchClub, NotAllowed, Refused, TooOften
from ..engine.deals import FIRST_DAILY, daily_number
from ..engine.history import Game
from ..play import days, links
from ..presenters.clubs import membership as present
from ..presenters.clubs import standing as present_standing
from ..presenters.clubs.membership import Question, Typed
from ..presenters.clubs.page import club_page
from ..presenters.coach.review_links import review_address
from ..presenters.frame import Preview
from ..save.model import Save
from ..save.store import Unavailable
from .decorators import View, get_or_post, with_save
from .errors import Refusal, refuse
from .responses import go, page, visit_of

P = ParamSpec("P")


def club_view(view: Callable[Concatenate[HttpRequest, Save, P], HttpResponse]) -> View[P]:
    @with_save
    def explained(
        request: HttpRequest, save: Save, /, *args: P.args, **kwargs: P.kwargs
    ) -> HttpResponse:
        try:
            with gate.passage():
                return view(request, save, *args, **kwargs)
        except NoSuchClub:
            cause = _(
                "This link was cut short or replaced, or the club is gone. Ask for a new link."
            )
            return refuse(request, 404, Refusal(_("No such club"), cause))
        except NotAllowed as refusal:
            return refuse(request, 403, Refusal(_("Not allowed"), str(refusal)))

    @wraps(view)
    def private(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        response = explained(request, *args, **kwargs)
        # The address is the invitation. With no-referrer, forms would fail the CSRF check.
        response["Referrer-Policy"] = "strict-origin"
        response["X-Robots-Tag"] = "noindex, nofollow"
        return response

    return private


@get_or_post
@club_view
def clubs(request: HttpRequest, save: Save) -> HttpResponse:
    sending.give_secret(save)
    refusal = None
    if request.method == "POST":
        try:
            founded = membership.found(request.POST.get("name", ""), _applicant(request, save))
            return _welcome(request, save, founded)
        except Refused as error:
            refusal = error
    members = membership.memberships(sending.player_of(save))
    sending.note_joined(save, bool(members))
    return _page(request, "list", present.clubs(members, _typed(request, refusal)), refusal)


@get_or_post
@club_view
def club(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    visit = visit_of(request)
    day = _day(request.GET["day"]) if "day" in request.GET else visit.today
    _bring_along(save, day)
    found, member = membership.find(key.lower(), sending.player_of(save))
    if not member:
        return _invitation(request, save, found)
    sending.note_joined(save, True)
    if request.method == "POST" or key != found.key:
        return go(request, _address(found))
    view = club_page(found, member, day, visit, finished=bool(sending.first_game(save, day)))
    return _page(request, "club", view)


@require_safe
@club_view
def beside(request: HttpRequest, save: Save, key: str, day: str, other: str) -> HttpResponse:
    found, member = _as_member(save, key)
    when = _day(day)
    number, own_moves = daily_number(when), results.moves_of(found, member.pk, when)
    own = Game(number, moves=own_moves) if own_moves else sending.first_game(save, when)
    if not own:
        raise NotAllowed(_("Finish this daily deal yourself before you see anyone’s moves."))
    if not (moves := results.moves_of(found, int(other), when)):
        raise Http404
    review = review_address(own, friend=Game(number, moves=moves))
    return go(request, links.adding(review, {"view": "friend"}))


@get_or_post
@club_view
def club_settings(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    found, member = _as_member(save, key)
    refusal = None
    if request.method == "POST":
        try:
            if "name" in request.POST:
                membership.rename(found, member.player, request.POST["name"])
            else:
                membership.change_nickname(found, member.player, request.POST.get("nickname", ""))
            return go(request, _address(found))
        except Refused as error:
            refusal = error
    view = present.club_settings(found, member, _typed(request, refusal))
    return _page(request, "settings", view, refusal)


@get_or_post
@club_view
def leave(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    found, member = _as_member(save, key)
    if request.method != "POST":
        return _ask(request, found, present.leaving(found, member))
    membership.leave(found, member.player)
    return go(request, links.path("clubs"), notice=_("You have left the club."))


@get_or_post
@club_view
def remove(request: HttpRequest, save: Save, key: str, other: str) -> HttpResponse:
    found, member = _as_member(save, key)
    nicknames = {name.member: name.nickname for name in membership.names_in(found)}
    if request.method == "POST":
        membership.remove(found, member.player, int(other))
    elif int(other) in nicknames:
        return _ask(request, found, present.removing(nicknames[int(other)]))
    return go(request, links.path("club-settings", found.key))


@get_or_post
@club_view
def replace(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    found, member = _as_member(save, key)
    if request.method != "POST":
        return _ask(request, found, present.replacing(found))
    membership.replace_invitation(found, member.player)
    return go(request, f"{_address(found)}#invite")


@get_or_post
@club_view
def delete(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    found, member = _as_member(save, key)
    if request.method != "POST":
        return _ask(request, found, present.deleting(found))
    membership.delete(found, member.player)
    return go(request, links.path("clubs"), notice=_("The club has been deleted."))


@require_safe
@with_save
def standing(request: HttpRequest, save: Save, day: str) -> HttpResponse:
    """A piece of the daily's result. It asks again by itself, so a fault is not an error page."""
    when, found = _day(day), None
    with suppress(Unavailable), gate.passage():
        found = present_standing.question(save, when)()
    context = {"standing": present_standing.standing(when, found)}
    return HttpResponse(render_to_string("game/clubs/standing.html", context))


def _invitation(request: HttpRequest, save: Save, found: Club) -> HttpResponse:
    sending.give_secret(save)
    refusal = None
    if request.method == "POST":
        try:
            membership.join(found, _applicant(request, save))
            return _welcome(request, save, found)
        except Refused as error:
            refusal = error
    view = present.invitation(found, _typed(request, refusal))
    return _page(request, "invitation", view, refusal, view.preview)


def _applicant(request: HttpRequest, save: Save) -> membership.Applicant:
    save.changes()  # If the secret cannot be saved without a question, that must come first.
    nickname, today = request.POST.get("nickname", ""), visit_of(request).today
    return membership.Applicant(sending.player_of(save), nickname, today, rates.network_of(request))


def _welcome(request: HttpRequest, save: Save, found: Club) -> HttpResponse:
    sending.note_joined(save, True)
    today = visit_of(request).today
    if entry := sending.entry(save, today) or results.entered(sending.player_of(save), today):
        results.enter(entry)
    return go(request, _address(found))


def _bring_along(save: Save, day: date) -> None:
    """The reader's own finish may still be with a courier, perhaps another worker's."""
    if entry := sending.entry(save, day):
        with suppress(db.OperationalError):  # A database that is locked can still be read.
            results.enter(entry)


def _as_member(save: Save, key: str) -> tuple[Club, Member]:
    found, member = membership.find(key.lower(), sending.player_of(save))
    if not member:
        raise NotAllowed(_("Only a member of the club can do that."))
    return found, member


def _day(text: str) -> date:
    with suppress(ValueError):
        if FIRST_DAILY <= (day := date.fromisoformat(text)) <= days.latest_day_anywhere():
            return day
    raise Http404


def _address(found: Club) -> str:
    return links.path("club", found.key)


def _typed(request: HttpRequest, refusal: Refused | None) -> Typed:
    if not refusal:
        return Typed()
    form = request.POST
    return Typed(form.get("name", ""), form.get("nickname", ""), str(refusal), refusal.field)


def _ask(request: HttpRequest, found: Club, question: Question) -> HttpResponse:
    back = links.path("club-settings", found.key)
    return page(request, "clubs/question", question, place="clubs", back=back)


def _page(
    request: HttpRequest,
    name: str,
    view: object,
    refusal: Refused | None = None,
    preview: Preview | None = None,
) -> HttpResponse:
    response = page(request, f"clubs/{name}", view, place="clubs", preview=preview)
    if refusal:
        response.status_code = {TooOften: 429, NotAllowed: 403}.get(type(refusal), 400)
    if isinstance(refusal, TooOften):
        response["Retry-After"] = str(refusal.seconds)
    return response


_CLUB = r"^clubs/(?P<key>[A-Za-z0-9]+)/"
_OTHER = r"(?P<other>[0-9]{1,18})/$"

_PAGES = [
    path("clubs/", clubs, name="clubs"),
    re_path(rf"{_CLUB}$", club, name="club"),
    re_path(rf"{_CLUB}beside/(?P<day>[0-9-]+)/{_OTHER}", beside),
    re_path(rf"{_CLUB}settings/$", club_settings, name="club-settings"),
    re_path(rf"{_CLUB}leave/$", leave, name="club-leave"),
    re_path(rf"{_CLUB}remove/{_OTHER}", remove),
    re_path(rf"{_CLUB}replace/$", replace, name="club-replace"),
    re_path(rf"{_CLUB}delete/$", delete, name="club-delete"),
    path("daily/<str:day>/clubs/", standing, name="standing"),
]
urlpatterns = _PAGES if settings.CLUBS else []
