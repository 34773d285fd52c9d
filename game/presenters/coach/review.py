"""The review of a hole: one step of one line, the chart, and the mistakes to learn from."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, pgettext

from ...engine.coach.figures import Assessment
from ...engine.hint.runs import front
from ...engine.history import Game
from ...engine.notation import TURN
from ...engine.scoring import is_cleared
from ...play import links
from ...play.attempts import SHOW, Attempt
from ...play.kinds import SINGLE
from ...play.matches import Key
from ...play.reviews import BEST, FRIEND, HINT, OWN, Reviewing
from .. import words
from ..table import places
from . import figures
from .question import Question, question
from .review_chart import ReviewChart, review_chart

_LINE_NAMES = {
    # Translators: one way of playing a deal. So are the next three. There is little room.
    OWN: gettext_noop("Yours"),
    HINT: gettext_noop("The hint’s"),
    BEST: gettext_noop("The best"),
    FRIEND: gettext_noop("Your friend’s"),
}


class Link(NamedTuple):
    key: str
    label: str
    address: str
    current: bool
    """It leads to where the player is."""
    score: str = ""


class Mistake(NamedTuple):
    address: str
    words: str
    current: bool = False


class Lesson(NamedTuple):
    question: Question
    fields: list[tuple[str, str]]
    """Those of the form that sends an attempt."""
    show: str
    next_mistake: str


class ReviewPage(NamedTuple):
    name: str
    rules: str
    relative: bool
    summary: str
    figures: figures.Shown | None
    lines: list[Link]
    table: SafeString
    caption: str
    lesson: Lesson | None
    steps: list[Link]
    try_again: str
    chart: ReviewChart
    mistakes: list[Mistake]
    no_mistake: str


def review_page(at: Reviewing, attempt: Attempt) -> ReviewPage:
    found, own, here = at.assessment, at.lines[OWN], at.so_far
    has_luck, lesson = own.rules.hides_cards, _lesson(at, attempt) if at.is_mistake else None
    again = links.adding(links.deal_carrying(here, "resume"), {"replay": "1"})
    return ReviewPage(
        name=words.name_of(Key(SINGLE, own.number, own.rules)),
        rules=rules_line(own),
        relative=own.rules.relative,
        summary=figures.hole_line(own, found.figures, at.as_zero) if has_luck else _fate(at),
        figures=figures.shown(found.figures) if has_luck else None,
        lines=[_line(at, name) for name in at.lines],
        table=lesson.question.table if lesson else places.still(here.position.sight, at.move, ""),
        caption=" ".join(filter(None, (_caption(at), _consequence(at)))),
        lesson=lesson,
        steps=_steps(at),
        try_again=again if at.move else "",
        chart=review_chart(found, at.step if at.view == OWN else None),
        mistakes=[
            Mistake(_address(at, step, OWN), mistake_words(found, step), _is_at(at, step))
            for step in found.mistakes
        ],
        no_mistake="" if found.mistakes else _("You made no clear mistake."),
    )


def rules_line(game: Game) -> str:
    rules = game.rules
    names = "" if rules.relative else words.king_rule_name(rules.king), words.house_rules(rules)
    return " · ".join(filter(None, names))


def mistake_words(found: Assessment, step: int) -> str:
    game, (move, _best, _expected, cost, _luck) = found.game, found.steps[step]
    facts = {"number": step + 1, "cost": words.signed(cost, 1)}
    if move == TURN:
        return _("Move %(number)d: turning the stock cost %(cost)s.") % facts
    card = front(game._replace(moves=game.moves[:step]).position.sight, move)
    text = _("Move %(number)d: playing the %(card)s cost %(cost)s.")
    return text % (facts | {"card": words.card_name(card)})


def _address(at: Reviewing, step: int, view: str = "") -> str:
    return links.adding(at.address, {"view": view or at.view, "step": str(step)})


def _is_at(at: Reviewing, step: int) -> bool:
    return (at.view, at.step) == (OWN, step)


def _score(at: Reviewing, line: Game) -> str:
    score = line.position.score
    return words.signed(max(score, 0) if at.as_zero else score)


def _line(at: Reviewing, name: str) -> Link:
    """Another line opens at this step, or where the two part if that is earlier."""
    line = at.lines[name]
    agreed = max(n for n in range(at.step + 1) if line.moves.startswith(at.line.moves[:n]))
    address = _address(at, agreed, name)
    return Link(name, _(_LINE_NAMES[name]), address, name == at.view, _score(at, line))


def _steps(at: Reviewing) -> list[Link]:
    last = len(at.line.moves)
    steps = (
        ("first", pgettext("step of a review", "Start"), 0),
        ("back", pgettext("step of a review", "Back"), max(at.step - 1, 0)),
        ("next", pgettext("step of a review", "Next"), min(at.step + 1, last)),
        ("last", pgettext("step of a review", "End"), last),
    )
    return [Link(key, label, _address(at, step), step == at.step) for key, label, step in steps]


def _caption(at: Reviewing) -> str:
    if not at.move:
        return _("The end: a score of %(score)s.") % {"score": _score(at, at.line)}
    facts = {"number": at.step + 1, "moves": len(at.line.moves)}
    if at.move == TURN:
        return _("Move %(number)d of %(moves)d: the stock was turned.") % facts
    card = {"card": words.card_name(front(at.so_far.position.sight, at.move))}
    return _("Move %(number)d of %(moves)d: the %(card)s was played.") % (facts | card)


def _consequence(at: Reviewing) -> str:
    if at.view != OWN or not at.move:
        return ""
    step = at.assessment.steps[at.step]
    if at.is_mistake:
        if not at.line.rules.hides_cards and is_cleared(round(step.expected)):
            return _("That lost the deal.")
        return _("That cost %(cost)s.") % {"cost": words.signed(step.cost, 1)}
    if not round(step.luck, 1):
        return ""
    text = _("Luck then cost %(luck)s.") if step.luck > 0 else _("Luck then gave back %(luck)s.")
    return text % {"luck": words.signed(abs(step.luck), 1)}


def _fate(at: Reviewing) -> str:
    """Of a deal with nothing hidden."""
    found = at.assessment
    if is_cleared(found.game.position.score):
        return _("Table cleared.")
    if is_cleared(round(found.expected[0])):
        text = _("This deal could be cleared until move %(number)d.")
        return text % {"number": found.mistakes[0] + 1}
    if BEST in at.lines:
        return _("This deal cannot be cleared.")
    return _("Whether the table can be cleared is not known.")


def _lesson(at: Reviewing, attempt: Attempt) -> Lesson:
    here, mistakes = _address(at, at.step), at.assessment.mistakes
    later = mistakes[mistakes.index(at.step) + 1 :]
    return Lesson(
        question(at.so_far.position.sight, at.move, attempt),
        parse_qsl(urlsplit(here).query),
        links.adding(here, {"try": SHOW}),
        _address(at, later[0]) if later else "",
    )
