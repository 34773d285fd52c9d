"""The default store: the save is the cookie."""

from django.contrib.sessions.backends import signed_cookies


class SessionStore(signed_cookies.SessionStore):
    def create(self) -> None:
        """Do nothing. Django calls this to replace a cookie whose signature is wrong."""
