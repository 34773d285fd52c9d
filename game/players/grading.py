"""A hole's figures are worked out once, for its result, its review and the handicap alike."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from django.db import OperationalError
from msgspec import convert, structs

from .. import background
from ..encoding.parsing import rules_query
from ..engine.coach.figures import Assessment, Figures, assess
from ..engine.history import Game
from ..records.facts import Grade, Outcome
from ..records.grades import ungraded
from .models import OutcomeRow, Outcomes, Player
from .transactions import writing


@dataclass
class Grader:
    """Answers None for a hole that has to wait: the server is busy, or the searches are spent."""

    player: Player
    searches: int

    def figures(self, game: Game) -> Figures | None:
        stored = self._own(game).filter(grade__isnull=False).values_list("grade", flat=True).first()
        if stored:
            return convert(stored, Grade).figures(game.position.score)
        found = self.assessment(game)
        return found.figures if found else None

    def assessment(self, game: Game) -> Assessment | None:
        found = background.ready(assess, game) or self._search(game)
        if found and (waiting := self._own(game).filter(grade__isnull=True)).exists():
            # A database that is full or locked can still be read, and the grade can be found again.
            with suppress(OperationalError), writing():
                waiting.update(grade=Grade.of(found))
        return found

    def graded(self, holes: Sequence[Outcome]) -> list[Outcome]:
        """These holes of the player's, with as many of their grades as can be had now."""
        found = {hole: self.assessment(game) for hole in ungraded(holes) if (game := hole.game)}
        return [
            structs.replace(hole, grade=Grade.of(one)) if (one := found.get(hole)) else hole
            for hole in holes
        ]

    def _own(self, game: Game) -> Outcomes:
        finishes = OutcomeRow.objects.of(self.player).finishes()
        return finishes.filter(deal=game.number, rules=rules_query(game.rules), moves=game.moves)

    def _search(self, game: Game) -> Assessment | None:
        if not self.searches:
            return None
        self.searches -= 1
        try:
            return background.shared(assess, game)
        except background.Busy:
            self.searches = 0
            return None
