"""Django's messages, which carry a sentence, or a table's reply, across a redirect."""

import json
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponseBase

_FOR_A_TABLE = messages.INFO + 1


class Storage(CookieStorage):
    """Its cookie has a name and a path like the site's others."""

    cookie_name = f"{settings.COOKIE_PREFIX}_messages"

    def update(self, response: HttpResponseBase) -> Any:
        # Django would delete the cookie at every page, and with it another tab's new message.
        if not self.added_new and self.cookie_name not in self.request.COOKIES:
            return []
        unstored = super().update(response)
        if self.cookie_name in response.cookies:
            response.cookies[self.cookie_name]["path"] = settings.SESSION_COOKIE_PATH
        return unstored


def tell_table(request: HttpRequest, address: str, **facts: object) -> None:
    """Only the table at this address will be told."""
    messages.add_message(request, _FOR_A_TABLE, json.dumps([address, facts]))


def told_to_table(request: HttpRequest, address: str) -> dict[str, Any]:
    told = (json.loads(text) for text in texts(request, _FOR_A_TABLE))
    return next((facts for at, facts in reversed(list(told)) if at == address), {})


def texts(request: HttpRequest, level: int) -> list[str]:
    """A message that came twice is shown once."""
    sent = messages.get_messages(request)
    return list(dict.fromkeys(str(message) for message in sent if message.level == level))
