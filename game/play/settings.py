"""What a player can choose in Settings."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from ..encoding.parsing import RULES_BY_QUERY, rules_query
from ..engine.rules import KingRule, Rules
from .kinds import ROUND, SINGLE, Kind

TABLES = ("fairway", "lake", "oak", "night")
BACKS = ("argyle", "tartan", "shells", "sunrise")


class Manner(NamedTuple):
    """The settings that relaxed play changes."""

    rules: Rules
    clearable_only: bool
    undo_turns: bool
    large: bool
    plain: bool


RELAXED = Manner(Rules(KingRule.WRAP), True, True, large=True, plain=True)


class Settings(NamedTuple):
    rules: Rules = Rules()
    highlights: bool = True
    blue: bool = False
    undo_turns: bool = True
    cleared_as_zero: bool = False
    clearable_only: bool = False
    single_keys: bool = True
    left_handed: bool = False
    four_colours: bool = False
    counting_aid: bool = False
    sound: bool = False
    guide: bool = True
    """The first hole is guided, unless this is off."""
    language: str = ""
    """Empty to follow the browser."""
    offer_link: bool = True
    """The private link is offered once there is something to lose, unless this is off."""
    table: str = TABLES[0]
    back: str = BACKS[0]
    large: bool = False
    plain: bool = False
    """No golf words, minus scores, coach or "assisted"."""
    before_relaxed: Manner | None = None
    """What to put back. None unless relaxed play is on."""

    def relaxed(self) -> "Settings":
        before = self.as_before()
        manner = Manner._make(getattr(before, name) for name in Manner._fields)
        return self._replace(**RELAXED._asdict(), before_relaxed=manner)

    def as_before(self) -> "Settings":
        """What the player has chosen meanwhile stays."""
        if not (before := self.before_relaxed):
            return self
        rules = self.rules._replace(**_to_put_back(self.rules, RELAXED.rules, before.rules))
        restored = self._replace(**_to_put_back(self, RELAXED, before))
        return restored._replace(rules=rules, before_relaxed=None)

    @property
    def kind(self) -> Kind:
        """Of a fresh game, where nothing else says which."""
        return SINGLE if self.before_relaxed else ROUND

    @property
    def highlight(self) -> str:
        if not self.highlights:
            return "off"
        return "blue" if self.blue else "gold"


def _to_put_back(now: object, relaxed: Manner | Rules, before: Manner | Rules) -> dict[str, Any]:
    untouched = (name for name in before._fields if getattr(now, name) == getattr(relaxed, name))
    return {name: getattr(before, name) for name in untouched}


def changes_of(settings: Settings) -> dict[str, Any]:
    """The settings that are not as a new player has them, as plain data."""
    usual = Settings()._asdict()
    chosen = settings._asdict().items()
    return {name: _as_data(value) for name, value in chosen if value != usual[name]}


def settings_with(changes: Mapping[str, Any]) -> Settings:
    """Raises ValueError for anything that `changes_of` would not give."""
    try:
        return Settings(**_values(changes))
    except (AttributeError, KeyError, TypeError) as error:
        raise ValueError("These are not settings.") from error


def _as_data(value: object) -> object:
    if isinstance(value, Manner):
        return {name: _as_data(part) for name, part in value._asdict().items()}
    return rules_query(value) if isinstance(value, Rules) else value


def _values(changes: Mapping[str, Any]) -> dict[str, Any]:
    return {name: _from_data(name, data) for name, data in changes.items()}


def _from_data(name: str, data: Any) -> Any:
    if name == "before_relaxed":
        return Manner(**_values(data))
    if known := {"table": TABLES, "back": BACKS}.get(name):
        # Another release may have other looks, which is no reason to refuse a player's games.
        return data if data in known else known[0]
    value = RULES_BY_QUERY[data] if name == "rules" else data
    is_relative = isinstance(value, Rules) and value.relative
    if is_relative or type(value) is not type(Settings._field_defaults[name]):
        raise TypeError(name)
    return value
