"""The programs that the ready files are tested with. .ci/run installs them."""

import os
import shutil

import pytest

from tests.support.servers import ROOT

_FOLDERS = [os.environ["PATH"], f"{ROOT}/.tools/compose/bin", f"{ROOT}/.tools/caddy/usr/bin"]


def program(name: str) -> str:
    """Skips the test if the program is missing."""
    path = shutil.which(name, path=os.pathsep.join(_FOLDERS))
    return path or pytest.skip(f"{name} was not tested: install it, or use .ci/run.")
