import re
import subprocess
import sys
import time
from http.cookies import SimpleCookie

import psutil

from tests.support.servers import ROOT, environment
from tests.support.shown import ShownTable

DEAL = "/?seed=5&rule=standard"
READY_SETTINGS = dict(
    re.findall(r"^(\w+)='(.*)'$", (ROOT / "deploy" / "golf.env").read_text(), re.MULTILINE)
)


def eventually(condition):
    """Wait for something that another process is doing."""
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.01)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def python(*arguments, cwd=ROOT, **variables):
    """Run Python to its end under these settings."""
    return subprocess.run(
        [sys.executable, *arguments],
        cwd=cwd,
        env=environment(**variables),
        capture_output=True,
        text=True,
        timeout=120,
    )


def stock(reply):
    return ShownTable.shown(reply.text).stock


def turn_the_stock(browser, address=DEAL):
    browser.get(address)
    return browser.move("stock")


def revisit(browser, address=DEAL):
    """Come back after a restart, which closed the connection."""
    browser.connection.close()
    return browser.get(address)


def cookies(reply):
    return SimpleCookie("\n".join(reply.headers.get_all("Set-Cookie", [])))


def cookies_of_a_first_move(browser, address=DEAL):
    """The CSRF token's and the session's."""
    morsels = [*cookies(browser.get(address)).values(), *cookies(browser.move("stock")).values()]
    assert len(morsels) > 1
    return morsels


def static_files(reply):
    return set(re.findall(r'(?:src|href)="([^"#]*/static/[^"#]+)', reply.text))
