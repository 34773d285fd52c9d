import pytest

from game.engine.history import Game
from game.play import links
from tests.support.client import tags
from tests.support.quick_coach import Searches
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line


@pytest.fixture
def bookmark(quick):
    quick.open(ROUND_42).finish()
    return quick.press("next").play("ss").press(show="bookmark").link("resume=")


def test_a_bookmark_resumes_in_another_browser(quick, player, bookmark):
    assert player.open(bookmark).table == quick.table
    assert player.row.pk is None
    assert player.press("stock").response.redirect_chain == [(ROUND_42, 302)]
    assert player.counts == (35, 13)


def test_holes_that_a_link_shows_as_finished_never_enter_the_records(player, bookmark):
    player.open(bookmark).finish()
    assert "Assisted" in player.dialog
    player.press("next").finish_round()
    assert (player.stat("played"), [played.assisted for played in player.history.cards]) == (
        8,
        [True],
    )


def test_a_finished_hole_from_a_link_cannot_be_made_to_count(quick, player):
    quick.open(ROUND_42).finish()
    player.open(quick.press(show="bookmark").link("resume="))
    player.press("restart", confirm=1).finish()
    assert player.press("next").stat("played") == 0


def test_your_own_bookmark_of_where_you_are_is_not_assistance(quick, bookmark):
    quick.open(bookmark).finish()
    assert "Assisted" not in quick.dialog


def test_going_back_to_your_own_bookmark_shows_your_round_as_it_stands(quick, bookmark):
    quick.finish()
    table = quick.table
    assert quick.open(bookmark).table == table
    assert "Assisted" not in quick.dialog
    assert quick.stat("played") == 2


def test_a_round_bookmarked_at_a_result_still_counts_when_it_is_opened_later(quick):
    quick.open(ROUND_42).finish()
    bookmark = quick.press(show="bookmark").link("resume=")
    quick.press("next").finish()
    quick.open(bookmark).finish_round()
    (played,) = quick.history.cards
    assert (quick.stat("played"), played.number, played.assisted) == (9, 42, False)


def test_a_bookmark_shows_its_mulligan_and_its_challenge_elsewhere(quick, player):
    friend = Player(htmx=True)
    total = sum(friend.open(ROUND_42).finish_round())
    quick.open(friend.link("beat=")).press("stock").press("restart", confirm=1).finish()
    bookmark = quick.press("next").press("stock").press(show="bookmark").link("resume=")
    player.open(bookmark).press("stock").open("/").press(show="card")
    assert f"To beat {total}" in player.text
    assert "(a mulligan)" in player.html


def test_a_bookmark_from_further_on_carries_your_own_round_forward(quick, player, bookmark):
    further = player.open(bookmark).play("ss").press(show="bookmark").link("resume=")
    assert quick.open(further).press("stock").counts == (35, 11)
    quick.finish_round()
    assert (quick.stat("played"), len(quick.history.cards)) == (9, 1)


@pytest.mark.parametrize("htmx", [False, True])
def test_a_link_with_other_moves_in_your_own_game_asks_before_it_costs_that_game(htmx):
    player = Player(htmx).open(DEAL_5).play("s7")
    before = player.history
    player.open(links.deal_carrying(Game(5, moves="sss"), "resume")).press("stock")
    assert ("already playing" in player.dialog, player.history) == (True, before)
    player.press("stock", use_link=1)
    assert (player.counts, player.stat("played")) == ((35, 12), 0)


def test_trying_a_won_holes_last_move_again_is_practice_and_never_counts(quick):
    line = best_line(90)
    quick.open(DEAL_90).batch(line)
    for _ in range(3):
        quick.open(links.deal_carrying(Game(90, moves=line[:-1]), "resume")).play(line[-1])
        assert "This was practice" in quick.dialog
    assert (quick.stat("played"), quick.stat("won")) == (1, 1)
    assert "Practice" not in quick.open(DEAL_90).dialog


def test_trying_a_hole_of_a_round_again_is_practice_too(quick):
    first = Game(1721215, moves=best_line(1721215))
    quick.open(ROUND_42).batch(first.moves).open(links.deal_carrying(first.undo(), "resume"))
    assert quick.play(first.moves[-1]).stat("played") == 1


def test_a_challenge_opened_in_a_second_tab_starts_after_a_move_in_the_first(quick):
    challenge = links.deal_carrying(Game(90, moves=best_line(90)), "beat")
    first, second = quick.open(DEAL_5).form(), quick.open(challenge).form()
    quick.press("stock", first).press("stock", second)
    assert (quick.table["data-deal"], quick.counts) == ("90", (35, 15))
    assert "To beat −6" in quick.text


def test_a_link_cut_short_anywhere_says_so(player, bookmark):
    before = player.open(ROUND_42).press("stock").history
    for end in range(bookmark.index("resume=") + 7, len(bookmark)):
        assert player.open(bookmark[:end]).status == 400
        assert "cut short" in player.text
    assert player.history == before


def test_a_link_survives_capitals_and_a_full_stop(player, bookmark):
    base, code = bookmark.split("resume=")
    assert player.open(f"{base}resume={code.upper()}.").counts == (35, 14)


def test_moves_belong_to_their_deal(player, bookmark):
    assert player.open(bookmark.replace("/42/", "/43/")).status == 400


def test_illegal_moves_in_a_link_are_refused(player):
    assert "not legal" in player.open(links.deal_carrying(Game(5, moves="1"), "resume")).text


def test_a_challenge_must_be_finished(player):
    assert "stop before" in player.open(links.deal_carrying(Game(5, moves="s7"), "beat")).text


def test_a_challenge_gives_the_same_cards_and_the_score_to_beat(quick, player, monkeypatch):
    Searches(monkeypatch)
    line = best_line(90)
    challenge = quick.open(DEAL_90).play(line).press(show="share").link("beat=")
    player.open(challenge + "&score=-16")
    assert (player.table["data-deal"], player.counts) == ("90", (35, 16))
    assert "To beat −6" in player.text
    assert line[:8] not in player.html
    assert "/review/" not in player.html
    score = player.finish()
    assert f"Your friend wins this one: {score} against −6." in player.dialog
    assert "Assisted" not in player.dialog
    assert "Your friend −6" in player.open(player.link("/review/")).text


def test_a_round_can_be_sent_as_a_challenge(quick):
    total = sum(quick.open(ROUND_42).finish_round())
    friend = Player(htmx=True).open(
        quick.press(show="share").link("/round/42/?rule=standard&amp;beat=")
    )
    assert friend.table["data-hole"] == "1"
    friend.press("stock").press("restart", confirm=1)
    assert f"To beat {total}" in friend.open("/").text
    friend.finish_round()
    assert f"It’s a tie: you both scored {total}." in friend.dialog


def test_there_is_nothing_to_share_before_the_end(quick):
    assert quick.open(DEAL_5).press("stock").press(show="share").dialog == ""


@pytest.mark.parametrize("htmx", [False, True])
def test_one_button_stores_a_link_that_carries_a_game_on(bookmark, htmx):
    player = Player(htmx).open(bookmark)
    assert player.notice == "This link picks up a game part of the way through. Add it to my games"
    (button,) = tags(player.html, 'id="use-link"')
    player.press(**{button["name"]: button["value"]})
    assert ("use-link" in player.html, player.form()[0]) == (False, ROUND_42)
    assert (player.open("/round/").table["data-hole"], player.counts) == ("2", (35, 14))
    assert player.stat("played") == 0


def test_a_stored_link_leaves_no_older_copy_to_give_up(quick, player, bookmark):
    player.open(bookmark).finish()
    further = player.press("next").press("stock").press(show="bookmark").link("resume=")
    (row,) = quick.open(further).press(use_link=1).started()
    assert row.progress.startswith("Hole 3 of 9")
    assert (quick.stat("played"), quick.records.golf.given_up) == (1, 0)


def test_your_own_bookmark_offers_nothing_to_store(quick, bookmark):
    assert "use-link" not in quick.open(bookmark).html
