"""What the site adds to Django's own middleware."""

import threading
from collections.abc import Callable

from django.conf import settings
from django.core.exceptions import BadRequest, RequestDataTooBig
from django.http import HttpRequest, HttpResponse, QueryDict, UnreadablePostError

from game.views.devices.transfer import too_large

Handler = Callable[[HttpRequest], HttpResponse]

UNREADABLE_TYPE = "application/x-unreadable"
POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
    "object-src 'none'"
)
UPLOAD_PATH = "/transfer/"
_large_bodies = threading.Semaphore(4)
"""Each is in memory for as long as its request lasts, so any more wait their turn unread."""


def health_check(get_response: Handler) -> Handler:
    """Answer ahead of the host check and the HTTPS redirect: probes ask by bare IP address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info != "/healthz":
            return get_response(request)
        headers = {"Cache-Control": "no-store", "Content-Length": "2"}
        return HttpResponse("ok", content_type="text/plain", headers=headers)

    return middleware


def content_security_policy(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response["Content-Security-Policy"] = POLICY
        return response

    return middleware


def readable_body(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        # Django would decode the address, too, with whatever the sender calls a charset.
        charset = (request.encoding or "utf-8").lower()
        if request.content_type == UNREADABLE_TYPE or charset != "utf-8":
            request.encoding = "utf-8"
            raise BadRequest("The body is not a form in UTF-8.")
        length = request.META.get("CONTENT_LENGTH") or ""
        if not length.isdecimal() or int(length) <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            return with_form(request)
        # What is too large is refused unread. Django's own limit leaves out uploaded files.
        if (request.path_info, request.content_type) != (UPLOAD_PATH, "multipart/form-data"):
            raise RequestDataTooBig("Request body exceeded settings.DATA_UPLOAD_MAX_MEMORY_SIZE.")
        if int(length) > settings.FILE_UPLOAD_MAX_MEMORY_SIZE:
            return too_large(request)  # type: ignore[arg-type]
        with _large_bodies:
            return with_form(request)

    def with_form(request: HttpRequest) -> HttpResponse:
        try:
            request.POST  # noqa: B018 (parses the body)
        except (LookupError, TypeError, ValueError, UnreadablePostError) as problem:
            request.POST = QueryDict()
            raise BadRequest("The form cannot be read.") from problem
        return get_response(request)

    return middleware
