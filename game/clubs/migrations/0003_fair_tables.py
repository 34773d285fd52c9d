"""Averages are worked out from the results, and nicknames compared under the club's lock.

Every member counts as seen on the day of the upgrade, since nobody's visits were noted before.
"""

from django.db import migrations, models

import game.players.models


def _id() -> "models.BigAutoField[int, int]":
    return models.BigAutoField(
        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
    )


class Migration(migrations.Migration):
    dependencies = [("clubs", "0002_merging_and_keeping")]

    operations = [
        migrations.AlterModelTable("result", "clubs_result"),
        migrations.RenameModel("Result", "ClubResult"),
        migrations.AlterModelTable("tally", "clubs_tally"),
        migrations.RenameModel("Tally", "NetworkTally"),
        migrations.DeleteModel("Month"),
        migrations.RemoveField("club", "revision"),
        migrations.RemoveConstraint("member", "nicknames_differ"),
        migrations.RemoveField("member", "folded"),
        migrations.AlterField("member", "club", models.ForeignKey("clubs.club", models.CASCADE)),
        migrations.AddField(
            "member", "seen_on", models.DateField(default=game.players.models.server_day)
        ),
        migrations.RemoveIndex("clubresult", "results_by_day"),
        migrations.AddField("clubresult", "provisional", models.BooleanField(default=False)),
        migrations.AddIndex(
            "clubresult",
            models.Index(
                fields=["club", "day", "member", "score", "allowance", "assisted", "provisional"],
                name="results_by_day",
            ),
        ),
        migrations.CreateModel(
            "Removal",
            [
                ("id", _id()),
                ("club", models.ForeignKey("clubs.club", models.CASCADE)),
                ("player", models.CharField(db_index=True, max_length=64)),
                ("made_on", models.DateField(default=game.players.models.server_day)),
            ],
        ),
        migrations.CreateModel(
            "Comeback",
            [
                ("id", _id()),
                ("digest", models.CharField(max_length=64, unique=True)),
                ("member", models.ForeignKey("clubs.member", models.CASCADE)),
                ("maker", models.ForeignKey("clubs.member", models.CASCADE, related_name="+")),
                ("made_on", models.DateField(default=game.players.models.server_day)),
                ("used", models.BooleanField(default=False)),
            ],
        ),
    ]
