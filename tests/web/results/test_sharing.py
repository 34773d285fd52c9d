import re

import pytest

from game.engine.history import Game
from game.engine.rules import TRIPEAKS
from game.players.models import OutcomeRow
from game.records.facts import Grade
from tests.web.player import DEAL_90, ROUND_42, Player, best_line


def shared(player):
    return player.response.context["dialog"].share.splitlines()


@pytest.mark.parametrize(
    ("deal", "headline"),
    [
        (1, "4 cards left You won! Birdie: 1 under par"),
        (90, "Cleared, with 6 cards to spare You won! Score −6"),
        (457, "25 cards left Leave 5 cards or fewer to win."),
    ],
)
def test_the_headline_says_what_happened_in_cards(quick, deal, headline):
    assert quick.open(f"/?seed={deal}").batch(best_line(deal)).dialog.startswith(headline)


@pytest.mark.parametrize("game", ["tripeaks", "blackhole"])
def test_a_relatives_table_and_result_use_no_golf_words(quick, game):
    quick.open(f"/?seed=5&game={game}").finish()
    assert re.findall(r"(?i)\b(par|bogey|birdie|hole \d)\b", quick.text) == []


def test_a_rounds_result_is_of_the_round_and_shows_the_coach_once(quick):
    quick.open(ROUND_42).finish()
    assert quick.html.count("/coach/") == 1
    quick.press("next").finish_round()
    assert quick.html.count("/coach/") == 1
    assert quick.response.context["dialog"].review.startswith("/round/42/review/")


def test_the_text_has_a_picture_that_gives_no_card_away_and_one_link(quick):
    score = quick.open("/daily/").finish()
    *text, link = shared(quick)
    assert text == [
        "Golf Solitaire, 21 December 2026",
        f"{score} cards left · 1 day in a row",
        "🟦🟦🟦🟦🟦🟦⬜⬜⬜⬜ 24 of 35 cards played",
        "Can you beat it?",
    ]
    assert link.startswith("http://testserver/daily/2026-12-21/?beat=")
    assert link in quick.press(show="share").dialog


def test_a_round_is_a_mark_for_each_hole_and_a_relative_a_bar(quick):
    quick.open(ROUND_42).finish_round()
    assert shared(quick)[2] == "⬜✅⬜⬜⬜⬜⬜⬜⬜ 1 of 9 won"
    quick.open("/?seed=1&game=tripeaks").batch(best_line(1, TRIPEAKS))
    assert shared(quick)[:3] == [
        "TriPeaks · Deal 1",
        "Cleared, with 8 cards to spare",
        "🟦" * 10 + " 28 of 28 cards played",
    ]


@pytest.mark.parametrize("hint", [False, True])
def test_only_a_dailys_first_finish_is_shared(quick, player, hint):
    quick.open("/daily/")
    first = (quick.press("hint") if hint else quick).finish()
    OutcomeRow.objects.update(grade=Grade(50, 23, None))
    text = shared(quick.open("/daily/"))
    assert shared(quick.press("restart").batch(best_line(20261221))) == text
    assert ("assisted" in text[1]) == hint
    player.open(quick.link("beat="))
    assert player.notice.startswith(f"A friend scored {first} on these cards")
    assert ("with help" in player.notice) == hint


def test_only_a_dailys_first_finish_is_set_against_a_challenge(quick):
    friend = Player(htmx=True).open("/daily/").batch(best_line(20261221))
    first = quick.open(friend.link("beat=")).finish()
    quick.press("restart").batch(best_line(20261221))
    assert f"Your friend wins this one: {first} against" in quick.dialog


def test_a_greeting_goes_with_the_first_move_and_the_challenge_stays(quick, player):
    player.open(quick.open(DEAL_90).batch(best_line(90)).link("beat="))
    assert "A friend scored −6" in player.notice
    assert "A friend" not in player.press("stock").open("/").notice
    assert player.latest.challenge.holes[0].game(90, Game(90).rules).moves == best_line(90)
