"""The frozen samples, and a player's figures in the form in which those record them."""

import json
import subprocess
import sys

from django.conf import settings
from django.utils import translation

from game.engine.rules import RELATIVES
from game.players import records
from game.players.history import achievements_of, history_of
from game.players.sessions import Session
from game.records.grades import handicap
from tests.support.servers import ROOT, environment
from tests.upgrade.old_database import SAMPLES
from tests.web.player import Player

SECRET_KEY = "a key for the frozen sample and nothing else"
SITES = [f"release_{number}_{store}" for number in "123" for store in ("default", "database")]
DEFAULT_SITES = SITES[::2]
RELEASE_1, RELEASE_2, RELEASE_3 = DEFAULT_SITES
UNREAD = (
    "Some of your earlier games could not be read. "
    "They have been left as they are, and will be added once this site can read them."
)
CUT_OFF = "was replaced on another device"


def frozen(name):
    return json.loads((SAMPLES / f"{name}.json").read_text())


def sample(site, browser="veteran"):
    return frozen(site)["browsers"][browser]


def browser_with(cookies):
    player = Player()
    for name, value in cookies.items():
        player.client.cookies[name] = value
        player.client.cookies[name].set(name, value, value)
    return player


def returning(site, browser="veteran"):
    return browser_with(sample(site, browser)["cookies"])


def add_code(player, code):
    return player.open("/transfer/").post("/transfer/", code=code, merge=1)


def old_cookies(player):
    ours = ("golf_csrf", "golf_session", "golf_language", "golf_messages", "golf_warned")
    return {name: one.value for name, one in player.client.cookies.items() if name not in ours}


def session_key(player):
    return player.client.cookies[settings.SESSION_COOKIE_NAME].value[:32]


def stored(player):
    return Session(session_key(player)).player


def history(player):
    return history_of(stored(player))


def figures(player):
    played, won = player.stat("played"), player.stat("won")
    row = stored(player)
    book, progress = records.records_of(row), records.progress_of(row)
    names = {rules: name for name, rules in RELATIVES.items()}
    tallies = {
        names.get(rules) or rules.king.value: (rules, tally)
        for rules, tally in book.tallies.items()
        if tally.played
    }

    def bests(kind):
        return {
            name + " assisted" * assisted: lowest
            for name, (_rules, tally) in tallies.items()
            for assisted in (False, True)
            if (lowest := getattr(tally, kind).lowest(assisted)) is not None
        }

    found = {
        "played": played,
        "won": won,
        "streak": book.golf.streak.current,
        "longest streak": book.golf.streak.longest,
        "rules": {name: _of_tally(*pair) for name, pair in tallies.items()},
        "best holes": bests("best_deals"),
        "best rounds": bests("best_rounds"),
        "achievements": sorted(achievements_of(row)),
        "dailies": {
            str(day): [first.score, first.assisted, first.late]
            for day, first in book.dailies.firsts.items()
        },
        "longest daily streak": book.dailies.longest,
        "daily streak": book.dailies.streak,
    }
    if (strokes := handicap(records.handicap_holes(row))) is not None:
        found["handicap"] = strokes
    if progress.tried:
        found["practice"] = dict(zip(("tried", "solved", "streak"), progress, strict=False))
    return found


def totals(figures):
    """Finishes with no time count in the order of their arrival, and so does their handicap."""
    return {name: figure for name, figure in figures.items() if name != "handicap"}


def _of_tally(rules, tally):
    return {
        "played": tally.played,
        "won": tally.won(rules.layout.par),
        "cleared": tally.cleared,
        "given up": tally.given_up,
        "scores": sorted(tally.scores.elements()),
        "longest run": tally.longest_run,
        "streak": tally.streak.current,
        "longest streak": tally.streak.longest,
        "rounds": tally.rounds,
    }


def python(*arguments, **variables):
    env = environment(DJANGO_SETTINGS_MODULE="golfsite.settings", **variables)
    command = [sys.executable, *map(str, arguments)]
    result = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr


def says_unread(player):
    """Some samples' browsers have chosen another language."""
    with translation.override(player.response["Content-Language"]):
        return translation.gettext(UNREAD) in player.text
