import re

import pytest

from game.engine.history import Game
from game.engine.rules import Rules
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line


def test_a_first_hole_is_guided_a_line_at_a_time_and_is_not_assisted(quick):
    lines = [quick.open(DEAL_90).notice]
    for move in best_line(90):
        assert "How to play" in quick.guide_links
        lines.append(quick.play(move).notice)
    lessons = ["one higher or lower", "a run", "Tap the stock", "call that par", "below zero"]
    firsts = [next(i for i, line in enumerate(lines) if lesson in line) for lesson in lessons]
    assert firsts == sorted(firsts)
    assert "Assisted" not in quick.dialog
    assert quick.open(DEAL_5).notice == ""


@pytest.mark.parametrize("query", ["seed=141", "seed=5&rule=wrap", "seed=5&start=empty"])
def test_the_first_line_says_what_wins(quick, query):
    assert quick.open(f"/?{query}").notice.startswith("Leave 5 cards or fewer to win.")


def test_an_empty_start_has_no_face_up_pile_to_speak_of(quick):
    assert "face-up" not in quick.open("/?seed=5&start=empty").notice


def test_with_jokers_a_refusal_does_not_say_that_nothing_goes_on_a_king(quick):
    openings = (Game(number, Rules(jokers=2)) for number in range(1, 99))
    game = next(
        g for g in openings if str(g.position.waste[-1])[0] == "K" and "1" not in g.position.plays
    )
    assert "only a joker" in quick.open(f"/?seed={game.number}&jokers=2").press("1").notice


def test_with_jokers_every_refusal_says_that_one_would_fit(quick):
    openings = (Game(number, Rules(jokers=1)) for number in range(1, 99))
    game = next(
        g for g in openings if str(g.position.waste[-1])[0] == "A" and "1" not in g.position.plays
    )
    notice = quick.open(f"/?seed={game.number}&jokers=1").press("1").notice
    assert notice.endswith("an Ace takes a 2. A joker is the exception: it goes on anything.")


def test_the_guide_speaks_of_kings_just_when_one_is_on_the_pile(quick):
    quick.open(DEAL_90)
    said = {
        (str(quick.play(move).game.position.waste[-1])[0] == "K", "King" in quick.notice)
        for move in best_line(90)[:-1]
    }
    assert said == {(True, True), (False, False)}


def test_the_guide_stays_until_a_hole_is_finished(quick):
    quick.open(ROUND_42).press("stock").open("/daily/").press("stock")
    assert "Skip the guide" in quick.open(ROUND_42).guide_links


@pytest.mark.parametrize(
    ("game", "start"), [("tripeaks", "Clear the peaks"), ("blackhole", "Play every")]
)
def test_each_relative_has_a_guide_of_its_own(quick, game, start):
    quick.open(DEAL_5).finish()
    assert quick.open(f"/?seed=1&game={game}").notice.startswith(start)
    quick.finish()
    assert quick.open(f"/?seed=2&game={game}").notice == ""


def test_the_guide_can_be_skipped_for_good_and_asked_for_again(player):
    assert player.open(DEAL_5).press(guide="off").notice == ""
    assert player.open(DEAL_90).notice == ""
    assert "to win" in player.open(player.open("/rules/").link("/guide/")).notice
    assert "Skip the guide" in player.press("stock").guide_links
    assert player.press(guide="off").notice == ""


def test_a_holes_first_hint_says_that_it_now_counts_as_assisted(quick):
    assert quick.open(DEAL_5).press("hint").notice.endswith("now counts as assisted.")
    assert "assisted" not in quick.press("hint").notice


def test_the_headers_tabs_stay_in_the_game_being_played(quick):
    quick.open("/?seed=1&game=blackhole")
    for tab in ("/round/?game=blackhole", "/deal/?game=blackhole"):
        assert f'href="{tab}"' in quick.html
    assert quick.open(quick.link("?game=golf")).counts == (35, 16)


def test_the_tabs_stay_in_the_game_on_pages_away_from_the_table(quick):
    rules = quick.open("/?seed=1&game=tripeaks").link("#tripeaks")
    assert 'href="/deal/?game=tripeaks"' in quick.open(rules).html
    assert re.search(r'<details\s+open\s*>\s*<summary id="tripeaks"', quick.html)
    quick.open("/?seed=1&game=tripeaks").press("stock")
    assert 'href="/deal/?game=tripeaks"' in quick.open("/stats/").html


def test_a_visitor_sees_the_dailys_mark_on_how_to_play(player):
    assert "not played today" in player.open("/rules/").text


def test_the_tabs_of_a_relatives_review_stay_in_that_game(quick):
    quick.open("/?seed=1&game=blackhole").finish()
    assert 'href="/deal/?game=blackhole"' in quick.open(quick.link("/review/")).html


def test_how_to_play_stays_beside_a_refusal(quick):
    assert "does not fit" in quick.open(DEAL_5).press("stock").press("1").notice
    assert "How to play" in quick.guide_links


@pytest.mark.parametrize("address", [DEAL_90, "/?seed=1&game=blackhole", "/?seed=1&game=tripeaks"])
def test_a_newcomer_who_is_challenged_is_told_how_to_start_and_one_way_to_win(quick, address):
    quick.open(address).finish()
    friend = Player().open(quick.link("beat="))
    assert re.fullmatch(r"A friend scored .* Can you go lower\? [^.]* pile\.", friend.notice)
    assert "How to play" in friend.guide_links


def test_an_earlier_days_deal_is_guided_too(quick):
    assert quick.open("/daily/2024-02-29/").notice.startswith("Leave 5 cards or fewer to win.")
    assert "Play today’s deal" in quick.notice


@pytest.mark.parametrize("way_back", ["/", "/deal/"])
def test_relaxed_play_is_not_led_back_to_the_game_before_it(quick, way_back):
    address, _ = quick.open(DEAL_5).play("s7").post("/relaxed/").form()
    assert "rule=wrap" in address
    assert quick.open(way_back).form()[0] == address
    assert quick.open(DEAL_5).counts == (34, 15)


def test_a_relaxed_round_counts_deals_and_not_holes(quick):
    assert "Deal 1 of 9" in quick.open("/relaxed/").post("/relaxed/").open(ROUND_42).text
