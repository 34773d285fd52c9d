"""The offer of the private link, which a result or a club's page may carry."""

from django import template
from django.urls import reverse

from ..players.records import dailies_of

STREAK_WORTH_AN_OFFER = 3

register = template.Library()


@register.simple_tag(takes_context=True)
def offers_link(context: template.RequestContext, occasion: str) -> bool:
    """One answer, a yes or a no, ends the offer on every occasion."""
    player = context.request.player_session.player  # type: ignore[attr-defined]
    if player.link_shown or not player.settings.offer_link:
        return False
    return occasion != "streak" or dailies_of(player).streak >= STREAK_WORTH_AN_OFFER


@register.simple_tag(takes_context=True)
def dismiss_address(context: template.RequestContext) -> str:
    """Where to post a dismissal, which leads back to this page."""
    return reverse("devices", query={"back": context.request.get_full_path()})
