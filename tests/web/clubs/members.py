"""Players in clubs, over Django's test client."""

from game.clubs.courier import courier
from game.save.transfer import export_code
from tests.support.client import tags
from tests.web.player import Player

from .support import TODAY, played


class Member(Player):
    def found(self, name="The Smiths", nickname="Ann"):
        self.open("/clubs/").post("/clubs/", name=name, nickname=nickname)
        return self.address

    def join(self, club, nickname):
        return self.open(club).post(club, nickname=nickname)

    def play_daily(self, day=TODAY, plays=35):
        game = played(day, plays)
        self.open(f"/daily/{day}/").batch(game.moves)
        return game.position.score

    def in_another_browser(self):
        return Member().take(export_code(self.save))

    def take(self, code):
        return self.open("/transfer/").post("/transfer/", code=code, confirm="1")

    def scores(self, club):
        assert courier.wait(60)
        rows = tags(self.open(club).html, " data-member=")
        return {
            row["data-member"]: row.get("data-score") and int(row["data-score"]) for row in rows
        }

    @property
    def address(self):
        return self.response.request["PATH_INFO"]


def club_of_two():
    ann, bob = Member(), Member()
    club = ann.found()
    return club, ann, bob.join(club, "Bob")
