"""What any page may have to say about where the player's save lives."""

from django import template
from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

from ..presenters.devices.offers import KeepOffer, keep_offer
from ..save.store import store_of
from ..views.responses import visit_of

register = template.Library()


@register.simple_tag(takes_context=True)
def offer_to_keep(context: template.Context, occasion: str) -> KeepOffer | None:
    """The club's offer is for the club's own page."""
    request = _request_with_save(context)
    if not (request and settings.KEEPING) or store_of(request).private_key:
        return None
    if occasion == "club" and getattr(request.resolver_match, "url_name", "") != "club":
        return None
    return keep_offer(occasion, request.save, visit_of(request))  # type: ignore[attr-defined]


@register.simple_tag(takes_context=True)
def was_cut_off(context: template.Context) -> bool:
    request = _request_with_save(context)
    return bool(request and store_of(request).lost_key)


@register.simple_tag(takes_context=True)
def dismiss_address(context: template.RequestContext) -> str:
    """Where to post a dismissal, which leads back to this page."""
    return reverse("devices", query={"back": context.request.get_full_path()})


def _request_with_save(context: template.Context) -> HttpRequest | None:
    request = getattr(context, "request", None)
    return request if hasattr(request, "save") else None
