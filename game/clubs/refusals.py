"""Why a club did not do as it was asked. Nothing was changed, and the message is for the player."""


class Declined(Exception):
    pass


class NicknameTaken(Declined):
    pass


class NotAllowed(Exception):
    """Only a member, or only someone who runs the club, may do this."""


class NoSuchClub(LookupError):
    """The key is mistyped, its invitation was replaced, or the club is gone."""


class NoSuchComeback(LookupError):
    """The one-time link is mistyped, used or too old."""
