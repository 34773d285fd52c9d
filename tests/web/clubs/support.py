from datetime import date
from functools import cache

from game.clubs import membership, results
from game.clubs.membership import Applicant
from game.engine.deals import daily_number
from game.engine.history import Game

TODAY = date(2026, 12, 21)


def applicant(nickname, today=TODAY, address="192.0.2.1", player=None):
    return Applicant(player or nickname, nickname, today, address)


def club_of(founder, *others, today=TODAY, name="The Smiths"):
    club = membership.found(name, applicant(founder, today))
    for nickname in others:
        membership.join(club, applicant(nickname, today))
    return club


def nicknames(club):
    return [name.nickname for name in membership.names_in(club)]


@cache
def played(day=TODAY, plays=35):
    """The day's deal, played to its end by someone who stops playing cards after so many."""
    game = Game(daily_number(day))
    while not game.position.over:
        legal = game.position.legal_moves
        game = game.after(legal[0] if 35 - game.position.left < plays else legal[-1])
    return game


def finish(player, day=TODAY, plays=35, assisted=False, handicap=None):
    game = played(day, plays)
    results.enter(results.Entry(player, day, game.moves, assisted, lambda: handicap))
    return game.position.score
