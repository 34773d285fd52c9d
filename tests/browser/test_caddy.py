"""The ready Caddyfile and settings, on loopback, with a certificate that Caddy signs itself."""

import json
import shutil
import subprocess
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from game.engine.history import Game
from game.engine.rounds import round_deals
from tests.hosting.support import READY_SETTINGS, eventually
from tests.support.programs import program
from tests.support.servers import ROOT, Server, free_port

from .conftest import UNUSED_FEATURES
from .support import FAILURES, short_line


def confined(config, port):
    """No outside address, no other port, and no certificate in the system's trust store."""
    (server,) = config["apps"]["http"]["servers"].values()
    server |= {"listen": [f"127.0.0.1:{port}"], "automatic_https": {"disable_redirects": True}}
    config["apps"]["tls"] = {"automation": {"policies": [{"issuers": [{"module": "internal"}]}]}}
    config["apps"]["pki"] = {"certificate_authorities": {"local": {"install_trust": False}}}
    return config | {"admin": {"disabled": True}}


@pytest.fixture(scope="module")
def caddy(tmp_path_factory):
    command, home, port = program("caddy"), tmp_path_factory.mktemp("caddy"), free_port()
    config, log = home / "config.json", home / "log"
    settings = READY_SETTINGS | {"GOLF_DATA_DIR": home / "data", "GOLF_WORKERS": 1}
    with Server(**settings) as game, log.open("w") as output:
        variables = {"HOME": str(home), "DOMAIN": f"localhost:{port}", "UPSTREAM": game.address}
        adapt = [command, "adapt", "--config", ROOT / "deploy" / "Caddyfile"]
        adapted = subprocess.check_output(adapt, env=variables)
        config.write_text(json.dumps(confined(json.loads(adapted), port)))
        run = [command, "run", "--config", config]
        with subprocess.Popen(run, env=variables, stdout=output, stderr=output) as process:
            try:
                eventually(lambda: process.poll() or "certificate obtained" in log.read_text())
                assert process.poll() is None, log.read_text()
                yield SimpleNamespace(site=f"https://localhost:{port}", game=game, log=log)
            finally:
                process.kill()


@pytest.fixture(scope="module")
def site(caddy):
    return caddy.site


@pytest.fixture(scope="module")
def chromium(chromium):
    """A context's own option to accept any certificate does not reach the service worker."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    browser = chromium.browser_type.launch(
        executable_path=next(filter(None, found), None),
        args=[UNUSED_FEATURES, "--ignore-certificate-errors"],
    )
    yield browser
    browser.close()


def test_one_hole_is_played_through_caddy_and_the_next_offline(new_player):
    first, second = map(Game, round_deals(42)[:2])
    player = new_player(service_workers="allow", ignore_https_errors=True)
    player.visit("/round/42/?rule=standard").install_worker()
    assert {cookie["secure"] for cookie in player.context.cookies()} == {True}
    player.sees(player.finish_ahead())
    assert player.finishes() == [(first.number, short_line(first))]
    player.go_on("Next hole")
    player.sees(second)

    player.go_offline()
    player.page.reload()
    expect(player.table).to_have_attribute("data-deal", str(second.number))
    played = player.finish_ahead()
    player.go_online()
    player.sees(played)
    assert player.finishes() == [(hole.number, short_line(hole)) for hole in (first, second)]


def test_a_stopped_game_is_logged_without_any_link(caddy, new_player):
    player = new_player(ignore_https_errors=True)
    player.tolerate(*FAILURES)
    caddy.game.stop()
    try:
        for address in ("/me/secret1/", "/clubs/secret1/"):
            reply = player.context.request.get(address, headers={"Referer": caddy.site + address})
            assert reply.status == 502
    finally:
        caddy.game.start()
    eventually(lambda: caddy.log.read_text().count("connection refused") >= 2)
    assert "secret1" not in caddy.log.read_text()
