"""The page that stands in for any other when there is no connection, and its service worker."""

import json
import re
from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path, reverse
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe



def _offline_page() -> str:
    """It is kept for long, so it holds nothing of the player's. It can show any layout."""
    return render_to_string("game/offline.html", {"relative": True})


@require_safe
@cache_control(no_cache=True)
def offline(request: HttpRequest) -> HttpResponse:
    return HttpResponse(_offline_page())


@require_safe
@cache_control(no_cache=True)
def worker(request: HttpRequest) -> HttpResponse:
    """A worker looks after its own folder only, so it cannot be among the static files.

    Browsers install it afresh when its text changes, which is why that holds the page's digest.
    """
    page = _offline_page()
    files = re.findall(rf'(?:href|src)="({re.escape(settings.STATIC_URL)}[^"]+)"', page)
    kept = {
        "page": reverse("offline"),
        "digest": sha256(page.encode()).hexdigest(),
        "files": sorted(set(files)),
    }
    source = json.dumps(static("game/js/worker.js"))
    script = f"self.offline = {json.dumps(kept)};\nimportScripts({source});\n"
    return HttpResponse(script, content_type="text/javascript")


urlpatterns = [
    path("offline/", offline, name="offline"),
    path("worker.js", worker, name="worker"),
]
