from game.engine.hint import follow
from game.engine.history import Game
from game.management.listing import DealListing


class Command(DealListing):
    help = "Follow the hint through each deal, and print its score and moves as CSV."
    score_heading = "score"

    def finish(self, game: Game) -> tuple[int, str]:
        played = follow(game)
        return played.position.score, played.moves
