"""How the cards look."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from game.engine.cards import DECK
from game.presenters.table.cards import faces

from .blemishes import SMALL_PHONE, ZOOMED, boxes
from .places import FANS, NINE_COLUMNS, PEAKS
from .support import EASY, phone

# The policy forbids data: addresses, so the picture is decoded from its bytes.
COLOURS = """async (picture) => {
  const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const at = (x, y) => [...canvas.getImageData(x * image.width, y * image.height, 1, 1).data];
  return { paper: at(0.5, 0.05).slice(0, 3), pip: at(0.5, 0.62).slice(0, 3) };
}"""
PIPS = """(card) => {
  const count = (one) => /^#p[SHCD]$/.test(one.getAttribute("href")) ? 1
    : one.hasAttribute("href") ? count(document.querySelector(one.getAttribute("href")))
    : [...one.children].reduce((sum, child) => sum + count(child), 0);
  return count(card.querySelector('[href^="#f"]'));
}"""


def drawn(control, part, style):
    return control.evaluate(f"one => getComputedStyle(one, '{part}').{style}")


@pytest.mark.parametrize("screen", [SMALL_PHONE, ZOOMED], ids=["320 px", "200% zoom"])
def test_every_rank_can_be_read_and_every_card_hit_on_a_small_screen(new_player, screen):
    player = new_player(**phone(screen.width, screen.height))
    for game, face_up in ((EASY, 35), (NINE_COLUMNS, 63), (PEAKS, 10), (FANS, 51)):
        player.open(game)
        ranks = boxes(player, '.column use[href^="#r"]')
        cards = boxes(player, ".column [data-card]")
        assert len(ranks) == face_up
        assert min(rank["height"] for rank in ranks) >= 8
        assert min(front["width"] for front in boxes(player, "button.front")) >= 24
        for rank, card, next_card in zip(ranks, cards, cards[1:], strict=False):
            if next_card["x"] == card["x"]:
                assert rank["y"] + rank["height"] <= next_card["y"]


@pytest.mark.parametrize(
    ("size", "least"), [((390, 844), 26), ((320, 568), 21), ((844, 390), 24)], ids=str
)
def test_large_print_has_larger_ranks_and_hides_none(new_player, size, least):
    player = new_player(**phone(*size)).open(EASY)
    usual = boxes(player, '.column use[href^="#r"]')[0]
    player.page.evaluate("document.body.className = 'large'")
    ranks, cards = boxes(player, '.column use[href^="#r"]'), boxes(player, ".column .card")
    assert ranks[0]["height"] >= max(least, 1.1 * usual["height"])
    assert ranks[0]["y"] + ranks[0]["height"] < cards[1]["y"]
    expect(player.page.locator(".toolbar")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(("size", "least"), [((667, 375), 52), ((844, 390), 66)], ids=str)
def test_a_phone_held_sideways_has_wider_cards_than_one_held_upright(new_player, size, least):
    assert new_player(**phone(*size)).open(EASY).card("1").bounding_box()["width"] >= least


def test_a_covered_card_shows_its_face(new_player):
    player = new_player(**phone(390, 844)).open(EASY)
    expect(player.page.locator('.column > .card [href^="#f"]:visible')).to_have_count(28)


def test_the_suits_have_different_court_cards(player):
    player.open(FANS)
    for rank in "JQK":
        cards = [player.page.locator(f'[data-card="{rank}{suit}"]') for suit in "SHCD"]
        assert len({drawn(card, "", "getPropertyValue('--panel')") for card in cards}) == 4
        for suit in "SHCD":
            expect(player.page.locator(f'#f{suit}{rank} [href="#holds{suit}"]')).to_be_attached()


def test_each_number_card_has_its_number_of_pips(player):
    numbers = tuple(card for card in DECK if card.rank < 10)
    main = player.visit("/rules/").page.locator("main")
    main.evaluate("(main, markup) => { main.innerHTML = markup }", faces(numbers))
    pips = main.locator(".card").evaluate_all(f"all => all.map({PIPS})")
    assert pips == [card.rank + 1 for card in numbers]


@pytest.mark.parametrize(
    ("language", "letters"), [("en", "JQK"), ("de", "BDK"), ("fr", "VDR"), ("es", "JQK")]
)
def test_court_cards_bear_the_letters_of_the_language(new_player, language, letters):
    player = new_player(locale=language).open(FANS)
    for rank, letter in zip("JQK", letters, strict=True):
        index = player.page.locator(f'[data-card="{rank}H"] [href^="#r"]')
        expect(index).to_have_attribute("href", f"#r{letter}")
        assert index.bounding_box()["height"] > 8


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_cards_keep_their_colours_in_forced_dark_mode(new_player, scheme):
    player = new_player(color_scheme=scheme)
    session = player.context.new_cdp_session(player.page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    ace_of_spades = player.open(FANS).top_of_waste()
    colours = player.page.evaluate(COLOURS, b64encode(ace_of_spades.screenshot()).decode())
    assert min(colours["paper"]) > 200
    assert max(colours["pip"]) < 60


def test_a_column_shows_its_key_only_where_there_is_a_keyboard(new_player):
    laptop, touch = new_player().open(EASY), new_player(**phone()).open(EASY)
    third = '[data-column="3"]'
    assert drawn(laptop.page.locator(third), "::before", "content") == '"3"'
    assert drawn(touch.page.locator(third), "::before", "content") == "none"
    touch.keys("Tab")
    assert drawn(touch.page.locator(third), "::before", "content") == '"3"'


def test_the_hint_stands_out_from_the_other_cards_that_fit(player):
    player.hint_that_stays(EASY)
    hinted = player.page.locator("[data-hint]")
    fitting = player.page.locator(".lit:not([data-hint])").first
    rearmost = player.page.locator(".column > .card").first
    expect(rearmost).to_have_css("filter", re.compile("brightness"))
    expect(hinted.locator(".card")).to_have_css("filter", "none")
    assert drawn(hinted, "::before", "borderStyle") == "dashed"
    assert drawn(fitting, "::before", "content") == "none"
    rings = {drawn(one.locator(".card"), "", "boxShadow") for one in (hinted, fitting)}
    assert len(rings) == 2


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_a_score_under_par_is_circled_and_not_red(new_player, scheme):
    mark = new_player(color_scheme=scheme).visit("/rules/").page.locator(".mark.under").first
    red, green, _ = map(int, re.findall(r"\d+", drawn(mark, "", "color")))
    assert red < green
    expect(mark).to_have_css("border-top-style", "solid")
    expect(mark).not_to_have_css("border-radius", "0px")
