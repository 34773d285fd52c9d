"""Releases 1 and 2 had saves in Django's session table, under keys that were not hashed."""

import base64
import json
import zlib
from hashlib import sha256
from typing import Any

from django.db import migrations, models
from django.db.migrations.state import ModelState, ProjectState

_BATCH = 500


def move_sessions(apps: Any, schema_editor: Any) -> None:
    if "django_session" not in schema_editor.connection.introspection.table_names():
        return
    row_model, key_model = apps.get_model("stores.SaveRow"), apps.get_model("stores.SaveKey")
    sessions, last = _session_model().objects.order_by("pk"), ""
    while batch := list(sessions.filter(pk__gt=last)[:_BATCH]):
        last = batch[-1].pk
        saves = [session for session in batch if _is_a_save(session.session_data)]
        rows = row_model.objects.bulk_create(
            row_model(data=save.session_data, expires_at=save.expire_date) for save in saves
        )
        key_model.objects.bulk_create(
            key_model(digest=sha256(save.pk.encode()).hexdigest(), row=row)
            for save, row in zip(saves, rows, strict=True)
        )
        sessions.filter(pk__in=[save.pk for save in saves]).delete()


def _session_model() -> Any:
    """The sessions app is no longer installed."""
    fields: list[tuple[str, Any]] = [
        ("session_key", models.CharField(primary_key=True, max_length=40)),
        ("session_data", models.TextField()),
        ("expire_date", models.DateTimeField()),
    ]
    state = ProjectState()
    state.add_model(ModelState("sessions", "Session", fields, {"db_table": "django_session"}))
    return state.apps.get_model("sessions.Session")


def _is_a_save(data: str) -> bool:
    """Another project may share the table. The secret key may be wrong today, so it is not used."""
    if data.startswith("{"):
        return True
    try:
        payload = base64.urlsafe_b64decode(data.partition(":")[0].removeprefix(".") + "===")
        return "save" in json.loads(zlib.decompress(payload) if data[0] == "." else payload)
    except (ValueError, zlib.error):
        return False


class Migration(migrations.Migration):
    dependencies = [("stores", "0001_initial")]
    operations = [migrations.RunPython(move_sessions)]
