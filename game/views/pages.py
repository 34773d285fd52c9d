"""The Rules page, the settings, and what an installed app needs."""

from typing import Any

from django import db
from django.http import HttpResponse, HttpResponseRedirect, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe
from django_htmx.http import trigger_client_event

from ..engine.layouts import DOUBLE_GOLF, GOLF
from ..engine.rules import RELATIVES, Rules
from ..play import links
from ..play.kinds import SINGLE
from ..players import matches, outages
from ..players.sessions import Session
from ..presenters import words
from ..presenters.frame import MASTHEADS, looks
from ..presenters.table.keys import keys
from .decorators import explains_errors, get_or_post, with_session
from .forms import SettingsForm
from .language import switch_language
from .requests import Request
from .responses import go, page


@require_safe
@explains_errors
def rules(request: Request) -> HttpResponse:
    # The player only gives the page its looks and King rule, so it opens with no database.
    try:
        if not outages.has_just_failed():
            request.player_session.peek()
    except db.Error as error:
        outages.report(error)
    player = request.player_session.opened
    context = rules_context(player.settings.rules if player else Rules())
    return page(request, "rules", game=request.GET.get("game"), **context)


def rules_context(chosen: Rules) -> dict[str, Any]:
    return {
        "aim": words.aim(GOLF.par),
        "king": words.king_rule_meaning(chosen.king),
        "double_par": words.signed(DOUBLE_GOLF.par),
        "keys": keys(Rules()),
    }


@get_or_post
@with_session
def settings(request: Request, session: Session) -> HttpResponse:
    before = session.player.settings
    form = SettingsForm(request.POST) if request.method == "POST" else SettingsForm.showing(before)
    if form.is_valid():
        with session.change() as player:
            matches.choose_settings(player, form.chosen(player.settings))
        now = player.settings
        if request.htmx and now.language == before.language:
            frame = {"looks": looks(now), "colour": MASTHEADS[now.table]}
            saved = render_to_string("game/settings.html#saved", {"form": form})
            return trigger_client_event(HttpResponse(saved), "looks", frame)
        switch_language(request, now.language)
        return go(request, links.path("settings"), notice=_("Settings saved."))
    return page(request, "settings", status=400 if form.errors else 200, form=form, chosen=before)


@get_or_post
@with_session
def relaxed(request: Request, session: Session) -> HttpResponse:
    if request.method != "POST":
        return page(request, "relaxed", is_on=bool(session.player.settings.before_relaxed))
    with session.change() as player:
        now = player.settings
        matches.choose_settings(player, now.as_before() if "off" in request.POST else now.relaxed())
    rules = RELATIVES.get(request.GET.get("game", ""), player.settings.rules)
    key = matches.own_or_fresh(player, None if "off" in request.POST else SINGLE, rules)
    with session.change() as player:
        matches.deal(player, key)
    return go(request, links.address(key))


@require_safe
def manifest(request: Request) -> HttpResponse:
    icons = [
        {"src": static("game/icon.svg"), "sizes": "any", "type": "image/svg+xml"},
        {"src": static("game/icon-192.png"), "sizes": "192x192", "type": "image/png"},
        {"src": static("game/icon-512.png"), "sizes": "512x512", "type": "image/png"},
        {
            "src": static("game/icon-maskable.png"),
            "sizes": "512x512",
            "type": "image/png",
            "purpose": "maskable",
        },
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
            "shortcuts": [
                {"name": _("Today’s deal"), "url": links.path("daily")},
                {"name": _("Round"), "url": links.path("own-round")},
            ],
        },
        content_type="application/manifest+json",
    )


@require_safe
def favicon(request: Request) -> HttpResponse:
    return HttpResponseRedirect(static("game/icon-192.png"))
