"""The ways into a club: founding it, an invitation, and a one-time link."""

from contextlib import suppress

from django import db
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from ...clubs import comebacks, courier, membership, rates, results, sending
from ...clubs.models import Club
from ...clubs.refusals import Declined, TooOften
from ...clubs.roster import Roster
from ...presenters.clubs import joining as present
from ...presenters.frame import Preview
from ...save.model import Save
from ..decorators import get_or_post
from ..responses import go, page, visit_of
from .common import address_of, club_view
from .forms import ClubForm, FoundingForm, NicknameForm


@get_or_post
@club_view
def clubs(request: HttpRequest, save: Save) -> HttpResponse:
    player = _player(request, save)
    form, refusal = FoundingForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        try:
            club = membership.found(form.cleaned_data["name"], _applicant(request, player, form))
            return _welcome(request, save, club)
        except Declined as error:
            refusal = error
    members = membership.memberships(player)
    sending.note_joined(save, bool(members))
    view = present.OwnClubs(members, membership.removed_from(player))
    return _form_page(request, "list", view, form, refusal)


def invitation(request: HttpRequest, save: Save, roster: Roster) -> HttpResponse:
    player = _player(request, save)
    form, refusal = NicknameForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        try:
            membership.join(roster.club, _applicant(request, player, form))
            return _welcome(request, save, roster.club)
        except Declined as error:
            refusal = error
    sending.note_joined(save, bool(membership.memberships(player)))
    removed = roster.club in membership.removed_from(player)
    view = present.Invitation(roster.club, len(roster.members), removed)
    return _form_page(request, "invitation", view, form, refusal, view.preview)


@get_or_post
@club_view
def comeback(request: HttpRequest, save: Save, secret: str) -> HttpResponse:
    player, secret = _player(request, save), secret.lower()
    link = comebacks.find(secret, player)
    form, refusal = ClubForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        try:
            return _welcome(request, save, comebacks.use(secret, player), _("Welcome back."))
        except Declined as error:
            refusal = error
    member, roster = link.member, Roster.of(link.member.club)
    already = roster.member_for(player)
    if already == member:
        return go(request, address_of(member.club))
    may_use = not comebacks.is_for_another(link, roster, already)
    view = present.ComebackPage(member, already, may_use)
    return _form_page(request, "comeback", view, form, refusal)


def _player(request: HttpRequest, save: Save) -> str:
    sending.give_secret(save)
    if request.method == "POST":
        save.changes()  # If the secret cannot be saved without a question, that must come first.
    return sending.player_of(save)


def _applicant(request: HttpRequest, player: str, form: NicknameForm) -> membership.Applicant:
    nickname = form.cleaned_data["nickname"]
    return membership.Applicant(
        player, nickname, visit_of(request).today, rates.network_of(request)
    )


def _welcome(request: HttpRequest, save: Save, club: Club, notice: str = "") -> HttpResponse:
    sending.note_joined(save, True)
    today = visit_of(request).today
    with suppress(db.OperationalError):  # The club's page sends what it finds missing.
        results.spread(sending.player_of(save), today)
        if entry := sending.entry(save, today):
            courier.deliver(entry)
    return go(request, address_of(club), notice=notice)


def _form_page(
    request: HttpRequest,
    name: str,
    view: object,
    form: ClubForm,
    refusal: Declined | None,
    preview: Preview | None = None,
) -> HttpResponse:
    if refusal:
        form.decline(refusal)
    status = 400 if form.errors else 200
    response = page(
        request, f"clubs/{name}", view, status=status, section="clubs", preview=preview, form=form
    )
    if isinstance(refusal, TooOften):
        response.status_code = 429
        response["Retry-After"] = str(refusal.seconds)
    return response
