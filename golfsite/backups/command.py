"""The command line of `backup` and `restore`."""

import argparse
import sys
from pathlib import Path

from golfsite import environment
from golfsite.backups.archive import BackupFault
from golfsite.backups.backup import back_up
from golfsite.backups.restore import restore

_COMMANDS = {
    "backup": (back_up, "Write the secret key and the SQLite databases to one file."),
    "restore": (restore, "Put a backup back. The server must be stopped."),
}


def main() -> None:
    name, *arguments = sys.argv[1:]
    command, description = _COMMANDS[name]
    parser = argparse.ArgumentParser(
        prog=f"golf-solitaire {name}",
        description=description,
        epilog="Run it with the same GOLF_* variables as the server.",
    )
    parser.add_argument("file", type=Path, metavar="FILE")
    file = parser.parse_args(arguments).file
    try:
        command(environment.read(), file)
    except BackupFault as fault:
        sys.exit(f"{fault} Nothing was changed.")
    except (OSError, environment.BadSetting) as problem:
        sys.exit(f"The {name} failed: {problem}. Nothing was changed.")
