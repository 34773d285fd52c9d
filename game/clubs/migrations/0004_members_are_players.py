"""Members were known by the hash of a secret in their save. Each hash becomes a player.

Such a player has no key, and keeps the member's place until the secret comes back to claim it.
"""

from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def make_players(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    player, secret = (apps.get_model("stores", name) for name in ("Player", "ClubSecret"))
    member, removal = (apps.get_model("clubs", name) for name in ("Member", "Removal"))
    aliases = dict(apps.get_model("clubs", "Alias").objects.values_list("old", "player"))
    digests = {
        *member.objects.values_list("digest", flat=True),
        *set(removal.objects.values_list("digest", flat=True)).difference(aliases),
        *aliases.values(),
    }
    made = player.objects.bulk_create(player() for _ in digests)
    players = dict(zip(sorted(digests), made, strict=True))
    owners = {old: players[new] for old, new in aliases.items()} | players
    secret.objects.bulk_create(secret(digest=one, player=owner) for one, owner in owners.items())
    owner = secret.objects.filter(digest=models.OuterRef("digest")).values("player")
    for table in (member, removal):
        table.objects.update(player=models.Subquery(owner))
    apps.get_model("clubs", "ClubResult").objects.filter(allowance=0).update(has_handicap=False)
    # PostgreSQL refuses to alter a table while checks of its foreign keys are still deferred.
    schema_editor.connection.check_constraints()


def _player(null: bool = False, db_index: bool = True) -> "models.ForeignKey[object, object]":
    return models.ForeignKey(
        "stores.player", models.CASCADE, related_name="+", null=null, db_index=db_index
    )


class Migration(migrations.Migration):
    dependencies = [("clubs", "0003_fair_tables"), ("stores", "0003_players")]

    operations = [
        migrations.RemoveConstraint("member", "a_player_joins_once"),
        migrations.RenameField("member", "player", "digest"),
        migrations.RenameField("removal", "player", "digest"),
        migrations.AddField("member", "player", _player(null=True, db_index=False)),
        migrations.AddField("removal", "player", _player(null=True, db_index=False)),
        migrations.AddField("clubresult", "has_handicap", models.BooleanField(default=True)),
        # The clubs that exist have always had handicaps. New ones start without.
        migrations.AddField("club", "handicaps", models.BooleanField(default=True)),
        migrations.AlterField("club", "handicaps", models.BooleanField(default=False)),
        migrations.RemoveField("club", "active_on"),
        migrations.RunPython(make_players, migrations.RunPython.noop),
        migrations.RemoveField("member", "digest"),
        migrations.RemoveField("removal", "digest"),
        migrations.AlterField("member", "player", _player(db_index=False)),
        migrations.AlterField("removal", "player", _player()),
        migrations.AddConstraint(
            "member", models.UniqueConstraint(fields=("player", "club"), name="a_player_joins_once")
        ),
        migrations.DeleteModel("Alias"),
        migrations.DeleteModel("NetworkTally"),
        migrations.AddIndex(
            "clubresult",
            models.Index(
                fields=["club"], condition=models.Q(provisional=True), name="results_to_settle"
            ),
        ),
        migrations.CreateModel(
            "Win",
            [
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("member", models.ForeignKey("clubs.member", models.CASCADE)),
                ("first_day", models.DateField()),
                ("last_day", models.DateField()),
            ],
        ),
    ]
