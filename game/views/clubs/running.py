"""A club's settings, and the steps that ask first."""

from contextlib import suppress

from django.http import HttpResponse
from django.utils.translation import gettext as _

from ...clubs import comebacks, membership, running
from ...clubs.keys import derived_key, random_key
from ...clubs.models import HANDLE_LENGTH, Club
from ...clubs.refusals import Declined, NoSuchComeback, NotAMember
from ...clubs.roster import Role
from ...play import links
from ...players.sessions import Session
from ..decorators import get_or_post
from ..requests import Request, visit_of
from ..responses import go, page
from .common import address_of, club_view, invitation_from, open_as
from .forms import ClubNameForm, NicknameForm


@get_or_post
@club_view
def club_settings(request: Request, session: Session, key: str) -> HttpResponse:
    renaming = "name" in request.POST
    roster, member = open_as(Role.FOUNDER if renaming else Role.MEMBER, session.player, key)
    club = roster.club
    if "handicaps" in request.POST:
        on = request.POST["handicaps"] == "on"
        running.switch_handicaps(club, session.player, on)
        return go(
            request, address_of(club), _("Handicaps are on.") if on else _("Handicaps are off.")
        )
    name_form = ClubNameForm(request.POST if renaming else None, initial={"name": club.name})
    nickname_form = NicknameForm(
        request.POST if request.method == "POST" and not renaming else None,
        initial={"nickname": member.nickname},
    )
    if name_form.is_valid():
        running.rename(club, session.player, name_form.cleaned_data["name"])
        return go(request, address_of(club), notice=_("The club has been renamed."))
    if nickname_form.is_valid():
        try:
            membership.change_nickname(club, session.player, nickname_form.cleaned_data["nickname"])
            return go(request, address_of(club), notice=_("Your nickname has been changed."))
        except Declined as refusal:
            nickname_form.decline(refusal)
    view = {
        "club": club,
        "roster": roster,
        "role": roster.role_of(member).name,
        "others": [other for other in roster.members.values() if other != member],
    }
    return page(
        request,
        "clubs/settings",
        view,
        status=400 if name_form.errors or nickname_form.errors else 200,
        section="clubs",
        invitation=invitation_from(request, roster, member),
        name_form=name_form,
        nickname_form=nickname_form,
    )


@get_or_post
@club_view
def private_link(request: Request, session: Session, key: str) -> HttpResponse:
    """The step of founding after which a lost browser no longer costs the founder their club."""
    club = open_as(Role.MEMBER, session.player, key)[0].club
    if request.method == "POST":
        session.show_link()
        return go(request, request.path)
    if not session.player.link_shown:
        return go(request, address_of(club))
    link = visit_of(request).origin + links.path("private-link", session.key)
    return _step(request, "private_link", club, link=link)


@get_or_post
@club_view
def leave(request: Request, session: Session, key: str) -> HttpResponse:
    if request.method != "POST":
        roster, member = open_as(Role.MEMBER, session.player, key)
        alone, founder = len(roster.members) == 1, member == roster.founder
        return _step(request, "leave", roster.club, alone=alone, founder=founder)
    with suppress(NotAMember):  # A second tap finds it done.
        membership.leave(open_as(Role.MEMBER, session.player, key)[0].club, session.player)
    return go(request, links.path("clubs"), notice=_("You have left the club."))


@get_or_post
@club_view
def remove(request: Request, session: Session, key: str, other: str) -> HttpResponse:
    roster, member = open_as(Role.STAND_IN, session.player, key)
    club, leaving = roster.club, running.removable(roster, member, int(other))
    if request.method != "POST":
        return _step(request, "remove", club, member=leaving) if leaving else _gone(request, club)
    new_invitation = "new_invitation" in request.POST
    running.remove(club, session.player, int(other), new_invitation)
    if new_invitation:
        return _done(request, club, _("The member has been removed, and the invitation replaced."))
    return _done(request, club, _("The member has been removed."))


@get_or_post
@club_view
def readmit(request: Request, session: Session, key: str, other: str) -> HttpResponse:
    roster, _member = open_as(Role.STAND_IN, session.player, key)
    club, lost = roster.club, roster.members.get(int(other))
    if not lost:
        return _gone(request, club)
    # Only this session can work the secret out from the address, so Back can show the link again
    # though neither the database nor the browser has stored it.
    made = random_key() if request.method == "POST" else request.GET.get("made", "")
    secret = derived_key(f"{lost.pk} {made}", session.key)
    if request.method == "POST":
        comebacks.make(club, session.player, lost.pk, secret)
        return go(request, f"{request.path}?made={made}")
    with suppress(NoSuchComeback):
        comebacks.find(secret, session.player)
        link = visit_of(request).origin + links.path("comeback", secret)
        return _step(request, "comeback_link", club, member=lost, link=link)
    return _step(request, "readmit", club, member=lost)


@get_or_post
@club_view
def replace(request: Request, session: Session, key: str) -> HttpResponse:
    roster, _member = open_as(Role.STAND_IN, session.player, key)
    if request.method != "POST":
        return _step(request, "replace", roster.club)
    running.replace_invitation(roster.club, session.player)
    notice = _("The invitation has been replaced. The old link lets nobody new in.")
    return _done(request, roster.club, notice)


@get_or_post
@club_view
def delete(request: Request, session: Session, key: str) -> HttpResponse:
    try:
        club = open_as(Role.FOUNDER, session.player, key)[0].club
        if request.method != "POST":
            return _step(request, "delete", club)
        running.delete(club, session.player)
    except NotAMember:  # A second tap finds the club gone.
        if Club.objects.filter(handle=key[:HANDLE_LENGTH].lower()).exists():
            raise
    return go(request, links.path("clubs"), notice=_("The club has been deleted."))


def _step(request: Request, name: str, club: Club, **facts: object) -> HttpResponse:
    return page(request, f"clubs/steps/{name}", {"club": club, **facts}, section="clubs")


def _done(request: Request, club: Club, notice: str) -> HttpResponse:
    return go(request, links.path("club-settings", club.key), notice=notice)


def _gone(request: Request, club: Club) -> HttpResponse:
    return _done(request, club, _("That member is no longer in the club."))
