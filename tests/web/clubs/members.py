"""Players in clubs, over Django's test client."""

from tests.support.client import tags
from tests.web.player import Player

from .support import TODAY, played


class Member(Player):
    def living_in(self, zone):
        self.client.cookies["golf_zone"] = zone
        return self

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
        return Member().use_link(self.private_link())

    def private_link(self):
        return self.open("/devices/").post("/devices/", keep="1").link("/me/")

    def use_link(self, link):
        return self.open(link).post(link)

    def scores(self, club):
        rows = tags(self.open(club).html, " data-member=")
        return {
            row["data-member"]: row.get("data-score") and int(row["data-score"]) for row in rows
        }

    def nets(self, club):
        rows = tags(self.open(club).html, " data-standing=")
        return [(row["data-standing"], row["data-net"]) for row in rows]

    @property
    def address(self):
        return self.response.request["PATH_INFO"]


def club_of_two(handicaps=False):
    ann, bob = Member(), Member()
    club = ann.found()
    if handicaps:
        ann.post(f"{club}settings/", handicaps="on")
    return club, ann, bob.join(club, "Bob")
