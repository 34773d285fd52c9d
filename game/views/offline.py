"""What a browser keeps so that it can play with no connection, and the worker that keeps it."""

import json
import re
from functools import cache
from hashlib import sha256

from django.conf import settings
from django.http import Http404, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path, reverse
from django.utils import translation
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from ..encoding.parsing import parse_rules
from ..engine.rules import BLACK_HOLE, Rules
from ..play.clearable import clearable_numbers
from ..play.kinds import ROUND, SINGLE
from ..play.settings import BACKS, TABLES
from ..players.matches import numbers_played
from ..players.sessions import Session
from ..presenters.table.page import blank_table
from ..presenters.table.rulebook import rulebook
from .decorators import with_session
from .pages import rules_context
from .release import HEADER, release
from .requests import Request

_YEAR = 365 * 24 * 60 * 60


def _stand_in(name: str, **context: object) -> str:
    """It is kept for long, and so holds nothing of the player's."""
    return render_to_string(f"game/{name}.html", context | {"release": release(), "stands_in": 1})


def _table_page() -> str:
    return _stand_in("offline", view=blank_table())


def _rules_page() -> str:
    return _stand_in("rules", section="rules", **rules_context(Rules()))


@cache
def _rulebook_source(language: str) -> str:
    with translation.override(language):
        book = json.dumps(rulebook() | {"release": release()}, ensure_ascii=False)
    return f"self.rulebook = {book};\n"


@require_safe
@cache_control(no_cache=True)
def offline(request: Request) -> HttpResponse:
    return HttpResponse(_table_page(), headers={HEADER: release()})


@require_safe
@cache_control(no_cache=True)
def offline_rules(request: Request) -> HttpResponse:
    return HttpResponse(_rules_page(), headers={HEADER: release()})


@require_safe
@cache_control(max_age=_YEAR, immutable=True)
def rulebook_script(request: Request, language: str, digest: str) -> HttpResponse:
    if digest != release() or language not in dict(settings.LANGUAGES):
        raise Http404
    return HttpResponse(_rulebook_source(language), content_type="text/javascript; charset=utf-8")


@require_safe
@with_session
def clearable(request: Request, session: Session) -> HttpResponse:
    rules = parse_rules(request.GET, Rules())
    kind = ROUND if request.GET.get("kind") == ROUND.name else SINGLE
    if not rules.layout.solvable or (kind.has_card and rules != BLACK_HOLE):
        raise Http404
    played = numbers_played(session.player, kind, rules)
    return JsonResponse({"numbers": clearable_numbers(kind, rules, played)})


@require_safe
@cache_control(no_cache=True)
def worker(request: Request) -> HttpResponse:
    """A worker looks after its own folder only, so it cannot be among the static files.

    Browsers install it afresh when its text changes, which is why that holds the pages' digest.
    """
    markup = _table_page() + _rules_page()
    kept = {
        "table": reverse("offline"),
        "rules": reverse("offline-rules"),
        "digest": sha256(markup.encode()).hexdigest(),
        "files": sorted(set(re.findall(r'(?:href|src)="([^"]+\.(?:css|js|svg))"', markup))),
        "looks": [static(f"game/looks/{name}.svg") for name in (*TABLES, *BACKS)],
    }
    source = json.dumps(static("game/js/worker.js"))
    script = f"self.offline = {json.dumps(kept)};\nimportScripts({source});\n"
    return HttpResponse(script, content_type="text/javascript")


urlpatterns = [
    path("offline/", offline, name="offline"),
    path("offline/rules/", offline_rules, name="offline-rules"),
    path("rulebook.<slug:language>.<slug:digest>.js", rulebook_script, name="rulebook"),
    path("clearable/", clearable),
    path("worker.js", worker, name="worker"),
]
