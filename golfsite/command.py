"""The golf-solitaire command."""

import argparse
import os
import re
import sys
from importlib import import_module
from importlib.metadata import version

from django.core.management import execute_from_command_line

from golfsite.environment import BadSetting

_OTHER_COMMANDS = """\
other commands:
  solve 1-100 --rule queen      print the best score of each deal, as CSV
  autoplay 1-100 --rule queen   follow the hint through each deal, as CSV
  check --deploy                check the settings for a public site
  help                          list all commands, Django's included

Settings come from GOLF_* environment variables: see docs/hosting.md."""


def main() -> None:
    # Another project's value may be left in the shell.
    os.environ["DJANGO_SETTINGS_MODULE"] = "golfsite.settings"
    try:
        if sys.argv[1:] and not sys.argv[1].startswith("-"):
            import_module("golfsite.settings")  # Django would show a bad value as a traceback.
            execute_from_command_line()
        else:
            _serve()
    except BadSetting as problem:
        sys.exit(str(problem))


def _serve() -> None:
    parser = argparse.ArgumentParser(
        prog="golf-solitaire",
        description="Serve Golf Solitaire.",
        epilog=_OTHER_COMMANDS,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument(
        "--bind",
        type=_address,
        default="127.0.0.1:8000",
        metavar="HOST:PORT",
        help="where to listen (default %(default)s); 0.0.0.0:8000 lets other devices in",
    )
    parser.add_argument("--version", action="version", version=version("golf-solitaire"))
    bind = parser.parse_args().bind
    # gunicorn cannot be imported on Windows, where the other commands still work.
    from golfsite.server import serve

    serve(bind)


def _address(text: str) -> str:
    port = re.fullmatch(r"(?:[\w.-]*|\[[\w:.%]+\]):([0-9]{1,5})", text)
    if not (port and int(port[1]) <= 65535) and not text.startswith("unix:"):
        raise argparse.ArgumentTypeError(f"expected HOST:PORT or unix:PATH, not {text!r}")
    return text
