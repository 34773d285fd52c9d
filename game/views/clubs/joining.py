"""The ways into a club: founding it, an invitation, and a one-time link."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from ...clubs import comebacks, membership
from ...clubs.refusals import Declined
from ...clubs.roster import Roster
from ...players.limits import TooOften, network_of
from ...players.models import Player, server_day
from ...players.sessions import Session
from ...presenters.frame import Preview
from ...presenters.words import short_day_name
from ..decorators import get_or_post
from ..requests import Request, visit_of
from ..responses import go, page
from .common import address_of, club_view, sender_key
from .forms import ClubForm, FoundingForm, NicknameForm


@get_or_post
@club_view
def clubs(request: Request, session: Session) -> HttpResponse:
    form, refusal = FoundingForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        try:
            with session.change() as player:
                applicant = _applicant(request, player, form)
                club = membership.found(form.cleaned_data["name"], applicant)
            return go(request, address_of(club))
        except (Declined, TooOften) as error:
            refusal = error
    view = {
        "memberships": membership.memberships(session.player),
        "removed_from": membership.removed_from(session.player),
    }
    return _form_page(request, "list", view, form, refusal)


def invitation(request: Request, session: Session, roster: Roster) -> HttpResponse:
    club = roster.club
    form, refusal = NicknameForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        try:
            with session.change() as player:
                membership.join(club, _applicant(request, player, form))
            return go(request, address_of(club))
        except (Declined, TooOften) as error:
            refusal = error
    senders = {sender_key(member): member for member in roster.members.values()}
    view = {
        "club": club,
        "size": len(roster.members),
        "sender": senders.get(request.GET.get("from", ""), roster.founder),
        "removed": club in membership.removed_from(session.player),
    }
    if refusal and (lost := membership.namesake(form.cleaned_data["nickname"], roster)):
        helper, since = roster.helper_for(lost)
        view |= {"helper": helper, "since": short_day_name(since), "waits": since > server_day()}
    preview = Preview(
        _("You are invited to %(name)s") % {"name": club.name},
        _("Join this Golf Solitaire club to compare scores on the daily deal."),
    )
    return _form_page(request, "invitation", view, form, refusal, preview)


@get_or_post
@club_view
def comeback(request: Request, session: Session, secret: str) -> HttpResponse:
    link = comebacks.find(secret.lower(), session.player)
    form, refusal = ClubForm(request.POST if request.method == "POST" else None), None
    if form.is_valid():
        try:
            with session.change() as player:
                club = comebacks.use(secret.lower(), player)
            return go(request, address_of(club), _("Welcome back."))
        except Declined as error:
            refusal = error
    member, roster = link.member, Roster.of(link.member.club)
    already = roster.member_for(session.player)
    if already == member:
        return go(request, address_of(member.club))
    may_use = not comebacks.is_for_another(link, roster, already)
    view = {"member": member, "already": already, "may_use": may_use}
    return _form_page(request, "comeback", view, form, refusal)


def _applicant(request: Request, player: Player, form: NicknameForm) -> membership.Applicant:
    nickname = form.cleaned_data["nickname"]
    return membership.Applicant(player, nickname, visit_of(request).today, network_of(request))


def _form_page(
    request: Request,
    name: str,
    view: object,
    form: ClubForm,
    refusal: Exception | None,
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
