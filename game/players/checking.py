"""What a history from outside must be like, so that no page fails or crawls once it is added.

Finished holes are not replayed here, which would take minutes. Whatever shows one replays it.
"""

from collections import Counter
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from functools import cache

import msgspec
from django.conf import settings
from django.utils import timezone
from django.utils.translation import gettext as _

from ..encoding.parsing import RULES_BY_QUERY, BadInput
from ..engine.deals import FIRST_DAILY
from ..engine.rounds import HOLES
from ..engine.rules import Rules
from ..play import days
from ..play.matches import Finish, Key
from ..play.settings import settings_with
from ..records.achievements import ACHIEVEMENTS
from ..records.carried import Carried
from ..records.facts import Card, Moves, Outcome
from .history import History, SavedMatch

MOST_HOLES = 50_000
MOST_STARTED = 5000
MOST_REPEATS = 500
"""Finishes of one deal, or cards of one round."""
MOST_CARRIED = 100
_LARGEST_CARRIED = 64 * 1024
_MOST_STREAK_DAYS = 20_000
_SCORES_IN_A_LINK = range(-48, 80)
"""A bookmark may bring any of these as a challenge, and must not spoil its reader's file."""
_EARLIEST = datetime(1970, 1, 1, tzinfo=UTC)


def check(history: History) -> None:
    """Raises BadInput for a cause that has words of its own, or else ValueError or LookupError."""
    _check_size(history)
    language = settings_with(history.settings).language
    _require(not language or language in dict(settings.LANGUAGES))
    _check_achievements(history.achievements)
    for outcome in history.outcomes:
        _check_outcome(outcome)
    for card in history.cards:
        _check_card(card)
    for saved in history.matches:
        _check_match(saved)
    for answer in history.answers:
        _check_time(answer.at)
    for save in history.carried:
        _check_carried(save)


def too_large() -> BadInput:
    return BadInput(_("This file is too large: it holds more than one player can add at once."))


def _check_size(history: History) -> None:
    if len({outcome.which_hole for outcome in history.outcomes}) > MOST_HOLES:
        message = _("This file is too large: the limit is %(limit)d holes.")
        raise BadInput(message % {"limit": MOST_HOLES})
    repeats = (
        Counter(outcome.deal for outcome in history.outcomes),
        Counter(card.number for card in history.cards),
    )
    if (
        max(len(history.matches), len(history.cards), len(history.answers)) > MOST_HOLES
        or sum(not saved.given_up for saved in history.matches) > MOST_STARTED
        or any(count > MOST_REPEATS for counts in repeats for count in counts.values())
        or len(history.carried) > MOST_CARRIED
    ):
        raise too_large()


def _check_outcome(outcome: Outcome) -> None:
    key = outcome.key
    _check_key(key)
    _check_time(outcome.at)
    _require(outcome.score in _scores(key.rules))
    if outcome.number:
        _require(outcome.hole > 0 and key.deals[outcome.hole - 1] == outcome.deal)
    else:
        _require(outcome.kind == "round" and not outcome.hole)


def _check_card(card: Card) -> None:
    rules = card.key.rules
    _check_time(card.at)
    _check_finishes(card.holes, _scores(rules))
    _require(card.total in _scores(rules, HOLES))
    if card.holes:
        _require(len(card.holes) == HOLES and card.total == sum(one.score for one in card.holes))


def _check_match(saved: SavedMatch) -> None:
    match = saved.match
    match.hole.game.checked()
    _require(match.kind.counts)
    _check_key(match.key)
    _check_time(match.played_at)
    _check_finishes(match.earlier, _scores(match.rules))
    _check_achievements(match.hole.news.achievements)
    if match.challenge:
        _require(len(match.challenge.holes) == match.kind.holes)
        _check_finishes(match.challenge.holes, _SCORES_IN_A_LINK)


def _check_carried(save: Carried) -> None:
    # Most pages read these, and PostgreSQL cannot store a NUL.
    stored = msgspec.json.encode(save)
    _require(len(stored) <= _LARGEST_CARRIED and rb"\u0000" not in stored)
    _check_time(save.played_until)
    _require(sum(length for _last, length in save.daily_streaks) <= _MOST_STREAK_DAYS)
    for last, _length in save.daily_streaks:
        _check_day(last)
    for query, tally in save.tallies.items():
        rules = RULES_BY_QUERY[query]
        scores = [*tally.scores, *dict(tally.best_deals), *tally.holes_in_rows.values()]
        _require(all(score is None or score in _scores(rules) for score in scores))
        _require(all(total in _scores(rules, HOLES) for total in dict(tally.best_rounds)))


def _check_key(key: Key) -> None:
    if key.kind.dated:
        _require(key.rules == Rules())
        _check_day(key.day)


def _check_finishes(finishes: Iterable[Finish], scores: range) -> None:
    for finish in finishes:
        _require(finish.score in scores)
        msgspec.convert(finish.moves, Moves)


def _check_achievements(positions: Iterable[int]) -> None:
    _require(all(0 <= position < len(ACHIEVEMENTS) for position in positions))


def _check_day(day: date) -> None:
    _require(day >= FIRST_DAILY)
    if day > days.latest_day_anywhere():
        raise _from_the_future()


def _check_time(at: datetime | None) -> None:
    _require(not at or at >= _EARLIEST)
    # Two hosts' clocks may differ a little.
    if at and at > timezone.now() + timedelta(days=1):
        raise _from_the_future()


def _from_the_future() -> BadInput:
    return BadInput(_("This file has games from a day that has not come yet."))


@cache
def _scores(rules: Rules, holes: int = 1) -> range:
    size = rules.layout.size
    stock = len(rules.deck) - size - (not rules.empty_start)
    return range(-stock * holes, size * holes + 1)


def _require(condition: bool) -> None:
    if not condition:
        raise ValueError("No game could have left this.")
