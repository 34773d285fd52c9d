"""The largest save there can be: every part at its limit, and every game as wide as play allows."""

from collections import Counter
from dataclasses import replace
from datetime import date, timedelta
from functools import cache
from random import Random

from game.engine.coach.practice import practice_positions
from game.engine.deals import FIRST_DAILY, LAST_NUMBER
from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.rules import RELATIVES, TRIPEAKS, KingRule, Rules
from game.play import shelf
from game.play.counting import catch_up
from game.play.kinds import ROUND
from game.play.matches import Challenge, Hole, Key, Match, News
from game.play.player import KnownDeal, OpenedChallenge
from game.play.settings import Settings
from game.records.achievements import ACHIEVEMENTS
from game.records.book import GOLF_RULES, ORIGINS_KEPT, Records, Tally
from game.records.dailies import DAYS_KEPT, SPANS_KEPT, Dailies, Day, Span
from game.records.finishes import HOLES_KEPT, ROUNDS_KEPT, Finish, PastHole, PastRound
from game.records.grades import Grade
from game.records.practice import MISTAKES_KEPT, Progress
from game.records.streaks import LOSS, Streak
from game.save.formats.clubs import CLUBS, Membership
from game.save.formats.coach import GRADES, PRACTICE
from game.save.model import Save
from game.save.room import made_to_fit

LONGEST_RULES = Rules(KingRule.WRAP, empty_start=True, jokers=2, layout=DOUBLE_GOLF)
WIDEST_GOLF = Rules(KingRule.WRAP)
YEAR = 365 * 24 * 3600 * 1000
LARGEST_TOTAL = 2**16 - 1000
"""Of each score under each rule: over 15 million games in all."""


@cache
def fullest_save(rules: Rules = TRIPEAKS) -> dict[str, str]:
    """The texts of its parts. Its shelf is full of finished rounds under these rules."""
    return made_to_fit(largest_parts(rules))


@cache
def largest_parts(rules: Rules) -> dict[str, str]:
    """Before any moves are forgotten to make them fit together."""
    chance, save = Random(1), Save.of({})
    save.settings = Settings(LONGEST_RULES, language="", guide=False)
    save.known_deals = tuple(KnownDeal(LAST_NUMBER - n, rules) for n in range(10))
    _fill_records(save.records, chance)
    save.put(CLUBS, Membership(2**127, joined=True, noted=save.records.dailies.finished % 128))
    for number in range(LAST_NUMBER - shelf.ROOM // rules.layout.decks, LAST_NUMBER):
        match = longest_round(number, rules)
        save.keep(replace(match, serial=chance.randrange(2**15, 2**16), revision=2**40 + number))
        catch_up(save)
        for streak in (save.records.streak, *(t.streak for t in save.records.tallies.values())):
            for mark in (_large(chance), LOSS, _large(chance)):
                streak.add(mark)
    save.put(GRADES, dict.fromkeys(range(2 * HOLES_KEPT), Grade(0, 0, None)))
    answered = frozenset(range(1, len(practice_positions()) + 1))
    save.put(PRACTICE, Progress(LARGEST_TOTAL, LARGEST_TOTAL, 100, answered, (1,) * MISTAKES_KEPT))
    golf, other = longest_round(1, WIDEST_GOLF), longest_round(2, TRIPEAKS)
    save.recent[:] = [
        PastHole(serial, match.key.deals[serial % 9], match.rules, match.finishes[serial % 9])
        for match in (golf, other)
        for serial in range(HOLES_KEPT)
    ]
    save.recent[:] = [
        hole._replace(lower=hole.finish, when=2**40 + index * YEAR)
        for index, hole in enumerate(save.recent)
    ]
    save.challenges = tuple(
        OpenedChallenge(1, rules, challenge)
        for challenge in (
            *[Challenge(match.finishes).without_moves()] * 2,
            Challenge(match.finishes),
        )
    )
    save.rounds[:] = [
        PastRound(serial, 2, TRIPEAKS, other.total, False, other.finishes, 2**40 + serial * YEAR)
        for serial in range(ROUNDS_KEPT)
    ]
    return save.texts()


@cache
def longest_round(number: int, rules: Rules) -> Match:
    """It is finished, has a challenge, and has just earned every achievement."""
    key = Key(ROUND, number, rules)
    games = [_widest_game(deal, rules) for deal in key.deals]
    finishes = tuple(Finish.of(game) for game in games)
    news = News(frozenset(range(len(ACHIEVEMENTS))))
    first = finishes[-1]._replace(assisted=True)
    hole = Hole(games[-1], started=True, finish=finishes[-1], news=news, first=first)
    return Match(key, hole, finishes[:-1], Challenge(finishes))


def _widest_game(deal: int, rules: Rules) -> Game:
    """The one of several games that takes the most bits, each going where the choice is widest."""
    chance, opening = Random(deal), Game(deal, rules).position

    def attempt() -> tuple[int, str]:
        position, moves, size = opening, "", 1
        while legal := position.legal_moves:
            after = {move: position.after(move) for move in position.plays or legal}
            move = max(after, key=lambda m: len(after[m].legal_moves) + 2 * chance.random())
            position, moves, size = after[move], moves + move, size * len(legal)
        return size, moves

    return Game(deal, rules, max(attempt() for _ in range(4))[1])


def _large(chance: Random) -> int:
    return chance.randrange(LARGEST_TOTAL * 3 // 4, LARGEST_TOTAL)


def _fill_records(records: Records, chance: Random) -> None:
    for rules in (*GOLF_RULES, *RELATIVES.values()):
        scores = range(rules.layout.size - 51, rules.layout.size + 1)
        counts = Counter({score: _large(chance) for score in scores})
        large = _large(chance)
        records.tallies[rules] = Tally(counts, large, 35, Streak(large), large)
        for assisted in (False, True):
            records.best_deals[rules, assisted] = scores[0]
            records.best_rounds[rules, assisted] = scores[0] * 9
    records.origins = list(range(ORIGINS_KEPT))
    records.achievements = set(range(len(ACHIEVEMENTS)))
    days = [FIRST_DAILY + timedelta(2 * n) for n in chance.sample(range(4000), DAYS_KEPT)]
    records.dailies = Dailies(
        {day: Day(chance.randint(-16, 35), chance.random() < 0.5, late=True) for day in days},
        [Span(date(2020 + n, 1, 1), 300) for n in range(SPANS_KEPT)],
        _large(chance),
        _large(chance),
    )
