"""Search engines get the front page and the rules, and none of the endless deals and reviews."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.urls import get_script_prefix, path
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_safe

from ..play import links
from .requests import public_origin

_PRIVATE = ["clubs/back/", "me/"]
_NOT_FOR_SEARCH = [
    "?seed=",
    "?game=",
    "*beat=",
    "*line=",
    "*resume=",
    "best/",
    "calendar/",
    "clearable/",
    "clubs/",
    "daily/",
    "deal/",
    "devices/",
    "export/",
    "games/",
    "history",
    "practice/",
    "reset/",
    "review/",
    "rival/",
    "settings/",
    "stats/",
    "transfer/",
]
# These fetch only the link that someone has pasted into a chat, to show its preview.
_PREVIEWERS = [
    "Discordbot",
    "facebookexternalhit",
    "LinkedInBot",
    "Slackbot",
    "TelegramBot",
    "Twitterbot",
    "WhatsApp",
]


@require_safe
@cache_control(max_age=24 * 60 * 60)
def robots(request: HttpRequest) -> HttpResponse:
    groups = [_group(_PREVIEWERS, _PRIVATE), _group(["*"], _PRIVATE + _NOT_FOR_SEARCH)]
    return HttpResponse("\n".join(groups), content_type="text/plain; charset=utf-8")


def _group(agents: list[str], starts: list[str]) -> str:
    lines = [f"User-agent: {agent}\n" for agent in agents]
    return "".join(lines + [f"Disallow: {get_script_prefix()}{start}\n" for start in starts])


def indexing(
    get_response: Callable[[HttpRequest], HttpResponse],
) -> Callable[[HttpRequest], HttpResponse]:
    """Middleware, for crawlers that come by a link and for sites whose robots.txt is another's."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        page = request.resolver_match.url_name if request.resolver_match else None
        if page == "round" and request.GET.keys() <= {"rule"}:
            # The front page leads a newcomer to a fresh round. As a <link>, this would also be
            # the address that a phone's own Share button sends.
            response["Link"] = f'<{public_origin(request)}{links.path("home")}>; rel="canonical"'
        elif page not in {"home", "rules"} or request.GET:
            response.headers.setdefault("X-Robots-Tag", "noindex, nofollow")
        if request.path_info.startswith("/me/"):
            # Under no-referrer, browsers would not name the origin of this page's own form.
            response["Referrer-Policy"] = "strict-origin"
        return response

    return middleware


urlpatterns = [path("robots.txt", robots)]
