"""What a player has earned stays, whatever they do next."""

from random import Random

import pytest

from game.engine.history import Game
from game.engine.rounds import round_deals
from game.play import links
from game.players.records import handicap_holes
from tests.support.simple_players import leftmost, play
from tests.web.player import DEAL_5, DEAL_90, ROUND_42, Player, best_line

from .support import STANDARD, bests, finish_others


def bookmark(player):
    return player.press(show="bookmark").link("resume=")


def to_hole_3(player):
    for _ in range(2):
        player.open(ROUND_42).finish()
        player.press("next")
    return player.play("ss")


def test_a_worse_replay_takes_away_no_win_best_or_run(quick):
    line = best_line(12)
    quick.open("/?seed=12&rule=standard").batch(line).press("restart").batch("s" * 16).finish()
    golf = quick.records.golf
    assert (golf.played, golf.won(5), golf.cleared) == (1, 1, 1)
    assert golf.longest_run == Game(12, moves=line).longest_run
    assert bests(quick)[STANDARD, False] == -5


def test_a_better_replay_lowers_the_totals_as_assisted(quick):
    first = quick.open(DEAL_90).finish()
    quick.press("restart").batch(best_line(90))
    assert quick.records.golf.scores == {-6: 1}
    assert bests(quick) == {(STANDARD, False): first, (STANDARD, True): -6}
    (hole,) = handicap_holes(quick.row)
    assert hole.score == first
    assert f"first try: {first}" in quick.open("/stats/").text


def test_a_hole_is_assisted_if_its_cards_were_finished_elsewhere_while_it_waited(quick):
    daily, line = "/daily/2024-02-01/", play(Game(20240201), leftmost).moves
    quick.open(daily).play(line[0]).open("/?seed=20240201&rule=standard").batch(line)
    assert "Assisted" not in quick.dialog
    assert "Assisted" in quick.open(daily).batch(line[1:]).dialog


def test_a_replay_under_way_does_not_hold_back_a_challenges_verdict(quick):
    challenge = Player().open(DEAL_90).batch(best_line(90)).link("beat=")
    score = quick.open(DEAL_90).finish()
    quick.press("restart").press("stock").open(challenge)
    assert quick.notice == f"Your friend wins this one: {score} against −6."
    assert quick.counts == (35, 15)


def test_a_later_finish_is_assisted_even_if_undo_showed_nothing(quick):
    line = "71s434sss2ss217ssss7s7s312s546s215532s51s3"
    quick.open(DEAL_5).finish()
    first = quick.open("/round/9009549/?rule=standard").batch(line).finish()
    game = Game(round_deals(9009549)[0], moves=line[:-1])
    other = next(move for move in game.position.plays if move != line[-1])
    assert quick.press("undo").press(other).finish() < first
    assert ("Assisted" in quick.dialog, "lowest score yet" in quick.dialog) == (True, False)


@pytest.mark.parametrize("again", [["undo", "redo"], ["restart"]])
def test_the_same_moves_again_are_the_same_finish(quick, again):
    quick.open(DEAL_90).batch(best_line(90))
    for move in again:
        quick.press(move)
    if "data-score" not in quick.table:
        quick.batch(best_line(90))
    assert "Assisted" not in quick.dialog
    assert bests(quick) == {(STANDARD, False): -6}


def test_a_greyed_out_hint_does_not_bring_the_result_back(quick):
    assert "Holed out" in quick.open(DEAL_90).batch(best_line(90)).dialog
    assert quick.press("hint").dialog == ""
    assert "data-celebrate" not in quick.press("redo").html


def test_a_bookmark_from_holes_further_on_carries_the_round_on(quick):
    elsewhere = Player(htmx=True).open(bookmark(to_hole_3(quick)))
    elsewhere.finish()
    quick.open(bookmark(elsewhere.press("next").play("s"))).press("stock")
    assert (quick.table["data-hole"], quick.counts, quick.dialog) == ("4", (35, 14), "")
    assert [hole.linked for hole in quick.latest.earlier] == [False, False, True]
    assert (quick.stat("played"), quick.records.golf.given_up) == (2, 0)


@pytest.mark.parametrize("keep_own", [True, False])
def test_a_bookmark_that_parts_from_your_moves_asks_and_neither_answer_is_a_loss(quick, keep_own):
    elsewhere = Player(htmx=True).open(bookmark(to_hole_3(quick)))
    quick.press("stock").press("stock")
    game = play(Game(round_deals(42)[2], moves="ss"), leftmost)
    assert not game.moves.startswith("ssss")
    elsewhere.batch(game.moves[2:6])
    assert "different from yours" in quick.open(bookmark(elsewhere)).dialog
    assert "Your own game is unchanged" in quick.notice
    quick.open(ROUND_42) if keep_own else quick.press(use_link=1)
    assert quick.open(ROUND_42).counts == ((35, 12) if keep_own else elsewhere.counts)
    assert (quick.stat("played"), quick.records.golf.given_up) == (2, 0)


def test_a_round_that_was_finished_elsewhere_comes_back_as_an_assisted_round(quick):
    elsewhere = Player(htmx=True).open(bookmark(to_hole_3(quick)))
    elsewhere.finish_round()
    quick.open(bookmark(elsewhere)).press("new")
    assert [played.assisted for played in quick.history.cards] == [True]
    assert (quick.stat("played"), quick.records.golf.rounds) == (2, 1)


def test_a_challenge_gets_its_verdict_many_games_later(quick):
    total = sum(quick.open(ROUND_42).finish_round())
    friend = Player(htmx=True).open(quick.link("/round/42/?rule=standard&amp;beat="))
    theirs = sum(friend.batch("s" * 16).finish_round())
    reply = friend.link("/round/42/?rule=standard&amp;beat=")
    verdict = f"You win this one: {total} against {theirs}."
    assert finish_others(quick, 8).open(reply).dialog.startswith(verdict)
    assert quick.stat("played") == 17


def test_a_challenge_on_a_hole_of_a_round_gets_its_verdict_at_once(quick):
    deal, own = round_deals(42)[0], quick.open(ROUND_42).finish()
    challenge = links.deal_carrying(Game(deal, moves=best_line(deal)), "beat")
    assert f"Your friend wins this one: {own} against" in quick.open(challenge).notice
    assert quick.counts == (35, 16)


@pytest.mark.parametrize("deals", [8, 21])
def test_a_finished_daily_shows_its_result_many_games_later(quick, deals):
    score = quick.open("/daily/").finish()
    for deal in range(1, deals + 1):
        quick.open(f"/?seed={deal}").batch(play(Game(deal), leftmost).moves)
    assert quick.open("/daily/").table["data-score"] == str(score)
    assert ("Share" in quick.dialog, "Next deal in" in quick.dialog) == (True, True)
    assert quick.press("stock").stat("played") == deals + 1


def test_a_past_rounds_card_can_be_shared(quick):
    quick.open(ROUND_42).finish_round()
    finish_others(quick, 8).open(quick.open("/history/").link("/stats/round/42/"))
    assert "To beat" in Player().open(quick.link("beat=")).text


def test_a_challenge_waits_with_a_game_that_is_under_way(quick):
    quick.open(DEAL_90).press("stock")
    quick.open(links.deal_carrying(Game(90, moves=best_line(90)), "beat"))
    assert "To beat −6" in quick.open(quick.started()[0].address).text


def test_giving_up_asks_first_and_names_the_game(player):
    player.open(DEAL_5).press("stock").open(DEAL_90).press("stock")
    field = player.started()[0].field
    for _twice in range(2):
        assert "Give up this game? Deal 90" in player.post("/games/", give_up=field).text
    assert len(player.started()) == 2


def test_the_main_button_of_new_keeps_the_game(quick):
    quick.open(DEAL_5).press("stock").press("new")
    assert 'class="option primary" name="move" value="keep"' in quick.html


@pytest.mark.parametrize("elsewhere", ["another deal", "settings"])
def test_a_table_that_was_only_dealt_takes_its_first_move_whatever_another_tab_did(
    quick, elsewhere
):
    form = quick.open(DEAL_5).press("new").form()
    quick.open(DEAL_90).press("stock") if elsewhere == "another deal" else quick.choose(rule="wrap")
    assert quick.press("stock", form).counts == (35, 15)


def test_reset_lists_all_that_it_would_erase_as_records_counts_it(quick):
    quick.open(DEAL_90).batch(best_line(90)).open("/?seed=1&game=tripeaks").finish()
    quick.post("/practice/1/", **{"try": "s"}).open("/reset/")
    for line in ("Golf: 1 game played, 1 won", "TriPeaks: 1 game played", "1 practice position"):
        assert line in quick.text


def test_one_refusal_never_leads_back_to_another(client):
    headers = {"Referer": "http://testserver/?seed=five", "Host": "testserver"}
    assert client.get("/?seed=six", headers=headers).context["back"] == "/"


def test_the_deal_box_follows_the_settings_and_not_the_table(quick):
    quick.choose(decks="2", jokers="1").open("/deal/").press("stock")
    assert 'name="decks"' not in quick.choose(decks="1", jokers="0").open("/").html


class Household:
    """Two browsers that play, replay, give up and send each other bookmarks."""

    GAMES = (
        ROUND_42,
        "/round/43/?rule=standard",
        "/daily/",
        *(f"/?seed={n}" for n in range(1, 10)),
    )

    def __init__(self, seed):
        self.chance, self.players = Random(seed), [Player(htmx=True), Player(htmx=True)]
        self.gave_up, self.seen = dict.fromkeys(self.players, 0), set()
        for player in self.players:
            player.open(ROUND_42)

    def open(self, player):
        player.open(self.chance.choice([*self.GAMES, ROUND_42, ROUND_42]))

    def play(self, player):
        game = player.game
        before = len(game.moves)
        for _ in range(self.chance.choice([2, 99, 99])):
            if legal := game.position.plays or game.position.legal_moves:
                game = game.after(self.chance.choice(legal))
        player.batch(game.moves[before:] or "s")

    def press(self, player):
        player.press(self.chance.choice(["restart", "undo", "undo", "next", "next"]), confirm=1)

    def give_up(self, player):
        address = player.form()[0]
        if rows := player.started():
            player.post("/games/", give_up=self.chance.choice(rows).field, confirm=1)
            self.gave_up[player] += 1
        player.open(address)

    def send_bookmark(self, player):
        (other,) = (one for one in self.players if one is not player)
        if "show-bookmark" in other.open(ROUND_42).html:
            player.open(bookmark(other))
            if "different from yours" in player.dialog:
                self.seen.add("parted")
                player.press(use_link=1) if self.chance.random() < 0.5 else player.open(ROUND_42)
            else:
                player.press("stock")


def earned(player):
    lowest = {
        (of, *key): score
        for of in ("best_deals", "best_rounds")
        for key, score in bests(player, of).items()
    }
    return player.records, lowest, set(player.history.outcomes), set(player.history.achievements)


@pytest.mark.parametrize("seed", range(2))
def test_nothing_earned_is_taken_away_and_only_giving_up_is_a_loss(seed):
    house = Household(seed)
    steps = {
        house.play: 8,
        house.press: 7,
        house.open: 4,
        house.send_bookmark: 3,
        house.give_up: 1,
    }
    for _ in range(150):
        player = house.chance.choice(house.players)
        before, lowest, holes, achievements = earned(player)
        house.chance.choices(list(steps), list(steps.values()))[0](player)
        after, lowest_after, holes_after, achievements_after = earned(player)
        for figure in (lambda t: t.won(5), lambda t: t.cleared, lambda t: t.longest_run):
            assert figure(after.golf) >= figure(before.golf)
        assert all(lowest_after[key] <= score for key, score in lowest.items())
        assert holes <= holes_after
        assert achievements <= achievements_after
        assert after.golf.given_up <= house.gave_up[player]
    assert house.seen == {"parted"}
    assert all(player.records.golf.scores for player in house.players)
