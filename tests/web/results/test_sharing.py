import pytest

from game.engine.history import Game
from game.engine.rules import TRIPEAKS
from tests.web.player import DEAL_90, ROUND_42, Player, best_line


def shared(player):
    return player.response.context["dialog"].share.splitlines()


@pytest.mark.parametrize(
    ("deal", "headline"), [(1, "Birdie, 4"), (90, "Cleared, −6"), (457, "20 over par, 25")]
)
def test_the_score_and_its_name_are_the_headline(quick, deal, headline):
    assert quick.open(f"/?seed={deal}").batch(best_line(deal)).dialog.startswith(headline)


def test_the_text_has_a_picture_that_gives_no_card_away_and_one_link(quick):
    score = quick.open("/daily/").finish()
    heights = map(len, quick.save.shelf[0].hole.game.position.columns)
    *text, link = shared(quick)
    assert text == [
        "Golf Solitaire, 21 December 2026",
        f"{score - 5} over par, {score}",
        "".join("🟩🟨🟧🟥🟥🟥"[height] for height in heights),
        "Can you beat it?",
    ]
    assert link.startswith("http://testserver/daily/2026-12-21/?beat=")
    assert link in quick.press(show="share").dialog


def test_a_round_is_a_mark_for_each_hole_and_a_relative_a_bar(quick):
    quick.open(ROUND_42).finish_round()
    assert len(shared(quick)[2]) == 9
    quick.open("/?seed=1&game=tripeaks").batch(best_line(1, TRIPEAKS))
    assert shared(quick)[:3] == ["TriPeaks · Deal 1", "Cleared, −8", "🟩" * 10 + "⛳"]


@pytest.mark.parametrize("hint", [False, True])
def test_only_a_dailys_first_finish_is_shared(quick, player, hint):
    quick.open("/daily/")
    first = (quick.press("hint") if hint else quick).finish()
    text = shared(quick)
    assert shared(quick.press("restart").batch(best_line(20261221))) == text
    assert ("assisted" in text[1]) == hint
    player.open(quick.link("beat="))
    assert player.notice.startswith(f"A friend scored {first} on these cards")
    assert ("assisted" in player.notice) == hint


def test_only_a_dailys_first_finish_is_set_against_a_challenge(quick):
    friend = Player(htmx=True).open("/daily/").batch(best_line(20261221))
    first = quick.open(friend.link("beat=")).finish()
    quick.press("restart").batch(best_line(20261221))
    assert f"You lost the challenge: {first} against" in quick.dialog


def test_a_greeting_goes_with_the_first_move_and_the_challenge_stays(quick, player):
    player.open(quick.open(DEAL_90).batch(best_line(90)).link("beat="))
    assert "A friend scored −6" in player.notice
    assert "A friend" not in player.press("stock").open("/").notice
    assert player.save.shelf[0].challenge.holes[0].game(90, Game(90).rules).moves == best_line(90)
