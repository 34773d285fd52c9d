"""Why a club did not do as it was asked. Nothing was changed, and the message is for the player."""


class Declined(Exception):
    pass


class NicknameTaken(Declined):
    pass


class NotAllowed(Exception):
    """The member's role is not enough for this."""


class NotAMember(Exception):
    """The player is not in the club, which may be gone."""


class NoSuchClub(LookupError):
    """The key is mistyped, its invitation was replaced, or the club is gone."""


class NoSuchComeback(LookupError):
    """The one-time link is mistyped, used or too old."""
