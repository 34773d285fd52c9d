"""Clubs' names and members' nicknames, as people type them."""

import unicodedata
from functools import lru_cache
from typing import Literal, get_args

import regex

Form = Literal["NFC", "NFKD"]

# Symbols that draw nothing, though Unicode does not count them as ignorable.
_BLANKS = (
    "\N{BRAILLE PATTERN BLANK}\N{OBJECT REPLACEMENT CHARACTER}\N{MUSICAL SYMBOL NULL NOTEHEAD}"
)
_SPACE = regex.compile(rf"[\s{_BLANKS}]|(?=\p{{Letter}})\p{{Default_Ignorable_Code_Point}}")
# The flags of England, Scotland and Wales are spelled in invisible tags.
_FLAG = "(\N{WAVING BLACK FLAG}[\U000e0061-\U000e007a]{5}\N{CANCEL TAG})"
# Persian and the Indic scripts spell with the joiners, and emoji are built with them.
_CONTROL = regex.compile(rf"{_FLAG}|(?!\p{{Join_Control}})[\p{{Cc}}\p{{Cf}}\p{{Cs}}]")
_INVISIBLE = regex.compile(rf"{_FLAG}|[\s\p{{Default_Ignorable_Code_Point}}]")
_INK = regex.compile(r"[^\s\p{Mark}\p{Default_Ignorable_Code_Point}]")


def tidy(typed: str) -> str:
    """Without controls, which could turn the words after it round. Empty if it draws nothing."""
    kept = _CONTROL.sub(r"\1", _SPACE.sub(" ", typed))
    return unicodedata.normalize("NFC", " ".join(kept.split())) if _INK.search(kept) else ""


def folded(name: str, form: Form = "NFKD") -> str:
    """The same for names that differ only by case, spacing, Unicode form or what is invisible."""
    # Turkish pairs İ with i and I with ı, which casefold() does not know.
    return _visible(name, form).casefold().replace("i\u0307", "i").replace("ı", "i")


def looks(name: str) -> set[tuple[str, str]]:
    """Two names can be taken for each other if they have one of these in common.

    Each case is compared only with itself, or Ian, which looks like lan, would rule out Lan.
    """
    found = set()
    # NFKD alone would not do: it turns the Greek letter that looks like C into a sigma.
    for form in get_args(Form):
        lower = folded(name, form)
        cases = {"as typed": _visible(name, form), "lower": lower, "upper": lower.upper()}
        found |= {(case, _skeleton(text)) for case, text in cases.items()}
    return found


def _visible(name: str, form: Form) -> str:
    return _INVISIBLE.sub(r"\1", unicodedata.normalize(form, tidy(name)))


def _skeleton(text: str) -> str:
    parts = unicodedata.normalize("NFKD", "".join(map(_prototype, text)))
    return "".join(map(_prototype, parts))


@lru_cache(maxsize=1024)
def _prototype(character: str) -> str:
    """One of the characters that Unicode lists as looking like this one, the same for them all."""
    # Here, because its table takes 6 MB that most workers never need.
    from confusable_homoglyphs.confusables import confusables_data

    def twins(text: str) -> list[str]:
        # The table wraps right-to-left characters in direction marks.
        listed = confusables_data.get(text) or confusables_data.get(f"\u200e{text}\u200e", [])
        return [twin["c"].strip("\u200e") for twin in listed]

    # The table lists each character with its prototype, and each prototype with all of its own.
    return min([character, *twins(character)], key=lambda text: (-len(twins(text)), text))
