"""The Rules page, the settings, and what an installed app needs."""

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from ..engine.layouts import DOUBLE_GOLF
from ..engine.rules import Rules
from ..play import actions, fresh, links, shelf
from ..presenters import words
from ..presenters.table.keys import keys
from ..save.model import Save
from .decorators import explains_errors, get_or_post, with_save
from .forms import SettingsForm
from .language import switch_language
from .responses import go, page


@require_safe
@explains_errors
def rules(request: HttpRequest) -> HttpResponse:
    return page(request, "rules", double_par=words.signed(DOUBLE_GOLF.par), keys=keys(Rules()))


@get_or_post
@with_save
def settings(request: HttpRequest, save: Save) -> HttpResponse:
    before = save.settings
    form = SettingsForm(request.POST) if request.method == "POST" else SettingsForm.showing(before)
    if form.is_valid():
        fresh.choose_settings(save, form.chosen(before))
        switch_language(request, save.settings.language)
        return go(request, links.path("settings"), notice=_("Settings saved."))
    rounds = [
        (words.progress(match), words.king_rule_name(match.rules.king))
        for match in shelf.under_way(save)
        if match.kind.has_card and not match.rules.relative
    ]
    return page(
        request,
        "settings",
        status=400 if form.errors else 200,
        form=form,
        rounds=rounds,
        chosen=before,
    )


@get_or_post
@with_save
def relaxed(request: HttpRequest, save: Save) -> HttpResponse:
    if request.method != "POST":
        return page(request, "relaxed", is_on=bool(save.settings.before_relaxed))
    before = save.settings
    fresh.choose_settings(save, before.as_before() if "off" in request.POST else before.relaxed())
    key = fresh.own_or_fresh(save, save.settings.kind, save.settings.rules)
    actions.deal(save, key)
    return go(request, links.address(key))


@require_safe
def manifest(request: HttpRequest) -> HttpResponse:
    icons = [
        {"src": static("game/icon.svg"), "sizes": "any", "type": "image/svg+xml"},
        {"src": static("game/icon-192.png"), "sizes": "192x192", "type": "image/png"},
        {"src": static("game/icon-512.png"), "sizes": "512x512", "type": "image/png"},
    ]
    return JsonResponse(
        {
            "name": _("Golf Solitaire"),
            "short_name": _("Golf"),
            "description": _("Nine-hole rounds, a daily deal and a coach. No account needed."),
            "lang": translation.get_language(),
            "start_url": links.path("home"),
            "display": "standalone",
            "background_color": "#17503a",
            "theme_color": "#113d2c",
            "icons": icons,
        },
        content_type="application/manifest+json",
    )


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return HttpResponseRedirect(static("game/icon-192.png"))
