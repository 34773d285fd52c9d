"""A club's page, and a member's hole beside the reader's."""

from django.http import Http404, HttpRequest, HttpResponse
from django.utils.translation import gettext as _

from ...clubs import boards, days, periods, results, sending
from ...clubs.courier import courier
from ...clubs.gate import gate
from ...clubs.refusals import NotAllowed
from ...clubs.roster import Role
from ...engine.deals import daily_number
from ...engine.history import Game
from ...play import links
from ...play.fresh import daily_key
from ...presenters.clubs.page import club_page
from ...presenters.coach.review_links import ReviewHeading, review_heading
from ...save.model import Save
from ..decorators import get_or_post
from ..finished import head_starts_nothing
from ..responses import go, page, visit_of
from ..reviews import review_beside
from .common import address_of, club_view, day_named, open_as, open_club, private_view
from .joining import invitation


@get_or_post
@club_view
def club(request: HttpRequest, save: Save, key: str) -> HttpResponse:
    roster, member = open_club(save, key)
    if not member:
        return invitation(request, save, roster)
    sending.note_joined(save, True)
    if request.method == "POST" or key != roster.club.key:
        query = request.GET.urlencode()
        return go(request, address_of(roster.club) + (f"?{query}" if query else ""))
    visit = visit_of(request)
    chosen = day_named(request.GET["day"]) if "day" in request.GET else None
    day = chosen or visit.today
    entry = sending.entry(save, day)
    unsent = days.on_its_way(member, results.unsaved(entry)) if entry else None
    board = boards.read(roster, member, day, chosen or periods.current_day(roster), unsent)
    own = board.day.of(member)
    if entry and own and (own[1].on_its_way or own[1].provisional):
        courier.send(entry)  # The save may have struck it off before the player joined this club.
    finished = bool(own or sending.first_game(save, day))
    view = club_page(board, member, visit, finished, by_week="week" in request.GET)
    return page(request, "clubs/club", view, section="clubs")


@head_starts_nothing
@private_view
def beside(request: HttpRequest, save: Save, key: str, day: str, other: str) -> HttpResponse:
    when = day_named(day)
    # Only the reading, as the review may go on to wait for a search.
    with gate.passage():
        roster, member = open_as(Role.MEMBER, save, key)
        own_moves = results.moves_of(roster.club, member.pk, when)
        moves = results.moves_of(roster.club, int(other), when)
    number, friend = daily_number(when), roster.members.get(int(other))
    own = Game(number, moves=own_moves) if own_moves else sending.first_game(save, when)
    if not own:
        raise NotAllowed(_("Finish this daily deal yourself before you see anyone’s moves."))
    if not (friend and moves):
        raise Http404
    back = links.adding(address_of(roster.club), {"day": when.isoformat()})
    heading = ReviewHeading(review_heading(daily_key(when), own).title, back, _("Back to the club"))
    return review_beside(request, save, own, Game(number, moves=moves), friend.nickname, heading)
