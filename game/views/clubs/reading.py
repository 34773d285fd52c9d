"""A club's page, and a member's hole beside the reader's."""

from datetime import date

from django.http import Http404, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext as _

from ...clubs import allowances, boards, results
from ...clubs.models import ClubResult
from ...clubs.refusals import NotAllowed
from ...clubs.roster import Role
from ...engine.deals import daily_number
from ...engine.history import Game
from ...play import links
from ...play.fresh import daily_key
from ...players.models import Player
from ...players.records import first_daily_finish
from ...players.sessions import Session
from ...presenters.clubs.page import club_page
from ...presenters.coach.review_links import ReviewHeading, review_heading
from ..decorators import get_or_post
from ..finished import grader, head_starts_nothing
from ..requests import Request, visit_of
from ..responses import go, page
from ..reviews import review_beside
from .common import address_of, club_view, day_named, invitation_from, open_as, open_club
from .joining import invitation


@get_or_post
@club_view
def club(request: Request, session: Session, key: str) -> HttpResponse:
    player = session.player
    roster, member = open_club(player, key)
    if not member:
        return invitation(request, session, roster)
    if request.method == "POST" or key != roster.club.key:
        return go(request, reverse("club", args=[roster.club.key], query=request.GET))
    visit = visit_of(request)
    chosen = day_named(request.GET["day"]) if "day" in request.GET else None
    day = chosen or visit.today
    of_the_club = ClubResult.objects.filter(club=roster.club)
    settling = allowances.settle(of_the_club, grader(request, player).searches)
    board = boards.read(roster, member, day, until=chosen or date.max)
    finished = bool(board.day.place_of(member) or _first_game(player, day))
    return page(
        request,
        "clubs/club",
        club_page(board, member, visit, finished, by_week="week" in request.GET),
        section="clubs",
        again=request.get_full_path() if settling else "",
        invitation=invitation_from(request, roster, member),
        link_shown=player.link_shown,
    )


@head_starts_nothing
@club_view
def beside(request: Request, session: Session, key: str, day: str, other: str) -> HttpResponse:
    player, when = session.player, day_named(day)
    roster, member = open_as(Role.MEMBER, player, key)
    own_moves = results.moves_of(roster.club, member.pk, when)
    moves = results.moves_of(roster.club, int(other), when)
    number, friend = daily_number(when), roster.members.get(int(other))
    own = Game(number, moves=own_moves) if own_moves else _first_game(player, when)
    if not own:
        raise NotAllowed(_("Finish this daily deal yourself before you see anyone’s moves."))
    if not (friend and moves):
        raise Http404
    back = links.adding(address_of(roster.club), {"day": when.isoformat()})
    heading = ReviewHeading(review_heading(daily_key(when), own).title, back, _("Back to the club"))
    return review_beside(request, player, own, Game(number, moves=moves), friend.nickname, heading)


def _first_game(player: Player, day: date) -> Game | None:
    finish = first_daily_finish(player, day)
    return finish.game if finish else None
