"""What the coach's views share: the finished holes in an address, and how long a request waits."""

from functools import wraps

from django.http import HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..encoding.link_moves import unpack_moves
from ..encoding.parsing import BadInput, parse_number, parse_rules
from ..engine.history import Game
from ..engine.rounds import round_deals
from ..engine.rules import Rules
from ..players.grading import Grader
from ..players.models import Player
from ..presenters.words import game_name
from .decorators import P, View
from .requests import ZONE_COOKIE, Request

SEARCHES_FOR_A_FRAGMENT = 2
SEARCHES_FOR_A_PLAIN_PAGE = 10
"""Without a script the page cannot fill itself in, so it waits: long enough for a round."""


def head_starts_nothing(view: View[P]) -> View[P]:
    """Link checkers and previews send a HEAD, and nobody reads what its search would find."""

    @wraps(view)
    def wrapper(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        if request.method == "HEAD":
            return HttpResponse(headers={"Cache-Control": "no-store"})
        return view(request, *args, **kwargs)

    return require_safe(wrapper)


def finished_hole(request: Request, name: str = "line", needs_luck: bool = False) -> Game:
    return _finished(request, (parse_number(request.GET.get("seed", "")),), name, needs_luck)[0]


def finished_round(request: Request, number: str, needs_luck: bool = False) -> list[Game]:
    return _finished(request, round_deals(parse_number(number, "round")), "line", needs_luck)


def grader(request: Request, player: Player, searches: int | None = None) -> Grader:
    return Grader(player, searches or _searches(request))


def _searches(request: Request) -> int:
    if request.htmx:
        return SEARCHES_FOR_A_FRAGMENT
    # Only the script sets this cookie.
    fills_itself_in = ZONE_COOKIE in request.COOKIES
    return 0 if fills_itself_in or request.method == "HEAD" else SEARCHES_FOR_A_PLAIN_PAGE


def _finished(request: Request, deals: tuple[int, ...], name: str, needs_luck: bool) -> list[Game]:
    rules = parse_rules(request.GET, Rules())
    if not rules.layout.solvable:
        raise BadInput(_("Two decks are too many to search, so there is no best score or review."))
    if needs_luck and not rules.hides_cards:
        text = _("%(game)s hides no cards, so it has no luck to measure.")
        raise BadInput(text % {"game": game_name(rules)})
    return unpack_moves(request.GET.get(name, ""), deals, rules, finished=True)
