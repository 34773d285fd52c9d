"""The settings."""

from string import ascii_lowercase

from ...encoding.bits import Reader, Writer
from ...play.settings import Manner, Settings
from ..parts import Part
from .fields import read_rules, write_rules

# Of the 24 bits for switches, those past the end of this list are spare.
_SWITCHES = (
    "single_deals",
    "highlights",
    "blue",
    "undo_turns",
    "cleared_as_zero",
    "clearable_only",
    "single_keys",
    "left_handed",
    "four_colours",
    "counting_aid",
    "sound",
    "guide",
    "declined_at_club",
    "declined_at_streak",
    "declined_at_round",
    "large",
    "plain",
)
_SWITCH_BITS = 24
_LANGUAGE_LETTERS = "-" + ascii_lowercase


def _pack(settings: Settings) -> str:
    out = Writer()
    write_rules(out, settings.rules)
    out.flags(*(getattr(settings, name) for name in _SWITCHES))
    out.bits(0, _SWITCH_BITS - len(_SWITCHES))
    out.word(settings.language, _LANGUAGE_LETTERS)
    out.bits(settings.kind_chosen_at, 44)
    out.flags(settings.before_relaxed)
    if settings.before_relaxed:
        rules, *switches = settings.before_relaxed
        write_rules(out, rules)
        out.flags(*switches)
    return out.to_text()


def _unpack(text: str) -> Settings:
    data = Reader.from_text(text)
    settings = _read_settings(data)
    before = Manner(read_rules(data), *data.flags(5)) if data.flag() else None
    return settings._replace(before_relaxed=before)


def _unpack_2(text: str) -> Settings:
    return _read_settings(Reader.from_text(text))


def _read_settings(data: Reader) -> Settings:
    rules, switches = read_rules(data), zip(_SWITCHES, data.flags(_SWITCH_BITS), strict=False)
    settings = Settings(rules, language=data.word(_LANGUAGE_LETTERS), kind_chosen_at=data.bits(44))
    return settings._replace(**dict(switches))  # type: ignore[arg-type]


SETTINGS = Part("settings", Settings, _pack, _unpack, asks=True, unpack_2=_unpack_2)
