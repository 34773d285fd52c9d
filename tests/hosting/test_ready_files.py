"""The unit, the Dockerfile and compose.yaml, as far as they go with no systemd or engine."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.hosting.support import READY_SETTINGS, eventually
from tests.hosting.test_starting import assert_playable
from tests.support.programs import program
from tests.support.servers import ROOT, Server, environment

DOCKERFILE = (ROOT / "Dockerfile").read_text()
EXEC = ["-c", "import os, sys; os.execvp(sys.argv[1], sys.argv[1:])"]


def step(name):
    """The first instruction of this name."""
    return re.search(f"^{name} (.*)", DOCKERFILE, re.MULTILINE)[1]


def command_line():
    words = json.loads(step("ENTRYPOINT")) + json.loads(step("CMD"))
    return [word.replace(f"0.0.0.0:{step('EXPOSE')}", "{address}") for word in words]


def test_systemd_finds_no_fault_in_the_unit(tmp_path):
    unit = (ROOT / "deploy" / "golf.service").read_text()
    (file := tmp_path / "golf.service").write_text(unit.replace("/opt/golf", sys.prefix))
    verify = [program("systemd-analyze"), "verify", file]
    result = subprocess.run(verify, capture_output=True, text=True)
    assert (result.returncode, "golf.service" in result.stderr) == (0, False), result.stderr
    folder = re.search("^StateDirectory=(.*)", unit, re.MULTILINE)[1]
    assert READY_SETTINGS["GOLF_DATA_DIR"] == f"/var/lib/{folder}" == step("VOLUME")
    assert re.search(r"--bind (\S+)", unit)[1] in (ROOT / "deploy" / "Caddyfile").read_text()


def test_compose_needs_only_a_host_name(tmp_path):
    shutil.copy(ROOT / "compose.yaml", tmp_path)
    shutil.copytree(ROOT / "deploy", tmp_path / "deploy")

    def config(settings):
        (tmp_path / ".env").write_text(settings)
        command = [program("docker-compose"), "config", "--format", "json"]
        return subprocess.run(
            command, cwd=tmp_path, env={"HOME": str(tmp_path)}, capture_output=True, text=True
        )

    assert "put DOMAIN=your.host.name in .env" in config("").stderr
    services = json.loads(config("DOMAIN=golf.example.org").stdout)["services"]
    game, caddy = services["game"], services["caddy"]
    assert game["environment"] == READY_SETTINGS | {"DOMAIN": "golf.example.org"}
    assert [volume["target"] for volume in game["volumes"]] == [step("VOLUME")]
    # The game believes the proxy's headers, so nobody else may reach it.
    assert "ports" not in game
    assert caddy["environment"] == {
        "DOMAIN": "golf.example.org",
        "UPSTREAM": f"game:{step('EXPOSE')}",
    }


def test_the_game_runs_on_a_read_only_root_and_its_health_check_tells(data_dir):
    sandbox = [program("bwrap"), "--ro-bind", "/", "/", "--bind", *[str(data_dir)] * 2]
    sandbox += ["--dev", "/dev", "--unshare-user", "--uid", step("USER")]
    sandbox += ["--unshare-pid", "--proc", "/proc", "--die-with-parent"]
    if subprocess.run([*sandbox, "true"]).returncode:
        pytest.skip("A read-only root was not tested: this machine allows no user namespaces.")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    arguments = [*EXEC, *sandbox, *command_line()]
    server = Server(arguments, first_start=True, GOLF_DATA_DIR=data_dir, PATH=path)

    def is_healthy():
        check = step("HEALTHCHECK").replace(f"127.0.0.1:{step('EXPOSE')}", server.address)
        command = json.loads(check.partition(" CMD ")[2])
        return not subprocess.run(command, env=environment(PATH=path)).returncode

    def and_then():
        assert is_healthy()
        eventually(lambda: list(data_dir.glob("snapshots/*.backup")))

    assert not is_healthy()
    assert_playable(server, and_then)


@pytest.mark.skipif(
    not os.environ.get("TEST_INSTALL"),
    reason="The Dockerfile's install steps were not tested: set TEST_INSTALL=1, or use .ci/run.",
)
def test_the_dockerfiles_install_steps_give_a_game(tmp_path):
    for name in re.findall("^!(.*)", (ROOT / ".dockerignore").read_text(), re.MULTILINE):
        (copy := tmp_path / "src" / name).parent.mkdir(parents=True, exist_ok=True)
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, copy, ignore=shutil.ignore_patterns("__pycache__", "*.mo"))
        else:
            shutil.copy(ROOT / name, copy)
    install = re.sub("/src|/opt/golf", rf"{tmp_path}\g<0>", step("RUN"))
    install = re.sub("^python", shlex.quote(sys.executable), install)
    subprocess.run(install, shell=True, cwd=tmp_path, check=True)
    shutil.rmtree(tmp_path / "src")
    assert list((tmp_path / "opt").rglob("game/locale/de/LC_MESSAGES/django.mo"))
    path = tmp_path / "opt" / "golf" / "bin"
    assert_playable(Server([*EXEC, *command_line()], first_start=True, PATH=path))
