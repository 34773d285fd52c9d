"""Keeping the whole save small enough for a request's Cookie header."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace

from ..encoding.bits import Unreadable
from ..records.finishes import Finish
from .formats import games
from .formats.history import RECENT, ROUNDS
from .store import room

# gunicorn and nginx refuse a header near 8,190 bytes. All our cookies stay under 7,000, and those
# that are not parts (the CSRF token, the time zone, the language and a note) need the rest.
MOST_BYTES = 6550


def size_of(texts: Mapping[str, str]) -> int:
    return sum(room(name, text) for name, text in texts.items())


def made_to_fit(texts: Mapping[str, str]) -> dict[str, str]:
    """Forget moves that only a review needs, and never a score, until the parts fit."""
    texts, smaller = dict(texts), _with_fewer_moves(texts)
    while size_of(texts) > MOST_BYTES and (step := next(smaller, None)):
        texts[step[0]] = step[1]
    return texts


def _with_fewer_moves(texts: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    with suppress(KeyError, Unreadable):
        rounds = ROUNDS.value_of(texts[ROUNDS.name])
        for index, played in enumerate(rounds):
            rounds[index] = played._replace(holes=tuple(map(Finish.without_moves, played.holes)))
            yield ROUNDS.name, ROUNDS.text_of(rounds)
    with suppress(KeyError, Unreadable):
        holes = RECENT.value_of(texts[RECENT.name])
        for index, hole in enumerate(holes):
            holes[index] = hole._replace(finish=hole.finish.without_moves())
            yield RECENT.name, RECENT.text_of(holes)
    for part in (games.game_part(name) for name in texts if name.startswith(games.PREFIX)):
        with suppress(Unreadable):
            match = part.value_of(texts[part.name])
            if match and match.challenge:
                scores = tuple(map(Finish.without_moves, match.challenge.holes))
                challenge = match.challenge._replace(holes=scores)
                yield part.name, part.text_of(replace(match, challenge=challenge))
