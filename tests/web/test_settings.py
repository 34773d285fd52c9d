import json
import re

import pytest
from django.conf import settings as site

from game.engine.history import Game
from game.engine.solver import solve
from game.play.settings import Settings
from tests.support.client import tags

from .player import DEAL_5, DEAL_90, ROUND_42, Player, best_line, words


def test_saving_the_form_untouched_keeps_the_defaults(player):
    assert "Settings saved" in player.choose().text
    assert player.row.settings == Settings()


def test_an_unknown_choice_saves_nothing(player):
    assert (player.choose(rule="kings").status, player.row.pk) == (400, None)


def test_a_change_takes_effect_at_once_and_only_a_language_reloads_the_page(player):
    chosen = {"rule": "standard", "highlights": "gold", "jokers": 0, "decks": 1, "table": "oak"}
    token = player.open("/settings/").client.cookies[site.CSRF_COOKIE_NAME].value

    def change(**more):
        headers = {"HX-Request": "true", "X-CSRFToken": token}
        return player.client.post("/settings/", chosen | more, headers=headers)

    reply = change(language="auto", single_keys="on", sound="on")
    assert (words(reply.text), player.row.settings.sound) == ("Settings saved.", True)
    assert json.loads(reply["HX-Trigger"])["looks"] == {"looks": "table-oak", "colour": "#2f1d10"}
    assert change(language="de")["HX-Redirect"] == "/settings/"


def test_an_older_page_changes_only_what_was_changed_on_it(player):
    inputs = [
        *tags(player.open("/settings/").html, " checked"),
        *tags(player.html, 'name="shown"'),
    ]
    older = {one["name"]: one.get("value", "on") for one in inputs}
    relaxed = player.post("/relaxed/").row.settings
    player.post("/settings/", **older, sound="on")
    assert player.row.settings == relaxed._replace(sound=True)


def test_the_box_for_a_deal_number_follows_settings_and_the_rule_chosen_under_more(player):
    player.choose(jokers="1").open("/deal/").press(rule="wrap")
    box = re.search(r'<form id="deal-box".*?</form>', player.html, re.DOTALL)[0]
    fields = {field["name"]: field["value"] for field in tags(box, 'type="hidden"')}
    assert fields == {"rule": "wrap", "jokers": "1"}


def test_golf_in_the_menu_keeps_the_players_house_rules(player):
    address, _ = player.choose(rule="queen", jokers="1").open("/?game=golf").form()
    assert address.endswith("?rule=queen&jokers=1")


@pytest.mark.parametrize(
    ("chosen", "query", "named"),
    [
        ("standard", "rule=standard", ""),
        ("standard", "rule=wrap&jokers=1", "Ace–King wrap · 1 joker"),
        ("wrap", "rule=wrap", "Ace–King wrap"),
        ("wrap", "rule=standard", "Standard King rule"),
        ("wrap", "game=tripeaks", ""),
    ],
)
def test_a_rule_that_is_not_the_usual_one_is_named_on_the_table(player, chosen, query, named):
    assert player.choose(rule=chosen).open(f"/?seed=5&{query}").view.status.details == named


def test_the_highlight_colour_outlasts_the_toolbars_switch(player):
    player.choose(highlights="blue").open(DEAL_5).press(highlights="off").press(highlights="on")
    assert 'class="blue"' in player.html


def test_undo_can_be_narrowed_to_plays(player):
    player.choose(undo_turns=False).open(DEAL_5).play("s7")
    assert player.press("undo").press("undo").counts == (35, 15)


def test_a_cleared_table_shown_as_0_keeps_its_true_score(quick):
    quick.choose(cleared_as_zero="on").open(DEAL_90).play(best_line(90))
    assert (quick.table["data-score"], quick.records.golf.scores) == ("0", {-6: 1})
    assert "Best possible score: 0." in quick.open(quick.link("/best/")).text


def test_new_single_deals_can_be_only_ones_that_clear(quick):
    quick.choose(clearable_only="on").open("/deal/")
    for _ in range(6):
        assert solve(Game(int(quick.table["data-deal"])).position).score <= 0
        quick.press("new")


def test_looks_reach_every_page(player):
    player.choose(left_handed="on", four_colours="on", single_keys=False)
    assert '<body class="left-handed four-colours no-keys"' in player.open("/rules/").html


def test_house_rules_come_from_settings_for_new_games_but_not_for_links(player):
    player.choose(empty_start="on", jokers="2", decks="2", clearable_only="on")
    for address in ("/", "/deal/"):
        assert player.open(address).counts == (63, 43)
        assert player.form()[0].endswith("&start=empty&jokers=2&decks=2")
    for address in ("/?seed=5", DEAL_5, ROUND_42, "/daily/?decks=2"):
        assert player.open(address).counts == (35, 16)


@pytest.mark.parametrize(
    "rules", ["start=empty", "jokers=1", "decks=2", "decks=2&jokers=2&start=empty"]
)
def test_a_friendly_is_played_and_shared_but_not_recorded(quick, rules):
    assert quick.open(f"{ROUND_42}&{rules}").view.status.details
    assert " data-hint" in quick.press("hint").html
    quick.finish()
    assert "does not count in your totals" in quick.dialog
    assert ("/best/" in quick.html) == ("decks" not in rules)
    challenge = quick.press(show="share").link("beat=")
    assert f"To beat {quick.table['data-score']}" in Player().open(challenge).text
    bookmark = quick.press("next").press("stock").press(show="bookmark").link("resume=")
    assert Player().open(bookmark).table == quick.table
    assert quick.press("new", confirm=1).stat("played") == 0


def test_an_empty_waste_takes_any_front_card(quick):
    quick.open(f"{DEAL_5}&start=empty")
    assert (quick.counts, quick.html.count(" data-fits")) == ((35, 17), 7)
    assert "The waste is empty" in quick.press("1").press("undo").html


def test_double_golf_has_nine_columns_and_its_own_par(quick):
    quick.open(f"{DEAL_5}&decks=2")
    assert re.findall(r'data-column="(\d)"', quick.html) == list("123456789")
    assert "To win, clear the table with 3 cards to spare." in quick.notice


@pytest.mark.parametrize(
    ("as_zero", "result"),
    [
        (False, "Cleared, with 6 cards to spare You won! Score −6"),
        ("on", "Table cleared You won! Par"),
    ],
)
def test_a_par_below_zero_is_counted_as_the_scores_are(quick, as_zero, result):
    quick.choose(cleared_as_zero=as_zero).open("/?seed=2&rule=standard&decks=2")
    quick.play("4481977s1ss552777524246ss21536s8s34945149s7ssss8s")
    quick.play("16926396ssss889221836s3s51857sssssss3s63sssssss9")
    assert quick.dialog.startswith(result)


def test_an_untouched_deal_makes_way_for_the_setting_to_deal_only_clearable_ones(
    quick, monkeypatch
):
    numbers = iter([5, 457, *[90] * 40])
    monkeypatch.setattr("game.play.fresh._fresh_number", lambda: next(numbers))
    quick.open("/deal/").press("new")
    assert quick.open("/").table["data-deal"] == "457"
    assert quick.choose(clearable_only="on").open("/deal/").table["data-deal"] == "90"


def test_a_cleared_table_shown_as_0_is_0_wherever_the_deal_is_shown_or_shared(quick, player):
    quick.choose(cleared_as_zero="on").open(DEAL_90).batch(best_line(90))
    review, challenge = quick.link("/review/"), quick.link("beat=")
    assert "−6" not in quick.html
    assert "zero=1" in review
    assert "zero=1" not in quick.open("/stats/").link("/review/")
    assert quick.response.context["rows"][0].shown_score == "−6"
    assert "−6" not in player.open(challenge).html
    assert "It’s a tie: you both scored 0." in player.batch(best_line(90)).dialog


def test_sound_is_off_until_it_is_chosen_at_the_table(quick):
    assert " data-sound" not in quick.open(DEAL_5).html
    assert " data-sound" in quick.press(sound="on").choose().open(DEAL_90).html
