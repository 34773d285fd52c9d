from typing import Any

from django.apps import AppConfig
from django.core import checks
from django.db import connection


class ClubsConfig(AppConfig):
    name = "game.clubs"
    default_auto_field = "django.db.models.BigAutoField"


@checks.register(deploy=True)
def several_hosts_need_postgresql(**_: Any) -> list[checks.CheckMessage]:
    """It only informs, because one host cannot tell whether there are others."""
    if connection.vendor != "sqlite":
        return []
    return [
        checks.Info(
            "Games and clubs are in a SQLite file, which is right for one host.",
            hint="Several hosts need PostgreSQL in GOLF_DATABASE_URL.",
            id="clubs.I001",
        )
    ]
