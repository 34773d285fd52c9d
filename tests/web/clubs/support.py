from datetime import date
from functools import cache

from game.clubs import membership, results
from game.clubs.entries import ClubEntry
from game.clubs.membership import Applicant
from game.clubs.models import ClubResult, Member
from game.clubs.roster import Roster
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
    return [member.nickname for member in Roster.of(club).members.values()]


@cache
def played(day=TODAY, plays=35):
    """The day's deal, played to its end by someone who stops playing cards after so many."""
    game = Game(daily_number(day))
    while not game.position.over:
        legal = game.position.legal_moves
        game = game.after(legal[0] if 35 - game.position.left < plays else legal[-1])
    return game


def finish(player, day=TODAY, plays=35):
    game = played(day, plays)
    results.enter(ClubEntry(player, day, game.moves, False, [], {}))
    return game.position.score


def member(nickname):
    return Member.objects.get(nickname=nickname)


def scored(nickname, day, score, allowance=0, assisted=False, provisional=False):
    ClubResult.objects.create(
        member=member(nickname),
        club=member(nickname).club,
        day=day,
        score=score,
        allowance=allowance,
        assisted=assisted,
        provisional=provisional,
    )
