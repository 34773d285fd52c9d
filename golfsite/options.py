"""The command line of the server."""

import argparse
import re
from importlib.metadata import version

_OTHER_COMMANDS = """\
other commands:
  solve 1-100 --rule queen      print the best score of each deal, as CSV
  autoplay 1-100 --rule queen   follow the hint through each deal, as CSV
  review 5 MOVES                print what each move of a deal cost, as CSV
  backup FILE                   write the secret key and the database to one file
  restore FILE                  put a backup or a snapshot back, with the server stopped
  prune --idle-days 400         count idle players and clubs; with --yes, delete them
  check --deploy                check the settings for a public site
  help COMMAND                  explain one command
  help --commands               list Django's commands

Settings come from GOLF_* environment variables: see docs/hosting.md."""


def address_to_serve() -> str:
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
    return str(parser.parse_args().bind)


def _address(text: str) -> str:
    port = re.fullmatch(r"(?:[\w.-]*|\[[\w:.%]+\]):([0-9]{1,5})", text)
    if not (port and int(port[1]) <= 65535) and not text.startswith("unix:"):
        raise argparse.ArgumentTypeError(f"expected HOST:PORT or unix:PATH, not {text!r}")
    return text
