"""Moving a save to another browser, and starting again."""

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.utils.translation import gettext as _

from ..clubs import moving, sending
from ..encoding.parsing import BadInput
from ..play import links
from ..presenters.devices.contents import Replacement, SaveQuestion, Transfer, contents
from ..save.model import Save
from ..save.store import store_of
from ..save.transfer import LONGEST_CODE, export_code, import_code
from .decorators import get_or_post, with_save
from .devices import link_in
from .language import switch_language
from .merging import merge_or_ask
from .responses import go, page


@get_or_post
@with_save
def transfer(request: HttpRequest, save: Save) -> HttpResponse:
    if request.method != "POST":
        return page(request, "devices/transfer", Transfer(export_code(save)))
    code = request.POST.get("code", "")
    try:
        arriving = import_code(code)
    except BadInput as error:
        if link := link_in(code):
            return go(request, link)
        view = Transfer(export_code(save), str(error), code[:LONGEST_CODE])
        return page(request, "devices/transfer", view, status=400)
    if "merge" in request.POST:
        return merge_or_ask(request, save, arriving) or _merged(request, save, arriving)
    if not _confirmed(request, save):
        question = _question(request, save)._replace(
            arriving=contents(arriving),
            code=code,
            brings_clubs=sending.is_member(arriving),
            loses_clubs=moving.would_lose_clubs(save, arriving),
        )
        return page(request, "devices/import", question)
    moving.take_over(save, arriving)
    switch_language(request, save.settings.language)
    notice = _("Your games, records and settings have moved in.")
    return go(request, links.path("stats"), notice=notice)


def _merged(request: HttpRequest, save: Save, arriving: Save) -> HttpResponse:
    save.settings = arriving.settings._replace(kind_chosen_at=0)
    switch_language(request, save.settings.language)
    notice = _("The code’s games and records have been added to this browser’s.")
    return go(request, links.path("stats"), notice=notice)


@get_or_post
@with_save
def reset(request: HttpRequest, save: Save) -> HttpResponse:
    if not _confirmed(request, save):
        return page(request, "devices/reset", _question(request, save))
    moving.erase(save, leave_clubs=request.POST.get("clubs") == "leave")
    return go(request, links.path("stats"), notice=_("Your games and records have been erased."))


@get_or_post
@with_save
def discard(request: HttpRequest, save: Save) -> HttpResponse:
    """Ask about the parts that cannot be read. `with_save` acts on the answer."""
    save.check()
    if not save.unreadable:
        return go(request, links.path("stats"))
    pending = [("csrfmiddlewaretoken", get_token(request))]
    return page(request, "replace", Replacement(links.path("discard"), pending))


def _confirmed(request: HttpRequest, save: Save) -> bool:
    """A yes covers only what the question listed."""
    form = request.POST
    return "confirm" in form and form.get("seen", save.fingerprint) == save.fingerprint


def _question(request: HttpRequest, save: Save) -> SaveQuestion:
    changed = "confirm" in request.POST
    kept = bool(store_of(request).private_key)
    return SaveQuestion(contents(save), save.fingerprint, changed, sending.is_member(save), kept)
