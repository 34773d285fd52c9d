"""What surrounds every view: refusals in words, and the save opened before and written after."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from ..background import Busy, one_wait
from ..clubs.courier import courier
from ..clubs.sending import follow_up
from ..encoding.parsing import BadInput
from ..presenters.devices.contents import Replacement
from ..save.model import Save
from ..save.packed import WouldReplace
from ..save.parts import FromNewerRelease
from ..save.store import Stale, Unavailable, store_of
from . import errors
from .errors import Refusal, refuse
from .responses import is_htmx, posted_fields, set_own_cookie

P = ParamSpec("P")
View = Callable[Concatenate[HttpRequest, P], HttpResponse]

LONGEST_ADDRESS = 2000
_ATTEMPTS = 4

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def explains_errors(view: View[P]) -> View[P]:
    """Turn bad input and a busy server into pages that say so, and keep replies out of caches."""

    @wraps(view)
    def wrapper(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            _check_length(request)
            with one_wait():
                response = errors.to_bare_address(request) or view(request, *args, **kwargs)
        except BadInput as error:
            typed = request.GET.get("seed", "")[:40]
            refusal = Refusal(_("That address will not play"), str(error), typed=typed)
            return refuse(request, 400, refusal)
        except Busy:
            return errors.busy(request)
        except Unavailable:
            return errors.unavailable(request)
        # Back shows a form's answer from the browser's own copy, or else asks to send it again.
        answers_form = request.method == "POST" and not is_htmx(request)
        response["Cache-Control"] = "private, max-age=0" if answers_form else "no-store"
        response["Vary"] = "HX-Request"
        return response

    return wrapper


def with_save(view: Callable[Concatenate[HttpRequest, Save, P], HttpResponse]) -> View[P]:
    """Whatever the view changes in the save is written. If another tab was first, it runs again."""

    @wraps(view)
    def wrapper(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        for _attempt in range(_ATTEMPTS):
            try:
                save = _open(request)
                response = view(request, save, *args, **kwargs)
                entries = follow_up(save)
                _write(request, save, response)
            except Stale:
                continue
            except WouldReplace:
                return _ask_before_replacing(request)
            except FromNewerRelease:
                return _refuse_newer_save(request)
            # Only now: a finish whose write was refused never happened.
            for entry in entries:
                courier.send(entry)
            return response
        raise Unavailable

    return explains_errors(wrapper)


def _check_length(request: HttpRequest) -> None:
    if len(request.path) + len(request.META.get("QUERY_STRING", "")) > LONGEST_ADDRESS:
        message = _(
            "This address is too long: the limit is %(limit)d characters, "
            "and a deal or round number has at most ten digits."
        )
        raise BadInput(message % {"limit": LONGEST_ADDRESS})


def _open(request: HttpRequest) -> Save:
    save = Save(store_of(request).read())
    if "replace" in request.POST:
        save.discard_unreadable()
    request.save = save  # type: ignore[attr-defined]
    return save


def _write(request: HttpRequest, save: Save, response: HttpResponse) -> None:
    changes = save.changes(only_aside=request.method != "POST")
    if changes.texts:
        store_of(request).write(changes.texts, quick=not changes.aside)
    _tell_language(request, save, response)


def _tell_language(request: HttpRequest, save: Save, response: HttpResponse) -> None:
    """Django reads the chosen language from a cookie of its own, which follows the save."""
    name, language = settings.LANGUAGE_COOKIE_NAME, save.settings.language
    if request.COOKIES.get(name, "") != language and not save.unreadable:
        set_own_cookie(response, name, language, settings.SESSION_COOKIE_AGE if language else 0)


def _ask_before_replacing(request: HttpRequest) -> HttpResponse:
    question = Replacement(request.get_full_path(), posted_fields(request))
    return errors.over_the_page(request, 409, "replace", {"view": question})


def _refuse_newer_save(request: HttpRequest) -> HttpResponse:
    cause = _(
        "Your games were saved by a newer release than this site now runs. "
        "They have been left untouched, and will open once the site is updated."
    )
    return refuse(request, 409, Refusal(_("Your save is from a newer release"), cause))
