"""What version 3 of the save looks like. Add samples, and never change these."""

import json
from pathlib import Path

import pytest

from game.engine.rules import KingRule, Rules
from game.play.settings import Settings
from game.save.formats.coach import PRACTICE
from game.save.transfer import import_code

FROZEN = json.loads(Path(__file__).with_name("save_v3.json").read_text())


@pytest.mark.parametrize("source", ["cookies", "transfer code"])
def test_a_save_opens_whole(either_store, player, settings, source):
    settings.SECRET_KEY = FROZEN["secret key"]
    player.client.cookies.load(FROZEN["cookies"])
    save = player.save if source == "cookies" else import_code(FROZEN["transfer code"])

    before = Settings(Rules(KingRule.QUEEN), left_handed=True, kind_chosen_at=1797854400984)
    assert (save.settings, save.settings.as_before()) == (before.relaxed(), before)
    challenged, replayed, daily, whole_round = save.shelf
    assert (challenged.hole.game.moves, daily.total, whole_round.total) == ("s7", 11, 87)
    assert (replayed.hole.first[:2], replayed.hole.finish[:2]) == ((4, False), (-6, True))
    assert [(one.serial, one.challenge.total) for one in save.challenges] == [
        (challenged.serial, 1)
    ]

    last = save.recent[-1]
    assert (last.finish.score, last.lower.score, last.when) == (4, -6, 1797854400835)
    assert [(played.total, played.when) for played in save.rounds] == [(87, 1797854400725)]
    assert (save.standing.golf.played, save.records.origins) == (11, [14318839])
    assert save.peek(PRACTICE).answered == {7}
