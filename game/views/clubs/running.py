"""A club's settings, and the steps that ask first."""

from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from ...clubs import comebacks, membership, running
from ...clubs.models import Club
from ...clubs.refusals import Declined
from ...clubs.roster import Role
from ...play import links
from ...presenters.clubs.settings import club_settings as present_settings
from ...save.model import Save
from ..decorators import get_or_post
from ..responses import go, page, visit_of
from .common import address_of, club_view, open_as
from .forms import ClubNameForm, NicknameForm


@get_or_post
@club_view
def club_settings(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    renaming = "name" in request.POST
    roster, member = open_as(Role.FOUNDER if renaming else Role.MEMBER, save, key)
    club = roster.club
    name_form = ClubNameForm(request.POST if renaming else None, initial={"name": club.name})
    nickname_form = NicknameForm(
        request.POST if request.method == "POST" and not renaming else None,
        initial={"nickname": member.nickname},
    )
    if name_form.is_valid():
        running.rename(club, member.player, name_form.cleaned_data["name"])
        return go(request, address_of(club), notice=_("The club has been renamed."))
    if nickname_form.is_valid():
        try:
            membership.change_nickname(club, member.player, nickname_form.cleaned_data["nickname"])
            return go(request, address_of(club), notice=_("Your nickname has been changed."))
        except Declined as refusal:
            nickname_form.decline(refusal)
    return page(
        request,
        "clubs/settings",
        present_settings(roster, member, visit_of(request)),
        status=400 if name_form.errors or nickname_form.errors else 200,
        section="clubs",
        name_form=name_form,
        nickname_form=nickname_form,
    )


@get_or_post
@club_view
def leave(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    roster, member = open_as(Role.MEMBER, save, key)
    if request.method != "POST":
        alone, founder = len(roster.members) == 1, member == roster.founder
        return _step(request, "leave", roster.club, alone=alone, founder=founder)
    membership.leave(roster.club, member.player)
    return go(request, links.path("clubs"), notice=_("You have left the club."))


@get_or_post
@club_view
def remove(request: HttpRequest, save: Save, key: str, other: str) -> HttpResponse:
    roster, member = open_as(Role.STAND_IN, save, key)
    club, leaving = roster.club, running.removable(roster, member, int(other))
    if request.method != "POST":
        return _step(request, "remove", club, member=leaving) if leaving else _gone(request, club)
    new_invitation = "new_invitation" in request.POST
    running.remove(club, member.player, int(other), new_invitation)
    if new_invitation:
        return _done(request, club, _("The member has been removed, and the invitation replaced."))
    return _done(request, club, _("The member has been removed."))


@get_or_post
@club_view
def readmit(request: HttpRequest, save: Save, key: str, other: str) -> HttpResponse:
    roster, member = open_as(Role.STAND_IN, save, key)
    club, lost = roster.club, roster.members.get(int(other))
    if not lost:
        return _gone(request, club)
    if request.method != "POST":
        return _step(request, "readmit", club, member=lost)
    # Not a redirect: the secret is stored nowhere, so only this answer can show it.
    secret = comebacks.make(club, member.player, lost.pk)
    link = visit_of(request).origin + links.path("comeback", secret)
    return _step(request, "comeback_link", club, member=lost, link=link)


@get_or_post
@club_view
def replace(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    roster, member = open_as(Role.STAND_IN, save, key)
    if request.method != "POST":
        return _step(request, "replace", roster.club)
    running.replace_invitation(roster.club, member.player)
    notice = _("The invitation has been replaced. The old link lets nobody new in.")
    return _done(request, roster.club, notice)


@get_or_post
@club_view
def delete(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    roster, member = open_as(Role.FOUNDER, save, key)
    if request.method != "POST":
        return _step(request, "delete", roster.club)
    running.delete(roster.club, member.player)
    return go(request, links.path("clubs"), notice=_("The club has been deleted."))


def _step(request: HttpRequest, name: str, club: Club, **facts: object) -> HttpResponse:
    return page(request, f"clubs/steps/{name}", {"club": club, **facts}, section="clubs")


def _done(request: HttpRequest, club: Club, notice: str) -> HttpResponse:
    return go(request, links.path("club-settings", club.key), notice=notice)


def _gone(request: HttpRequest, club: Club) -> HttpResponse:
    return _done(request, club, _("That member is no longer in the club."))
