"""Every claim in a reason is checked by playing it out on the real position."""

from itertools import chain
from typing import get_args

from game.engine.coach import reasons
from game.engine.coach.explain import TOO_CLOSE, compare, correct, explain, likeliest, play_out
from game.engine.coach.facts import Fork
from game.engine.coach.lessons import Lesson
from game.engine.coach.practice import lesson_positions, practice_positions
from game.engine.hint import advise, cost_of, expected_scores, follow
from game.engine.hint.runs import FURTHEST
from game.engine.history import Game
from game.engine.layouts import DOUBLE_GOLF
from game.engine.notation import column_of
from game.engine.rules import BLACK_HOLE, TRIPEAKS, KingRule, Rules
from game.presenters.coach.reasons import advice, brief_advice, flaw
from tests.support.quick_coach import think_little

from .test_hint import cards, sight

DEALS = [
    *(Game(number) for number in range(1001, 1009)),
    *(Game(1002, Rules(king)) for king in (KingRule.QUEEN, KingRule.WRAP)),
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
            return not ours.left and bool(theirs.left)
        case reasons.AsGood():
            return lead < TOO_CLOSE
        case reasons.Ahead():
            return lead >= TOO_CLOSE
        case reasons.LongerRun(length, other):
            return length == len(played) > other == len(spent)
        case reasons.Digs(tall, short):
            columns = list(zip(*heights, strict=True))
            shortened = any(was == tall and now < other for was, now, other in columns)
            spared = any(was == short and now > other for was, now, other in columns)
            return tall > short and shortened and spared
        case reasons.Empties(last):
            pairs = zip(ours.columns, theirs.columns, strict=True)
            return any(kept[:1] == (last,) and not emptied for kept, emptied in pairs)
        case reasons.Strands(ranks, waiting, takers, named):

            def takes(card):
                return any(fits(rank, on=card.rank) for rank in ranks)

            spare = []
            for then in (ours, theirs):
                cards = sum(card.rank in ranks for card in on_table(then))
                homes = sum(map(takes, (*on_table(then), *unseen)))
                spare.append(homes - cards if cards else 99)
            keeps = named in spent and named in on_table(ours) and takes(named)
            sheds = named in played and named in on_table(theirs) and named.rank in ranks
            counted = (waiting, takers) == (cards, homes)
            return counted and spare[1] < min(spare[0], 2) and (keeps or sheds)
        case reasons.TurnsUp(count):
            turned = (len(hidden) - len(face_down(then)) for then in (ours, theirs))
            return count == next(turned) > next(turned)
        case reasons.Sheds(card, takers):
            homes = [home for home in unseen if fits(card.rank, on=home.rank)]
            more = [sum(one.rank == card.rank for one in way) for way in (played, spent)]
            return card in played and more[0] > more[1] and takers == len(homes) <= 1
        case reasons.SetsUp(turned, next_run, other):
            then = turning(ours, turned)
            same = (
                after(then, longest(then, hidden)).waste[1:] == next_run
                or len(next_run) == FURTHEST
            )
            shorter = other == len(longest(turning(theirs, turned), hidden)) < len(next_run)
            return turned in unseen and bool(ours.stock) and same and shorter
        case reasons.MoreChances(chances, other):
            counts = (sum(bool(turning(p, card).plays) for card in unseen) for p in (ours, theirs))
            return (chances, other) == (*counts,) and chances > other


def tells_apart(found, position, lead):
    """True of the run, and false of the rival. Three kinds of reason claim no difference."""
    swapped = found._replace(run=found.rival, rival=found.run)
    alike = isinstance(found.reason, reasons.NothingFits | reasons.OnlyMove | reasons.AsGood)
    return holds(found, position, lead) and (alike or not holds(swapped, position, -lead))


def explanations(position):
    """The hint's, and the answer to each other move, each with the strokes that it is ahead by."""
    seen = position.sight
    best, scores = advise(seen).move, expected_scores(seen)
    yield explain(seen), scores.get(likeliest(seen, besides=best), 0) - scores[best]
    for rival in sorted({*position.legal_moves} - {best}):
        played = longest(position, face_down(position), rival) if rival != "s" else "s"
        yield correct(seen, played), cost_of(seen, rival)


def test_every_claim_is_true_of_the_better_run_and_false_of_its_rival(monkeypatch):
    think_little(monkeypatch)
    given, taught = set(), set()
    for game in DEALS:
        while not (position := game.position).over:
            best = advise(position.sight).move
            for found, lead in explanations(position):
                assert found.move == best
                assert tells_apart(found, position, lead), (game, found)
                assert not found.lesson or game.rules == Rules(game.rules.king)
                assert advice(found, position.sight).endswith(flaw(found, position.sight))
                taught.add(found.lesson and game.rules.king)
                given.add(type(found.reason))
            game = game.after(best)
    assert given == set(get_args(reasons.Reason)) - {reasons.Prospects}
    assert taught == {None, *KingRule}


def test_every_wrong_move_in_a_lesson_or_at_practice_has_a_true_reason_of_its_own():
    own = [puzzle for lesson in Lesson for puzzle in lesson_positions(lesson)]
    for puzzle in (*own, *practice_positions()[::5]):
        position = puzzle.game.position
        for move in {*position.legal_moves} - {puzzle.answer.move}:
            found = puzzle.against(move)
            assert (found.rival or "s")[0] == move
            assert tells_apart(found, position, puzzle.lead), (puzzle, move)
    assert all(puzzle.answer.lesson is puzzle.lesson for puzzle in own)


def told(puzzle):
    return advice(puzzle.answer, puzzle.game.position.sight, sole=True)


def test_of_two_kings_the_reason_names_the_queen_behind_the_right_one():
    assert told(lesson_positions(Lesson.LAST_CHANCE)[0]).startswith(
        "Play the King of clubs. The King of diamonds fits too, "
        "but this one has the Queen of clubs behind it. Take a King while you can"
    )


def test_two_ranks_that_need_the_same_cards_are_counted_together():
    assert told(practice_positions()[460 - 1]) == (
        "Turn the stock. Keep the 10 of spades for the Jacks. "
        "If you start with the 10 of spades, "
        "the Jacks and Kings (6 left) have only 6 cards to go on."
    )


def test_a_run_that_stops_early_says_why():
    seen = sight("QS JH/KH KC 5D/9C 9D", "TC", "4D JD 8C")
    found = compare(Fork(seen, "1", "3"), lead=1)
    stop = "3 unseen cards give you a play. That is why you stop short of the Queen of spades."
    assert stop in advice(found, seen)


def test_both_ways_are_played_to_the_end_by_the_hint_with_the_real_stock(monkeypatch):
    think_little(monkeypatch)
    game = Game(5, moves="s")
    assert play_out(game, "7", "") == (follow(game.after("7")), follow(game.after("s")))


def test_the_last_chance_is_no_lesson_under_the_wrap_rule():
    puzzles = [one for one in practice_positions() if one.lesson is Lesson.LAST_CHANCE][:20]
    for king in KingRule:
        seen = (one.game.position.sight._replace(rules=Rules(king)) for one in puzzles)
        forks = (Fork(at, one.run, one.rival) for at, one in zip(seen, puzzles, strict=True))
        given = {compare(fork, lead=1).lesson for fork in forks}
        assert (Lesson.LAST_CHANCE in given) == (king is not KingRule.WRAP)


def test_a_move_is_not_blamed_for_the_early_turn_that_followed_it():
    seen = sight("KS 3D 4S/KH 9H 8H 7H 6H", "5C")
    assert compare(Fork(seen, "11", "2"), lead=1).lesson is Lesson.LONG_RUN
    assert compare(Fork(seen, "11", "2"), 1, rival_at_best="2222").lesson is not Lesson.LONG_RUN


def test_of_two_sevens_the_hint_names_what_the_right_one_frees():
    seen = sight("KS 7S/KH 4D 5H 6H 7H", "8C", "KD")
    assert explain(seen) == ("2222", "1", reasons.LongerRun(4, 1), Lesson.LONG_RUN)
    assert brief_advice(explain(seen), seen) == (
        "Play the 7 of hearts. "
        "The 7 of spades fits too, but this one has the 6 of hearts behind it."
    )


def test_a_queen_is_kept_for_the_king_that_needs_it():
    seen = sight("QS/KH KC 5D", "JC", "4D JD 8C")
    kings = reasons.Strands(ranks=(12,), waiting=2, takers=0, card=cards("QS")[0], kept_for=(12,))
    assert Fork(seen, "", "1").fact(Lesson.STRAND_NOTHING) == kings
    assert explain(seen)[:2] == ("", "1")


def test_the_rival_is_the_longest_run_in_sight():
    seen = sight("KS 4S/KH 8H 7H 6H/KD 2C 3C 4C", "5C", "KC")
    assert likeliest(seen, besides="2") == "3"
    assert likeliest(sight("4S", "5C", "KC"), besides="1") == "s"


def test_in_black_hole_the_reason_is_whether_the_table_can_be_cleared():
    assert explain(Game(1003, BLACK_HOLE).position.sight).reason == reasons.Prospects(True)
