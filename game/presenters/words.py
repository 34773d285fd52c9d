"""Cards, scores, rules and games in the players' words."""

from datetime import date
from typing import NamedTuple

from django.utils.formats import date_format, number_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext, pgettext, pgettext_lazy

from ..engine.cards import JOKER, RANKS, Card
from ..engine.layouts import FANS, GOLF, PEAKS, Layout
from ..engine.notation import Move
from ..engine.rules import RELATIVES, KingRule, Rules
from ..play.kinds import DAILY, REPLAY, ROUND, SINGLE
from ..play.matches import Key, Match

RANK_NAMES = (
    pgettext_lazy("rank", "Ace"),
    *map(str, range(2, 11)),
    pgettext_lazy("rank", "Jack"),
    pgettext_lazy("rank", "Queen"),
    pgettext_lazy("rank", "King"),
    pgettext_lazy("rank", "joker"),
)
_LETTERS = {
    # Translators: the letter in the card's corner. These are drawn: A B D J K Q R V.
    "A": pgettext_lazy("letter on an Ace", "A"),
    # Translators: the letter in the card's corner. These are drawn: A B D J K Q R V.
    "J": pgettext_lazy("letter on a Jack", "J"),
    # Translators: the letter in the card's corner. These are drawn: A B D J K Q R V.
    "Q": pgettext_lazy("letter on a Queen", "Q"),
    # Translators: the letter in the card's corner. These are drawn: A B D J K Q R V.
    "K": pgettext_lazy("letter on a King", "K"),
}
# fmt: off
_ANY_OF_RANK = (
    # Translators: any card of a rank, as the subject of a sentence. So are the next thirteen.
    gettext_noop("an Ace"), gettext_noop("a 2"), gettext_noop("a 3"), gettext_noop("a 4"),
    gettext_noop("a 5"), gettext_noop("a 6"), gettext_noop("a 7"), gettext_noop("an 8"),
    gettext_noop("a 9"), gettext_noop("a 10"), gettext_noop("a Jack"), gettext_noop("a Queen"),
    gettext_noop("a King"), gettext_noop("a joker"),
)
# fmt: on
_CARDS = {
    "S": gettext_noop("%(rank)s of spades"),
    "H": gettext_noop("%(rank)s of hearts"),
    "C": gettext_noop("%(rank)s of clubs"),
    "D": gettext_noop("%(rank)s of diamonds"),
    "R": gettext_noop("red joker"),
    "B": gettext_noop("black joker"),
}
_KING_RULES = {
    KingRule.STANDARD: (gettext_noop("Standard"), gettext_noop("Nothing goes on a King.")),
    KingRule.QUEEN: (gettext_noop("Queen on a King"), gettext_noop("A Queen goes on a King.")),
    KingRule.WRAP: (
        gettext_noop("Ace–King wrap"),
        gettext_noop("Queens and Aces go on a King, and a King on an Ace."),
    ),
}
_GOLF_NAMES = {
    -3: gettext_noop("albatross"),
    -2: gettext_noop("eagle"),
    -1: gettext_noop("birdie"),
    0: gettext_noop("par"),
    1: gettext_noop("bogey"),
    2: gettext_noop("double bogey"),
    3: gettext_noop("triple bogey"),
}


class GameWords(NamedTuple):
    """Untranslated."""

    name: str
    about: str
    place: str
    waste: str = gettext_noop("Waste, top card last")
    guide: tuple[str, ...] = ()
    """A line for each few moves of a first game. Golf's guide follows the play instead."""


_GAMES = {
    GOLF.name: GameWords(
        gettext_noop("Golf"),
        gettext_noop("Seven columns, all face up. Plan long runs and leave few cards."),
        # Translators: a column of Golf. Its key is a digit.
        gettext_noop("column %(key)s"),
    ),
    PEAKS.name: GameWords(
        "TriPeaks",
        gettext_noop("Three peaks that turn face up as you clear them."),
        # Translators: where a card lies in TriPeaks. Its key is a digit or a letter.
        gettext_noop("place %(key)s"),
        guide=(
            gettext_noop(
                "Clear the peaks to win. Tap a card one higher or lower than the face-up pile."
            ),
            gettext_noop(
                "When nothing fits, tap the face-down pile. Kings and Aces go on each other."
            ),
            gettext_noop("A card turns face up once the two cards that cover it are gone."),
        ),
    ),
    FANS.name: GameWords(
        "Black Hole",
        gettext_noop("No stock and nothing hidden: a pure puzzle."),
        # Translators: three cards in Black Hole. Its key is a digit or a letter.
        gettext_noop("fan %(key)s"),
        gettext_noop("The hole, top card last"),
        guide=(
            gettext_noop(
                "Play every card onto the Ace in the ring. Tap a card one higher or lower."
            ),
            gettext_noop(
                "Only the front card of each pile can move. Kings and Aces go on each other."
            ),
            gettext_noop("No new cards are coming, so look ahead. If you get stuck, undo is free."),
        ),
    ),
}


class KindWords(NamedTuple):
    """Untranslated. The first three may name a `number`, `day`, `hole` and `left`."""

    name: str
    under_way: str
    finished: str
    new: str
    new_question: str


_NEW_DEAL = gettext_noop("New deal"), gettext_noop("Start a new deal?")
_DEAL_PROGRESS = (
    gettext_noop("deal %(number)s (%(left)s left)"),
    gettext_noop("deal %(number)s (finished)"),
)
KINDS = {
    ROUND: KindWords(
        gettext_noop("Round %(number)s"),
        gettext_noop("round %(number)s (deal %(hole)s of 9, %(left)s left)"),
        gettext_noop("round %(number)s (finished)"),
        gettext_noop("New round"),
        gettext_noop("Start a new round?"),
    ),
    SINGLE: KindWords(gettext_noop("Deal %(number)s"), *_DEAL_PROGRESS, *_NEW_DEAL),
    REPLAY: KindWords(gettext_noop("Deal %(number)s again"), *_DEAL_PROGRESS, *_NEW_DEAL),
    DAILY: KindWords(
        gettext_noop("Daily deal of %(day)s"),
        gettext_noop("daily deal of %(day)s (%(left)s left)"),
        gettext_noop("daily deal of %(day)s (finished)"),
        *_NEW_DEAL,
    ),
}


def rank_name(rank: int) -> str:
    return str(RANK_NAMES[rank])


def card_name(card: Card) -> str:
    return _(_CARDS[card.suit]) % {"rank": "" if card.rank == JOKER else rank_name(card.rank)}


def rank_letter(rank: int) -> str:
    return str(_LETTERS.get(RANKS[rank], RANKS[rank]))


def place_name(move: Move, layout: Layout) -> str:
    return _(_GAMES[layout.name].place) % {"key": move.upper()}


def front_label(card: Card | None, place: str, lit: bool) -> str:
    """table/sentences.py has the same three, for the cards that the script moves."""
    if card is None:
        # Translators: for screen readers, as in "empty, column 3".
        return _("empty, %(place)s") % {"place": place}
    names = {"card": card_name(card), "place": place}
    if lit:
        # Translators: for screen readers, as in "7 of hearts, column 3, fits".
        return _("%(card)s, %(place)s, fits") % names
    # Translators: for screen readers, as in "7 of hearts, column 3".
    return _("%(card)s, %(place)s") % names


def any_of_rank(rank: int) -> str:
    return _(_ANY_OF_RANK[rank])


def signed(score: float, places: int = 0) -> str:
    """With a real minus sign, and the language's decimal mark."""
    text = number_format(f"{round(score, places) or 0:.{places}f}") if places else str(round(score))
    return text.replace("-", "−")


def against_par(score: int, par: int) -> str:
    if score == par:
        return _("exactly par")
    gap = {"strokes": abs(score - par)}
    return (_("%(strokes)d over par") if score > par else _("%(strokes)d under par")) % gap


def golf_name(score: int, par: int) -> str | None:
    name = _GOLF_NAMES.get(score - par)
    return name and _(name)


def outcome(score: int) -> str:
    """What happened, in cards."""
    if score > 0:
        text = ngettext("%(count)d card left", "%(count)d cards left", score)
    elif score < 0:
        text = ngettext(
            "Cleared, with %(count)d card to spare",
            "Cleared, with %(count)d cards to spare",
            -score,
        )
    else:
        text = _("Table cleared")
    return text % {"count": abs(score)}


def aim(par: int) -> str:
    """What wins."""
    if par > 0:
        text = _("Leave %(count)d cards or fewer to win.")
    elif par < 0:
        text = _("To win, clear the table with %(count)d cards to spare.")
    else:
        text = _("Clear the table to win.")
    return text % {"count": abs(par)}


def par_mark(score: int, par: int) -> str:
    """A circle goes round a score under par, and a box round one over."""
    return "under" if score < par else "over" if score > par else "level"


def day_name(day: date) -> str:
    # Translators: a date, in the letters of Django's date filter: 25 December 2026.
    return date_format(day, _("j F Y") if day.day > 1 else pgettext("a month’s first", "j F Y"))


def short_day_name(day: date) -> str:
    # Translators: a date, in the letters of Django's date filter: 25 December.
    return date_format(day, _("j F") if day.day > 1 else pgettext("a month’s first", "j F"))


def king_rule_name(king: KingRule) -> str:
    return _(_KING_RULES[king][0])


def king_rule_meaning(king: KingRule) -> str:
    return _(_KING_RULES[king][1])


def joker_exception(rules: Rules) -> str:
    """It follows any sentence that says what fits."""
    return _("A joker is the exception: it goes on anything.") if rules.jokers else ""


def joined(*sentences: str) -> str:
    return " ".join(filter(None, sentences))


def game_words(rules: Rules) -> GameWords:
    return _GAMES[rules.layout.name]


def game_name(rules: Rules) -> str:
    return _(game_words(rules).name)


def game_names() -> dict[str, str]:
    """By their names in links."""
    return {rules.layout.name: game_name(rules) for rules in (Rules(), *RELATIVES.values())}


def rules_name(rules: Rules) -> str:
    """A relative's name, or Golf's King rule."""
    return king_rule_of(rules) or game_name(rules)


def rules_line(rules: Rules) -> str:
    """What sets a game apart from others of its name: Golf's King rule and any house rules."""
    return dotted(king_rule_of(rules), house_rules(rules))


def unusual_rules(rules: Rules, chosen: Rules) -> str:
    """Those of a table that are not Golf's usual ones, or not what the player has chosen."""
    if rules.king is not KingRule.STANDARD:
        return rules_line(rules)
    standard = "" if chosen.king is rules.king else _("Standard King rule")
    return dotted(standard, house_rules(rules))


def king_rule_of(rules: Rules) -> str:
    """Empty for a relative, which has no choice of one."""
    return "" if rules.relative else king_rule_name(rules.king)


def dotted(*details: str) -> str:
    """Separate facts on one line, leaving out the empty ones."""
    return " · ".join(filter(None, details))


def house_rules(rules: Rules) -> str:
    if not rules.friendly:
        return ""
    jokers = ngettext("%(count)d joker", "%(count)d jokers", rules.jokers)
    names = [
        _("Double Golf") if rules.layout.decks > 1 else "",
        _("empty start") if rules.empty_start else "",
        jokers % {"count": rules.jokers} if rules.jokers else "",
    ]
    return ", ".join(filter(None, names))


def name_of(key: Key) -> str:
    return _in_game(key, _(KINDS[key.kind].name) % _facts(key))


def name_in_full(key: Key) -> str:
    """Where games of every sort are listed together, Golf is named too."""
    return dotted(game_name(key.rules), _(KINDS[key.kind].name) % _facts(key))


def hole_name(key: Key, hole: int, plain: bool) -> str:
    speaks_golf = not (plain or key.rules.relative)
    text = _("Hole %(hole)d of %(holes)d") if speaks_golf else _("Deal %(hole)d of %(holes)d")
    return text % {"hole": hole, "holes": key.kind.holes}


def progress(match: Match) -> str:
    """Such as "round 42 (deal 3 of 9, 20 left)"."""
    words = KINDS[match.kind]
    facts = {"hole": match.hole_number, "left": match.hole.game.position.left}
    text = _(words.finished if match.complete else words.under_way)
    return _in_game(match.key, text % (_facts(match.key) | facts))


def _facts(key: Key) -> dict[str, object]:
    return {"number": key.number, "day": key.kind.dated and day_name(key.day)}


def _in_game(key: Key, text: str) -> str:
    return dotted(game_name(key.rules), text) if key.rules.relative else text
