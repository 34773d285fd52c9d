"""The golf-solitaire command. Imports come late, once Ctrl+C and BLAS have been seen to."""

import os
import signal
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module
from importlib.util import find_spec

INTERRUPTED = 128 + signal.SIGINT


def main() -> None:
    # Another project's value may be left in the shell.
    os.environ["DJANGO_SETTINGS_MODULE"] = "golfsite.settings"
    if sys.argv[1:2] == ["help"] and "--commands" not in sys.argv:
        # Django's own help knows only its own commands.
        sys.argv[1:] = [*sys.argv[2:], "--help"]
    name = sys.argv[1] if sys.argv[1:] else "-"
    _run(_server if name.startswith("-") else _management)


def manage() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "golfsite.settings")
    _run(_management)


def _run(load: Callable[[], Callable[[], None]]) -> None:
    # Raised inside an import, KeyboardInterrupt can be swallowed or come out as another error.
    usual = signal.signal(signal.SIGINT, lambda *_: os._exit(INTERRUPTED))
    from game.background import ONE_THREAD
    from golfsite.environment import BadSetting

    os.environ.update(ONE_THREAD | os.environ)
    try:
        command = load()
        signal.signal(signal.SIGINT, usual)
        command()
    except BadSetting as problem:
        sys.exit(str(problem))
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)


def _server() -> Callable[[], None]:
    from golfsite.options import address_to_serve

    bind = address_to_serve()
    # Loaded before any fork: a bad setting stops the start, and a new worker is ready at once.
    from golfsite.wsgi import application

    import_module("golfsite.urls")
    if sys.platform == "win32":
        from golfsite.windows import serve
    else:
        from golfsite.server import serve
    return partial(serve, application, bind)


def _management() -> Callable[[], None]:
    import django
    from django.conf import settings
    from django.core.management import execute_from_command_line

    name = "".join(sys.argv[1:2])
    if name in {"backup", "restore"}:
        from golfsite.backups.command import main

        return main
    if name == "prune":
        django.setup()
        from golfsite import pruning

        return pruning.main
    if name.isidentifier() and find_spec(module := f"game.management.commands.{name}"):
        # The game's own commands only play cards: they need no key, data folder or database.
        settings.configure(INSTALLED_APPS=["game"], USE_I18N=False)
        django.setup()
        import_module(module)
    else:
        # Django would show a bad value as a traceback.
        import_module(os.environ["DJANGO_SETTINGS_MODULE"])
    return execute_from_command_line
