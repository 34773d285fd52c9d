"""Clubs without a browser. A player is known here by a name, which is also their nickname."""

from datetime import date
from functools import cache

from django.utils import timezone

from game.clubs import membership, results
from game.clubs.membership import Applicant
from game.clubs.models import ClubResult, Member
from game.clubs.roster import Roster
from game.engine.deals import daily_number
from game.engine.history import Game
from game.players.merging import add_outcomes
from game.players.models import Player, PlayerKey
from game.players.transactions import writing
from game.records.facts import Outcome
from tests.support.clubs import played_out

TODAY = date(2026, 12, 21)


def player(name):
    new = {"player": Player.objects.create}
    return PlayerKey.objects.get_or_create(digest=name, defaults=new)[0].player


def found(name, founder, today=TODAY, network="192.0.2.1"):
    with writing():
        return membership.found(name, Applicant(player(founder), founder, today, network))


def join(club, nickname, today=TODAY, name=None):
    with writing():
        membership.join(club, Applicant(player(name or nickname), nickname, today, "192.0.2.1"))


def club_of(founder, *others, today=TODAY, name="The Smiths", handicaps=False):
    club = found(name, founder, today)
    club.handicaps = handicaps
    club.save()
    for nickname in others:
        join(club, nickname, today)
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


def outcome(game, kind="daily", **marks):
    facts = {"moves": game.moves, "at": timezone.now()} | marks
    return Outcome(kind, game.number, "rule=standard", 1, game.number, game.position.score, **facts)


def finish(name, day=TODAY, plays=35, **marks):
    game = played(day, plays)
    with writing():
        add_outcomes(player(name), [outcome(game, **marks)])
        results.enter(player(name), day)
    return game.position.score


def give_holes(owner, grades, **marks):
    """A finished hole for each of these grades, of which any may be None."""
    holes = enumerate(grades, start=1)
    add_outcomes(owner, [outcome(played_out(n), "single", grade=one, **marks) for n, one in holes])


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
