"""How all the site's players did on a daily. It names nobody."""

from collections import Counter
from datetime import date

from django.db.models import Count

from ..engine.deals import daily_number
from .models import FAIR_DAILY, OutcomeRow


def daily_scores(day: date) -> Counter[int]:
    """Of the finishes that were unaided and on time. A player has at most one such."""
    finishes = OutcomeRow.objects.filter(FAIR_DAILY, number=daily_number(day))
    return Counter(dict(finishes.values_list("score").annotate(players=Count("*"))))
