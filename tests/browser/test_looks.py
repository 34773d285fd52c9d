"""The four tables and the four backs."""

import re
from base64 import b64encode

import pytest
from playwright.sync_api import expect

from game.play.settings import BACKS, TABLES
from game.presenters.frame import MASTHEADS

from .support import EASY

# The contrast of the dimmest text with the lightest spot of the bare table.
CONTRAST = """async (picture) => {
  const bytes = Uint8Array.from(atob(picture), (letter) => letter.charCodeAt(0));
  const image = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  const { data } = canvas.getImageData(0, 0, image.width, image.height);
  const linear = (part) => (part < 11 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4);
  const light = ([r, g, b]) => 0.2126 * linear(r) + 0.7152 * linear(g) + 0.0722 * linear(b) + 0.05;
  let most = 0;
  for (let at = 0; at < data.length; at += 4)
    most = Math.max(most, light(data.subarray(at, at + 3)));
  const texts = [...document.querySelectorAll(".status :is(h1, dt, dd)")];
  const colours = texts.map((text) => getComputedStyle(text).color.match(/\\d+/g).map(Number));
  return Math.min(...colours.map(light)) / most;
}"""


def pictures_fetched(player, go):
    fetched = []
    player.page.on("request", lambda one: fetched.extend(re.findall(r"/looks/(\w+)", one.url)))
    go()
    player.page.screenshot()
    return sorted(fetched)


def test_only_the_chosen_look_is_fetched(new_player):
    player = new_player()
    assert pictures_fetched(player, lambda: player.open(EASY)) == ["argyle", "fairway"]
    player.choose_settings(on=["Oak", "Tartan"])
    elsewhere = new_player()
    elsewhere.context.add_cookies(player.context.cookies())
    assert pictures_fetched(elsewhere, lambda: elsewhere.open(EASY)) == ["oak", "tartan"]


def test_each_choice_shows_its_own_picture_whatever_is_chosen(player):
    player.choose_settings(on=["Night", "Sunrise"])
    pictures = player.visit("/settings/").page.locator(".looks span")
    for picture, name in zip(pictures.all(), (*TABLES, *BACKS), strict=True):
        expect(picture).to_have_css("background-image", re.compile(name))


def test_the_chosen_look_holds_with_no_connection(new_player):
    chooser, player = new_player(), new_player(service_workers="allow")
    chooser.choose_settings(on=["Lake", "Shells"])
    player.context.add_cookies(chooser.context.cookies())
    player.open(EASY).install_worker().play("1")
    player.context.new_cdp_session(player.page).send("Network.clearBrowserCache")
    player.go_offline()
    player.open(EASY)
    for part, name in (("body", "lake"), (".stock .back", "shells")):
        expect(player.page.locator(part)).to_have_css("background-image", re.compile(name))
        address = f"getComputedStyle(document.querySelector('{part}')).backgroundImage.slice(5, -2)"
        assert player.page.evaluate(f"async () => (await fetch({address})).status") == 200


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_text_stands_out_on_every_table(new_player, scheme):
    page = new_player(color_scheme=scheme, viewport={"width": 400, "height": 700}).open(EASY).page
    page.evaluate("document.querySelector('#game').style.opacity = 0")
    for table in TABLES:
        page.evaluate(f"document.body.className = 'table-{table}'")
        page.evaluate("""async () => {
          const src = getComputedStyle(document.body).backgroundImage.slice(5, -2);
          await Object.assign(new Image(), { src }).decode();
        }""")
        picture = page.screenshot(clip={"x": 0, "y": 50, "width": 400, "height": 600})
        assert page.evaluate(CONTRAST, b64encode(picture).decode()) >= 4.5, table


def test_the_browsers_bar_has_the_colour_of_the_masthead(player):
    page = player.visit("/rules/").page
    for table, colour in MASTHEADS.items():
        page.evaluate(f"document.body.className = 'table-{table}'")
        expect(page.locator(".masthead")).to_have_css(
            "background-color", f"rgb{tuple(bytes.fromhex(colour[1:]))}"
        )
