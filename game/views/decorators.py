"""What surrounds every view: refusals in words, and the player's session."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django import db
from django.contrib import messages
from django.http import HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods
from django_htmx.http import HttpResponseClientRedirect

from ..background import Busy, one_wait
from ..encoding.parsing import BadInput
from ..players.limits import TooOften
from ..players.sessions import CutOff, GamesMissing, Session
from ..players.transactions import release_connection
from ..upgrade.browsers import expire_cookies, take_in
from . import errors
from .errors import Refusal, refuse
from .release import HEADER, release
from .requests import Request

P = ParamSpec("P")
View = Callable[Concatenate[Request, P], HttpResponse]
SessionView = Callable[Concatenate[Request, Session, P], HttpResponse]

LONGEST_ADDRESS = 2000

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def explains_errors(view: View[P]) -> View[P]:
    """Turn bad input and a busy server into pages that say so, and keep replies out of caches."""

    @wraps(view)
    def wrapper(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            _check_length(request)
            with one_wait(before_waiting=release_connection):
                response = errors.to_bare_address(request) or view(request, *args, **kwargs)
        except BadInput as error:
            typed = request.GET.get("seed", "")[:40]
            refusal = Refusal(_("That address will not play"), str(error), typed=typed)
            return refuse(request, 400, refusal)
        except TooOften as error:
            response = refuse(request, 429, Refusal(_("Not just now"), str(error)))
            response["Retry-After"] = error.seconds
            return response
        except Busy:
            return errors.busy(request)
        except db.Error as error:
            return errors.unavailable(request, error)
        # Back shows a form's answer from the browser's own copy, or else asks to send it again.
        answers_form = request.method == "POST" and not request.htmx
        response["Cache-Control"] = "private, max-age=0" if answers_form else "no-store"
        response["Vary"], response[HEADER] = "HX-Request", release()
        return response

    return wrapper


def with_session(view: SessionView[P]) -> View[P]:
    """Give the view the browser's session, once whatever an earlier release left is in it."""

    @wraps(view)
    def wrapper(request: Request, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        session = request.player_session
        try:
            take_in(request, session)
            response = view(request, session, *args, **kwargs)
        except CutOff:
            warning = _(
                "Your private link was replaced on another device, so this browser no longer has "
                "your games. Open the new link here to get them back."
            )
            response = _start_over(request, warning)
            expire_cookies(request, response, session, at_once=True)
        except GamesMissing:
            warning = _(
                "This site no longer has your games. It may have gone back to an earlier backup. "
                "If you downloaded them, you can add that file."
            )
            response = _start_over(request, warning)
        return response

    return explains_errors(wrapper)


def _start_over(request: Request, warning: str) -> HttpResponse:
    """The page that sent a form still shows the games that were, so the form is not acted on."""
    messages.warning(request, warning)
    if request.htmx:
        return HttpResponseClientRedirect(reverse("devices"))
    if request.method == "POST":
        return HttpResponseRedirect(reverse("devices"))
    return HttpResponseRedirect(request.get_full_path())


def _check_length(request: Request) -> None:
    if len(request.path) + len(request.META.get("QUERY_STRING", "")) > LONGEST_ADDRESS:
        message = _(
            "This address is too long: the limit is %(limit)d characters, "
            "and a deal or round number has at most ten digits."
        )
        raise BadInput(message % {"limit": LONGEST_ADDRESS})
