from django.apps import AppConfig


class PlayersConfig(AppConfig):
    name = "game.players"
    # Released databases record their migrations under this label, and `dumpdata` takes it.
    label = "stores"
