"""Sounds and vibration."""

from .support import CLEARED, EASY

LISTEN = """
  window.notes = [];
  window.buzzes = 0;
  navigator.vibrate = () => buzzes++;
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) {
    notes.push(this.frequency.value);
    start.call(this, at);
  };
"""


def listen(player, game):
    player.page.add_init_script(LISTEN)
    return player.open(game)


def test_there_is_no_sound_until_it_is_chosen(player):
    listen(player, EASY).play("12s")
    assert player.page.evaluate("[notes, buzzes]") == [[], 0]


def test_each_play_sounds_once_and_higher_than_the_last_and_a_turn_lower(player):
    listen(player, EASY).press(player.page.locator("#sound"))
    player.play("123s")
    first, second, third, turn = player.page.evaluate("notes")
    assert turn < first < second < third
    assert player.page.evaluate("buzzes") == 4


def test_a_cleared_table_ends_on_a_rising_tune(player):
    listen(player, CLEARED.undo()).press(player.page.locator("#sound"))
    player.play(CLEARED.moves[-1])
    tune = player.page.evaluate("notes")
    assert len(tune) == 4
    assert tune == sorted(tune)
