"""Friendly refusals: a page, or for htmx a dialog over the page that asked."""

from django.conf import settings
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django_htmx.middleware import HtmxDetails


def refuse(
    request: HttpRequest, status: int, title: str, cause: str, **more: object
) -> HttpResponse:
    context = {"title": title, "cause": cause, **more}
    headers = {"Cache-Control": "no-store", "Vary": "HX-Request"}
    # Some errors come before the middleware that sets request.htmx.
    if HtmxDetails(request):
        headers |= {"HX-Retarget": "#overlay", "HX-Reswap": "innerHTML", "HX-Reselect": "dialog"}
        template = "game/dialogs/error.html"
    else:
        template = "game/error.html"
    return HttpResponse(render_to_string(template, context), status=status, headers=headers)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    cause = "The server could not read this request."
    if isinstance(exception, RequestDataTooBig):
        limit = (settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0) // 1024
        cause = f"That was too much to send: the limit is {limit} KB."
    elif isinstance(exception, DisallowedHost):
        cause = (
            "This site does not answer to that host name. Its host sets the names it answers to."
        )
    return refuse(request, 400, "That did not work", cause)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 403, "Not allowed", "The server would not do that.")


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refuse(request, 404, "Out of bounds", "There is no page at this address.")


def server_error(request: HttpRequest) -> HttpResponse:
    return refuse(request, 500, "Our mistake", "Something went wrong on the server.")


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    again = request.get_full_path()
    if not {settings.CSRF_COOKIE_NAME, settings.SESSION_COOKIE_NAME} & request.COOKIES.keys():
        cause = (
            "The game keeps your moves in a cookie, and this browser sent none. "
            "If cookies are blocked, allow them for this site. Then reload."
        )
        return refuse(request, 403, "Cookies are needed", cause, again=again)
    cause = "This page had gone out of date, so nothing was changed. Reload it to carry on."
    return refuse(request, 403, "Please reload", cause, again=again)
