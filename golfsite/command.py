"""The golf-solitaire command."""

import argparse
import os
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "golfsite.settings"
    if sys.argv[1:] and not sys.argv[1].startswith("-"):
        execute_from_command_line()
        return
    from golfsite.server import Server

    parser = argparse.ArgumentParser()
    parser.add_argument("--bind", default="127.0.0.1:8000")
    Server(parser.parse_args().bind).run()
