"""Finding and storing a player's matches."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from secrets import choice

from django.db.models import QuerySet
from django.utils import timezone
from msgspec import to_builtins

from ..encoding.parsing import RULES_BY_QUERY, rules_query
from ..engine.rules import RELATIVES, Rules
from ..play import fresh
from ..play.first_rounds import first_rounds
from ..play.kinds import ROUND, SINGLE, Kind
from ..play.matches import Finish, Hole, Key, Match, OwnFinishes
from ..play.settings import Settings
from ..records.facts import Card, Outcome
from .history import SavedMatch
from .models import EARLIEST_FIRST, LATEST_FIRST, CardRow, MatchRow, OutcomeRow, Player
from .records import is_newcomer

Stage = MatchRow.Stage
_RELATIVES = [rules_query(rules) for rules in RELATIVES.values()]


def columns_of(key: Key) -> dict[str, object]:
    return {"kind": key.kind.name, "number": key.number, "rules": rules_query(key.rules)}


def find(player: Player, key: Key) -> Match:
    """The player's match as it stands, which is a fresh one if they have never played it."""
    row = next(iter(MatchRow.objects.of(player).filter(**columns_of(key))), None)
    match = _in_row(row) if row else as_finished(player, key) or _dealt_to(player, key)
    return replace(match, own_finishes=own_finishes(player, key))


def as_finished(player: Player, key: Key) -> Match | None:
    """The table at the last finish of a match, if its moves are known."""
    if key.kind.has_card:
        cards = CardRow.objects.of(player).filter(number=key.number, rules=rules_query(key.rules))
        card = next(cards.order_by(*LATEST_FIRST)[:1].facts(Card), None)
        match = ending_with(key, card.holes) if card else None
        return replace(match, played_at=card.at) if card and match else None
    finishes = OutcomeRow.objects.of(player).finishes().filter(**columns_of(key))
    last = next(finishes.order_by(*LATEST_FIRST)[:1].facts(Outcome), None)
    match = ending_with(key, (last.finish,)) if last else None
    return replace(match, played_at=last.at) if last and match else None


def ending_with(key: Key, finishes: tuple[Finish, ...]) -> Match | None:
    if not finishes or not (game := finishes[-1].game(key.deals[-1], key.rules)):
        return None
    *earlier, last = finishes
    hole = Hole(game, True, last.assisted, last.mulligan, last.linked)
    return Match(key, hole, tuple(earlier), begun_late=last.late)


def store(player: Player, match: Match, same_table: bool = False) -> Match:
    """Call it in a transaction. With `same_table`, forms that are open stay good."""
    if not same_table:
        match = _revised(match)
    key, fields = columns_of(match.key), _fields_of(match)
    if not MatchRow.objects.of(player).filter(**key).update(**fields):
        MatchRow.objects.create(player=player, **key, **fields)
    return match


def store_new(player: Player, new: Iterable[Match]) -> None:
    """Matches that have no row yet, in one query."""
    MatchRow.objects.bulk_create(
        MatchRow(player=player, **columns_of(match.key), **_fields_of(match))
        for match in map(_revised, new)
    )


def _revised(match: Match) -> Match:
    """Revisions come from the clock, so that none comes round again after an erasing."""
    now = int(timezone.now().timestamp() * 1_000_000)
    return replace(match, revision=max(match.revision + 1, now))


def _fields_of(match: Match) -> dict[str, object]:
    saved = SavedMatch.of(match)
    key, state = columns_of(match.key), to_builtins(saved)
    return {
        "state": {name: state[name] for name in state if name not in (*key, "played_at")},
        "played_at": saved.played_at,
        "revision": match.revision,
        "request": match.request,
        # PostgreSQL would not keep an object's keys in order.
        "made": list(match.made.items()),
        "stage": _stage(match),
        "deal": match.hole.game.number,
    }


def deal(player: Player, key: Key, request: int = 0) -> None:
    """Make this the latest game, so that the front page and the header's tabs lead to it."""
    forget_untouched(player)
    match = find(player, key)
    match = match.from_the_start() if match.given_up else match
    store(player, replace(match, played_at=timezone.now(), request=request), same_table=True)


def forget_untouched(player: Player) -> None:
    """Games that were only dealt make way for others, unless they have had a hint."""
    dealt = MatchRow.objects.of(player).filter(stage=Stage.DEALT)
    dealt.exclude(state__has_key="assisted").delete()


def under_way(player: Player) -> list[Match]:
    """The latest first."""
    rows = _latest_first(player).filter(stage=Stage.UNDER_WAY)
    finishes = OutcomeRow.objects.of(player).finishes().filter(deal__in=rows.values("deal"))
    of_match = defaultdict(list)
    for finish in finishes.order_by(*EARLIEST_FIRST).facts(Outcome):
        of_match[finish.key].append((finish.hole, finish.finish))
    return [
        replace(match, own_finishes=_by_hole(of_match[match.key], match.rules))
        for match in map(_in_row, rows)
    ]


def latest(player: Player) -> Match | None:
    row = _latest_first(player).exclude(stage=Stage.GIVEN_UP).first()
    return find(player, SavedMatch.in_row(row).key) if row else None


def latest_key(player: Player, today: date) -> Key:
    """Where the front page leads: back to the last table, or on from an earlier day's."""
    if not (last := latest(player)):
        return own_or_fresh(player)
    if last.kind.dated and not last.under_way and last.key.day < today:
        return fresh.daily_key(today)
    return last.key


def latest_rules(player: Player) -> Rules:
    query = _latest_first(player).values_list("rules", flat=True).first()
    return RULES_BY_QUERY[query] if query else Rules()


def own_or_fresh(player: Player, kind: Kind | None = None, rules: Rules | None = None) -> Key:
    """The latest unfinished round or single deal, or else a fresh one. May raise Busy.

    Without `rules` it is any game of Golf, but relaxed play goes back only to one under its own.
    """
    settings = player.settings
    rules = rules or (settings.rules if settings.before_relaxed else None)
    kinds = [kind.name] if kind else [ROUND.name, SINGLE.name]
    rows = _latest_first(player).filter(kind__in=kinds, stage__in=(Stage.DEALT, Stage.UNDER_WAY))
    rows = rows.filter(rules=rules_query(rules)) if rules else rows.exclude(rules__in=_RELATIVES)
    if row := rows.first():
        return SavedMatch.in_row(row).key
    kind, rules = kind or settings.kind, rules or settings.rules
    if kind is ROUND and rules == Rules(rules.king) and _is_new_to_rounds(player):
        return Key(ROUND, choice(first_rounds()), rules)
    return fresh.fresh_key(kind, rules, settings)


def _is_new_to_rounds(player: Player) -> bool:
    played = OutcomeRow.objects.of(player).filter(kind=ROUND.name).exclude(rules__in=_RELATIVES)
    return is_newcomer(player) and not played.exists()


def round_rules(player: Player, number: int) -> Rules:
    """For a link that names none. A round of Golf that the player has begun keeps its own."""
    rounds = _latest_first(player).filter(kind=ROUND.name, number=number)
    own = rounds.exclude(rules__in=_RELATIVES).exclude(stage=Stage.GIVEN_UP).first()
    return RULES_BY_QUERY[own.rules] if own else Rules(player.settings.rules.king)


def numbers_played(player: Player, kind: Kind, rules: Rules) -> set[int]:
    same = {"kind": kind.name, "rules": rules_query(rules)}
    tables = (MatchRow.objects.of(player), OutcomeRow.objects.of(player))
    return {n for rows in tables for n in rows.filter(**same).values_list("number", flat=True)}


def choose_settings(player: Player, settings: Settings) -> None:
    """A game that is dealt but untouched makes way, so that the next table follows the choice."""
    before = player.settings
    if (settings.rules, settings.clearable_only) != (before.rules, before.clearable_only):
        forget_untouched(player)
    player.change_settings(settings)


def _latest_first(player: Player) -> QuerySet[MatchRow]:
    return MatchRow.objects.of(player).order_by("-played_at")


def _in_row(row: MatchRow) -> Match:
    match = SavedMatch.in_row(row).match
    return replace(match, revision=row.revision, request=row.request, made=dict(row.made))


def _dealt_to(player: Player, key: Key) -> Match:
    name = key.rules.layout.name
    same_game = [query for query, rules in RULES_BY_QUERY.items() if rules.layout.name == name]
    is_new = not OutcomeRow.objects.of(player).finishes().filter(rules__in=same_game).exists()
    return replace(Match.fresh(key), guided=is_new)


def own_finishes(player: Player, key: Key) -> OwnFinishes:
    finishes = OutcomeRow.objects.of(player).filter(given_up=False, **columns_of(key))
    fields = ("hole", "score", "moves", "assisted", "late")
    numbered = [
        (hole, Finish(score, moves, assisted, late=late))
        for hole, score, moves, assisted, late in finishes.order_by(*EARLIEST_FIRST).values_list(
            *fields
        )
    ]
    return _by_hole(numbered, key.rules)


def _by_hole(finishes: list[tuple[int, Finish]], rules: Rules) -> OwnFinishes:
    """Where cards are hidden, every finish after a hole's first is assisted."""
    holes: dict[int, tuple[Finish, ...]] = {}
    for hole, finish in finishes:
        before = holes.get(hole, ())
        assisted = finish.assisted or (bool(before) and rules.hides_cards)
        holes[hole] = (*before, finish._replace(assisted=assisted))
    return holes


def _stage(match: Match) -> str:
    if match.given_up:
        return Stage.GIVEN_UP
    if match.under_way:
        return Stage.UNDER_WAY
    return Stage.DEALT if match.untouched else Stage.OVER
