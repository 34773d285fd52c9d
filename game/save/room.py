"""Keeping the whole save small enough for a request's Cookie header."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from ..encoding.bits import Unreadable
from ..records.finishes import Finish
from .formats import games
from .formats.history import CHALLENGES, RECENT, ROUNDS
from .parts import Part, T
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
    rounds, holes = _readable(ROUNDS, texts), _readable(RECENT, texts)
    for index, played in enumerate(rounds):
        rounds[index] = played._replace(holes=tuple(map(Finish.without_moves, played.holes)))
        yield ROUNDS.name, ROUNDS.text_of(rounds)
    for index, hole in enumerate(holes):
        lower = hole.lower and hole.lower.without_moves()
        holes[index] = hole._replace(finish=hole.finish.without_moves(), lower=lower)
        yield RECENT.name, RECENT.text_of(holes)
    for part in (games.game_part(name) for name in texts if name.startswith(games.PREFIX)):
        match = _readable(part, texts)
        if match and match.challenge:
            yield part.name, part.text_of(replace(match, challenge=match.challenge.without_moves()))
    if opened := _readable(CHALLENGES, texts):
        scores = (one._replace(challenge=one.challenge.without_moves()) for one in opened)
        yield CHALLENGES.name, CHALLENGES.text_of(tuple(scores))
    # Only a merge needs these times.
    if holes:
        yield RECENT.name, RECENT.text_of([hole._replace(when=0) for hole in holes])
    if rounds:
        yield ROUNDS.name, ROUNDS.text_of([played._replace(when=0) for played in rounds])


def _readable(part: Part[T], texts: Mapping[str, str]) -> T:
    try:
        return part.value_of(texts[part.name])
    except (KeyError, Unreadable):
        return part.empty()
