"""TriPeaks and Black Hole, as whole games."""

import re

import pytest

from game.engine.cards import FACE_DOWN
from game.engine.hint.open_deal import last_chance
from game.engine.history import Game
from game.engine.rounds import round_deals
from game.engine.rules import BLACK_HOLE, TRIPEAKS, Rules
from game.engine.solver import solve
from game.presenters.words import card_name
from tests.support.client import tags
from tests.support.quick_coach import Searches
from tests.support.simple_players import leftmost, play
from tests.web.player import ROUND_42, Player, best_line

each_relative = pytest.mark.parametrize("rules", [TRIPEAKS, BLACK_HOLE], ids=["peaks", "fans"])

STUCK_DEAL, UNSETTLED_DEAL = 56, 115


def deal(rules, number=1):
    return f"/?game={rules.layout.name}&seed={number}"


def a_round(rules):
    return f"/round/42/?game={rules.layout.name}"


def piles(page, attribute):
    """The cards under each value of the attribute."""
    _, *parts = re.split(rf'{attribute}="(\w+)"', page.partition('id="waste"')[0])
    cards = (re.findall(r'data-card="(\w+)"', markup) for markup in parts[1::2])
    return dict(zip(parts[::2], cards, strict=True))


def named(cards, page):
    return [card for card in cards if f'"{card}"' in page or card_name(card) in page]


def until_a_card_turns_up(game):
    while not (game.last_move_revealed and game.run):
        game = game.after(leftmost(game.position.sight))
    return game


def test_a_place_shows_its_card_once_it_is_face_up(player):
    game = until_a_card_turns_up(Game(1, TRIPEAKS))
    player.open(deal(TRIPEAKS)).play(game.moves)
    shown = ([str(c) for c in pile if c != FACE_DOWN] for pile in game.position.sight.columns)
    assert piles(player.html, "data-place") == dict(zip(TRIPEAKS.layout.places, shown, strict=True))


def test_a_fan_shows_its_cards_from_back_to_front(player):
    fans = Game(1, BLACK_HOLE).position.columns
    player.open(deal(BLACK_HOLE))
    assert piles(player.html, "data-column") == {
        str(number): list(map(str, fan)) for number, fan in enumerate(fans, 1)
    }


@pytest.mark.parametrize("htmx", [False, True])
def test_no_page_or_reply_names_an_unseen_card(htmx):
    player, game = Player(htmx).open(deal(TRIPEAKS)), Game(1, TRIPEAKS)
    assert named(game.position.waste, player.html)
    for step, move in enumerate(play(game, leftmost).moves):
        game = game.after(move)
        pages = [player.play(move).html]
        if step % 12 == 0:
            pages += [player.press(value).html for value in ("1", "hint")]
            pages += [player.client.get(deal(TRIPEAKS), follow=True).text]
        assert not named(game.position.sight.unseen, "".join(pages))


def test_a_covered_card_is_refused_alike_whatever_its_rank(quick):
    quick.open(deal(TRIPEAKS))
    assert {quick.press(place).notice for place in TRIPEAKS.layout.places[:18]} == {
        "That card is still covered."
    }


@pytest.mark.parametrize(("address", "move"), [(deal(BLACK_HOLE), "t"), (ROUND_42, "a")])
def test_a_letter_past_the_last_place_is_refused(player, address, move):
    counts = player.open(address).counts
    assert player.press(move).notice == "There is no card there."
    assert player.batch(move).counts == counts


@each_relative
def test_the_best_line_wins_and_counts_apart_from_golf(player, rules):
    score, line = solve(Game(1, rules).position)
    player.open(deal(rules)).batch(line[:-1]).play(line[-1])
    assert int(player.table["data-score"]) == score
    assert (
        f"Best possible score: {score}.".replace("-", "−")
        in player.open(player.link("/best/")).text
    )
    tally = player.records.tallies[rules]
    assert (tally.played, tally.won(rules.layout.par), tally.cleared) == (1, 1, 1)
    assert player.stat("played") == 0


@each_relative
def test_a_round_is_the_nine_numbered_deals(quick, rules):
    scores = [play(Game(number, rules), leftmost).position.score for number in round_deals(42)]
    assert quick.open(a_round(rules)).finish_round() == scores
    assert int(quick.table["data-total"]) == sum(scores)
    assert quick.records.tallies[rules].rounds == 1


def test_the_same_number_in_each_game_is_a_game_of_its_own(player):
    games = {deal(rules): Game(1, rules) for rules in (TRIPEAKS, BLACK_HOLE, Rules())}
    started = {
        address: player.open(address).play(leftmost(game.position.sight)).counts
        for address, game in games.items()
    }
    assert {address: player.open(address).counts for address in started} == started
    assert len(player.history.matches) == 3


def test_in_a_round_undo_stops_at_a_card_turned_up(player):
    game = until_a_card_turns_up(Game(round_deals(42)[0], TRIPEAKS))
    counts = player.open(a_round(TRIPEAKS)).batch(game.moves).counts
    assert player.press("undo").counts == counts
    assert "card turned up" in player.notice


def test_undoing_a_card_turned_up_assists_a_single_deal(player):
    game = until_a_card_turns_up(Game(1, TRIPEAKS))
    player.open(deal(TRIPEAKS)).batch(game.moves).press("undo").press("redo").finish()
    assert "Assisted" in player.dialog


@pytest.mark.parametrize(
    ("address", "number"), [(deal(BLACK_HOLE), 1), (a_round(BLACK_HOLE), round_deals(42)[0])]
)
def test_undo_is_free_in_black_hole(player, address, number):
    move = leftmost(Game(number, BLACK_HOLE).position.sight)
    assert player.open(address).play(move).press("undo").counts == (51, 0)
    assert player.press("redo").counts == (50, 0)
    player.finish()
    assert "Assisted" not in player.dialog


@each_relative
def test_a_bookmark_resumes_a_round_elsewhere(quick, player, rules):
    quick.open(a_round(rules)).finish()
    quick.press("next").batch(best_line(round_deals(42)[1], rules)[:30])
    counts = quick.counts
    assert player.open(quick.press(show="bookmark").link("resume=")).counts == counts
    assert player.table["data-hole"] == "2"


@each_relative
def test_a_challenge_gives_the_same_game_and_the_score_to_beat(quick, rules):
    challenge = quick.open(deal(rules)).batch(best_line(1, rules)).press(show="share").link("beat=")
    friend = Player().open(challenge)
    assert friend.counts[0] == rules.layout.size
    assert f"To beat {quick.table['data-score']}".replace("-", "−") in friend.text


@each_relative
@pytest.mark.parametrize(
    ("extra", "cause"),
    [
        ("rule=queen", "King rule"),
        *((x, "house rule") for x in ("jokers=1", "start=empty", "decks=2")),
    ],
)
def test_golfs_rules_in_a_relatives_link_are_named(player, rules, extra, cause):
    for address in (deal(rules), a_round(rules)):
        assert player.open(f"{address}&{extra}").status == 400
        assert cause in player.text


def test_the_daily_stays_golf(player):
    assert player.open("/daily/?game=tripeaks").counts == (35, 16)


def test_a_fresh_black_hole_deal_passes_over_those_that_cannot_be_cleared(player, monkeypatch):
    numbers = iter([STUCK_DEAL, UNSETTLED_DEAL, *range(1, 99)])
    monkeypatch.setattr("game.play.fresh._fresh_number", lambda: next(numbers))
    assert player.open("/deal/?game=blackhole").table["data-deal"] == "1"


@pytest.mark.parametrize(
    ("number", "said"), [(STUCK_DEAL, "Nobody could have won"), (UNSETTLED_DEAL, "is not known")]
)
def test_a_numbered_black_hole_deal_says_at_its_end_what_was_possible(player, number, said):
    player.open(deal(BLACK_HOLE, number)).finish()
    assert said in player.open(player.link("/best/")).text


def test_the_black_hole_hint_offers_to_undo_to_the_last_chance(player):
    lost = play(Game(1, BLACK_HOLE), leftmost).undo()
    player.open(deal(BLACK_HOLE)).batch(lost.moves).press("hint")
    assert "The table cannot be cleared from here." in player.notice
    (offer,) = tags(player.html, 'name="moves"')
    assert player.press(moves=offer["value"]).counts == (51 - last_chance(lost).step, 0)
    assert "can still be cleared" in player.press("hint").notice


def test_a_black_hole_review_marks_the_losing_move(player):
    step = last_chance(play(Game(1, BLACK_HOLE), leftmost)).step
    player.open(deal(BLACK_HOLE)).finish()
    text = player.open(player.link("/review/")).text
    assert re.search(rf"Move {step + 1} of \d+:[^.]*\. That lost the deal", text)


def test_a_tripeaks_review_splits_the_score_into_worth_cost_and_luck(player, monkeypatch):
    Searches(monkeypatch)
    score = player.open(deal(TRIPEAKS)).finish()
    page = player.open(player.link("/review/")).html
    figures = [
        float(tags(page, name)[0][name]) for name in ("data-worth", "data-cost", "data-luck")
    ]
    assert sum(figures) == pytest.approx(score, abs=0.11)
    assert figures[1] > 0
