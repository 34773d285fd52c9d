from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("clubs", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Alias",
            fields=[
                ("old", models.CharField(max_length=64, primary_key=True, serialize=False)),
                ("player", models.CharField(db_index=True, max_length=64)),
            ],
        ),
        migrations.AddField(
            model_name="tally",
            name="kept",
            field=models.IntegerField(db_default=0, default=0),
        ),
    ]
