from game.engine.history import Game
from game.engine.rules import Rules
from tests.support.simple_players import leftmost, play

STANDARD = Rules()


def bests(player, of="best_deals"):
    """The lowest scores, by their rules and by whether they were assisted."""
    return {
        (rules, assisted): lowest
        for rules, tally in player.records.tallies.items()
        for assisted in (False, True)
        if (lowest := getattr(tally, of).lowest(assisted)) is not None
    }


def finish_others(player, count):
    for deal in range(101, 101 + count):
        player.open(f"/?seed={deal}&rule=standard").batch(play(Game(deal), leftmost).moves)
    return player
