"""Every claim in a reason is checked by playing it out on the real position."""

from itertools import chain
from typing import get_args

from game.engine.coach import reasons
from game.engine.coach.explain import TOO_CLOSE, compare, correct, explain, likeliest
from game.engine.coach.facts import Fork
from game.engine.coach.lessons import Lesson
from game.engine.coach.practice import lesson_positions, practice_positions
from game.engine.hint import advise, cost_of, expected_scores
from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.notation import column_of
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from tests.support.quick_coach import think_little

from .test_hint import cards, sight

DEALS = [
    *(Game(number) for number in range(1001, 1013)),
    *(Game(1001, Rules(king, empty_start=True, jokers=2)) for king in KingRule),
    *(Game(number, TRIPEAKS) for number in (1001, 1002)),
    Game(1001, Rules(layout=DOUBLE_GOLF)),
]


def after(position, moves):
    for move in moves:
        position = position.after(move)
    return position


def face_down(position):
    return position.rules.layout.face_down(position.columns)


def runs(position, hidden):
    """Every run of the cards that are face up, leftmost first."""
    for play in position.plays:
        if column_of(play) not in hidden:
            yield play
            yield from (play + run for run in runs(position.after(play), hidden))


def longest(position, hidden, starting=""):
    found = (run for run in runs(position, hidden) if run.startswith(starting))
    return max(found, key=len, default="")


def turning(position, card):
    return position._replace(waste=(card,))


def front(position, move):
    return None if move == "s" else position.columns[column_of(move)][-1]


def on_table(position):
    return [*chain(*position.columns)]


def holds(explanation, position, lead):
    run, rival, reason, _lesson = explanation
    hidden, unseen, fits = face_down(position), position.sight.unseen, position.rules.fits
    ours, theirs = after(position, run), after(position, rival)
    played, spent = (then.waste[len(position.waste) :] for then in (ours, theirs))
    heights = [[*map(len, then.columns)] for then in (position, ours, theirs)]
    match reason:
        case reasons.NothingFits():
            return not position.plays
        case reasons.OnlyMove():
            return len(position.legal_moves) == 1
        case reasons.Clears():
            return not ours.left
        case reasons.AsGood(card):
            return card == front(position, rival[:1] or "s") and lead < TOO_CLOSE
        case reasons.Ahead(card, strokes):
            return card == front(position, rival[:1] or "s") and strokes == lead >= TOO_CLOSE
        case reasons.LongerRun(length, other):
            return length == len(played) > other == len(spent)
        case reasons.Frees(rank, freed, length, other):
            twins = [play for play in position.plays if front(position, play).rank == rank]
            behind = freed == position.columns[column_of(run[0])][-2] == played[1]
            longer = length == len(played) > other == len(spent)
            return {*twins} == {run[0], rival[0]} and behind and longer
        case reasons.Digs(tall, short):
            columns = list(zip(*heights, strict=True))
            shortened = any(was == tall and now < other for was, now, other in columns)
            spared = any(was == short and now > other for was, now, other in columns)
            return tall > short and shortened and spared
        case reasons.Empties(last):
            index = next(i for i, column in enumerate(ours.columns) if column[:1] == (last,))
            return last in spent and not theirs.columns[index]
        case reasons.Strands(rank, waiting, takers, kept):
            spare = []
            for then in (ours, theirs):
                cards = sum(card.rank == rank for card in on_table(then))
                homes = sum(fits(rank, on=card.rank) for card in (*on_table(then), *unseen))
                spare.append(homes - cards if cards else 99)
            keeps = kept in spent and kept in on_table(ours) and fits(rank, on=kept.rank)
            sheds = kept is None and any(card.rank == rank for card in played)
            counted = (waiting, takers) == (cards, homes)
            return counted and spare[1] < min(spare[0], 2) and (keeps or sheds)
        case reasons.TurnsUp(count):
            turned = (len(hidden) - len(face_down(then)) for then in (ours, theirs))
            return count == next(turned) > next(turned)
        case reasons.Sheds(card, takers):
            homes = [home for home in unseen if fits(card.rank, on=home.rank)]
            return card in played and card in on_table(theirs) and takers == len(homes) <= 1
        case reasons.SetsUp(turned, next_run, other):
            then = turning(ours, turned)
            same = after(then, longest(then, hidden)).waste[1:] == next_run
            shorter = other == len(longest(turning(theirs, turned), hidden)) < len(next_run)
            return turned in unseen and bool(ours.stock) and same and shorter
        case reasons.MoreChances(chances, other):
            counts = (sum(bool(turning(p, card).plays) for card in unseen) for p in (ours, theirs))
            return (chances, other) == (*counts,) and chances > other


def explanations(position):
    """The hint's, and the answer to each other move, each with the strokes that it is ahead by."""
    seen = position.sight
    best, scores = advise(seen).move, expected_scores(seen)
    yield explain(seen), scores.get(likeliest(seen, besides=best), 0) - scores[best]
    for rival in sorted({*position.legal_moves} - {best}):
        played = longest(position, face_down(position), rival) if rival != "s" else "s"
        yield correct(seen, played), cost_of(seen, rival)


def test_every_claim_is_true_of_the_position(monkeypatch):
    think_little(monkeypatch)
    given = set()
    for game in DEALS:
        while not (position := game.position).over:
            best = advise(position.sight).move
            for found, lead in explanations(position):
                assert found.move == best
                assert holds(found, position, lead), (game, found)
                assert not found.lesson or game.rules == Rules()
                given.add(type(found.reason))
            game = game.after(best)
    assert given == set(get_args(reasons.Reason)) - {reasons.Prospects}


def test_the_answer_to_every_lessons_position_and_to_practice_is_true():
    own = [puzzle for lesson in Lesson for puzzle in lesson_positions(lesson)]
    for puzzle in (*own, *practice_positions()):
        assert holds(puzzle.answer, puzzle.game.position, puzzle.lead), puzzle
    assert all(puzzle.answer.lesson is puzzle.lesson for puzzle in own)
    assert sum(puzzle.answer.lesson is None for puzzle in practice_positions()) <= 6


def test_a_move_is_not_blamed_for_the_early_turn_that_followed_it():
    seen = sight("KS 3D 4S/KH 9H 8H 7H 6H", "5C")
    assert compare(Fork(seen, "11", "2"), lead=1).lesson is Lesson.LONG_RUN
    assert compare(Fork(seen, "11", "2"), 1, rival_at_best="2222").lesson is not Lesson.LONG_RUN


def test_of_two_sevens_the_hint_names_what_the_right_one_frees():
    seen = sight("KS 7S/KH 4D 5H 6H 7H", "8C", "KD")
    assert explain(seen) == ("2222", "1", reasons.Frees(6, *cards("6H"), 4, 1), Lesson.LONG_RUN)


def test_a_queen_is_kept_for_the_king_that_needs_it():
    seen = sight("QS/KH KC 5D", "JC", "4D JD 8C")
    kings = reasons.Strands(rank=12, waiting=2, takers=0, kept=cards("QS")[0])
    assert Fork(seen, "", "1").fact(Lesson.STRAND_NOTHING) == kings
    assert explain(seen)[:2] == ("", "1")


def test_the_rival_is_the_longest_run_in_sight():
    seen = sight("KS 4S/KH 8H 7H 6H/KD 2C 3C 4C", "5C", "KC")
    assert likeliest(seen, besides="2") == "3"
    assert likeliest(sight("4S", "5C", "KC"), besides="1") == "s"


def test_in_black_hole_the_reason_is_whether_the_table_can_be_cleared():
    assert explain(Game(1003, BLACK_HOLE).position.sight).reason == reasons.Prospects(True)
