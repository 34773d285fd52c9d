"""The review of a hole: one step of one line, the chart, and the mistakes to learn from."""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from ...engine.coach.figures import Assessment
from ...engine.hint.runs import front
from ...engine.history import Game
from ...engine.notation import TURN
from ...engine.rules import Rules
from ...engine.scoring import is_cleared, shown
from ...play import links
from ...play.reviews import (
    BEST,
    FRIEND,
    HINT,
    OWN,
    Reviewing,
    parting,
    questions,
    slips_worth_a_word,
)
from .. import words
from ..table import places
from .figures import Account, account
from .lesson_names import LessonCard, lesson_card
from .question import PositionQuestion, task_at_mistake
from .review_chart import ReviewChart, review_chart
from .review_links import ReviewHeading, which_attempt
from .stepping import StepButton, step_buttons


class LineTab(NamedTuple):
    key: str
    label: str
    """Empty for the friend, whose name is theirs."""
    score: str
    address: str
    current: bool


class Moment(NamedTuple):
    """One line at one step."""

    table: SafeString
    caption: str


class Mistake(NamedTuple):
    address: str
    words: str
    lesson: LessonCard | None
    current: bool = False


class ReviewPage(NamedTuple):
    heading: ReviewHeading
    attempt: str
    rules: Rules
    rules_line: str
    fate: str
    """Where nothing is hidden, in place of the account."""
    account: Account | None
    friend: str
    """Their name, if it is known."""
    friend_account: Account | None
    lines: list[LineTab]
    """The player's comes first."""
    best: LineTab | None
    moment: Moment
    beside: Moment | None
    """The player's own, when the line shown is the friend's."""
    parting: str
    """Said at the move where the friend's line leaves the player's."""
    question: PositionQuestion | None
    task: str
    action: str
    fields: list[tuple[str, str]]
    """With `action`, those of the form that sends an attempt."""
    next_mistake: str
    line_address: str
    """It lacks only a step."""
    steps: list[StepButton]
    try_again: str
    chart: ReviewChart
    mistakes: list[Mistake]
    slips: str
    largest_slip: Mistake | None


def review_page(
    at: Reviewing, asked: PositionQuestion | None, heading: ReviewHeading, address: str, name: str
) -> ReviewPage:
    """The address is that of the whole review, and the name is the friend's."""
    found, own = at.assessment, at.lines[OWN]
    rules, in_turn = own.rules, questions(found)
    later = in_turn[in_turn.index(at.step) + 1 :] if asked else []
    listed = [
        mistake(found, step, address)._replace(current=(at.view, at.step) == (OWN, step))
        for step in in_turn
    ]
    here = urlsplit(step_address(address, at.view, at.step))
    again = links.adding(links.deal_carrying(at.so_far, "resume"), {"replay": "1"})
    return ReviewPage(
        heading=heading,
        attempt=which_attempt(at.first),
        rules=rules,
        rules_line=words.rules_line(rules),
        fate="" if rules.hides_cards else _fate(at),
        account=_account(found, at.friend),
        friend=name,
        friend_account=at.friend and _account(at.friend, found),
        lines=[_tab(at, key, address) for key in at.lines if key != BEST],
        best=_tab(at, BEST, address) if BEST in at.lines else None,
        moment=_moment(at, at.view),
        beside=_moment(at, OWN) if at.view == FRIEND else None,
        parting=_parting(at) if at.view == FRIEND else "",
        question=asked,
        task=task_at_mistake(at.so_far.position.sight, at.move, at.first is not None)
        if asked
        else "",
        action=here.path,
        fields=parse_qsl(here.query),
        next_mistake=step_address(address, OWN, later[0]) if later else "",
        line_address=links.adding(address, {"view": at.view}),
        steps=step_buttons(at.step, at.last_step),
        try_again=again if at.move else "",
        chart=review_chart(found, at.friend, at.step if at.view in (OWN, FRIEND) else None),
        mistakes=listed[: len(found.mistakes)],
        slips=_slips(found),
        largest_slip=listed[-1] if slips_worth_a_word(found) else None,
    )


def step_address(address: str, view: str, step: int) -> str:
    return links.adding(address, {"view": view, "step": str(step)})


def mistake(found: Assessment, step: int, address: str) -> Mistake:
    game, made = found.game, found.steps[step]
    facts: dict[str, object] = {"number": step + 1, "cost": words.signed(made.cost, 1)}
    if made.move == TURN:
        text = _("Move %(number)d: turning the stock cost %(cost)s cards.")
    else:
        text = _("Move %(number)d: playing the %(card)s cost %(cost)s cards.")
        sight = game._replace(moves=game.moves[:step]).position.sight
        facts["card"] = words.card_name(front(sight, made.move))
    lesson = lesson_card(made.lesson) if made.lesson else None
    return Mistake(step_address(address, OWN, step), text % facts, lesson)


def _account(found: Assessment, beside: Assessment | None) -> Account | None:
    if not found.game.rules.hides_cards:
        return None
    return account([found.figures], beside.figures if beside else None)


def _slips(found: Assessment) -> str:
    count = len(slips_worth_a_word(found))
    if not count:
        return "" if found.mistakes else _("No clear mistake.")
    if found.mistakes:
        text = ngettext(
            "There was also %(count)d small mistake:",
            "There were also %(count)d small mistakes. The largest:",
            count,
        )
    else:
        text = ngettext(
            "No big mistake, only %(count)d small one.",
            "No big mistake, but %(count)d small ones added up.",
            count,
        )
    return text % {"count": count}


def _parting(at: Reviewing) -> str:
    if at.line == at.lines[OWN]:
        return _("Both games have the same moves.")
    here = at.step == parting(at.lines[OWN], at.line)
    return _("This is where the two games go different ways.") if here else ""


def _score(at: Reviewing, line: Game) -> str:
    return words.signed(shown(line.position.score, at.as_zero))


def _tab(at: Reviewing, key: str, address: str) -> LineTab:
    """Another line opens at this step, or where the two part if that is earlier."""
    line = at.lines[key]
    step = parting(at.lines[OWN], line) if key == FRIEND else parting(at.so_far, line)
    # Translators: who played a deal. There is little room.
    own = _("The player") if at.first is None else _("You")
    label = {OWN: own, HINT: _("The coach"), BEST: _best_name(line.rules)}.get(key, "")
    return LineTab(key, label, _score(at, line), step_address(address, key, step), key == at.view)


def _best_name(rules: Rules) -> str:
    if rules.layout.covers:
        return _("Knowing every card")
    return _("Knowing the stock") if rules.has_stock else _("The best possible")


def _moment(at: Reviewing, view: str) -> Moment:
    at = at._replace(view=view)
    table = places.still(at.so_far.position.sight, {at.move: "played"})
    return Moment(table, " ".join(filter(None, (_caption(at), _consequence(at)))))


def _caption(at: Reviewing) -> str:
    if not at.move:
        return _("The end: a score of %(score)s.") % {"score": _score(at, at.line)}
    facts = {"number": at.step + 1, "moves": len(at.line.moves)}
    if at.move == TURN:
        return _("Move %(number)d of %(moves)d: the stock was turned.") % facts
    card = {"card": words.card_name(front(at.so_far.position.sight, at.move))}
    return _("Move %(number)d of %(moves)d: the %(card)s was played.") % (facts | card)


def _consequence(at: Reviewing) -> str:
    found = {OWN: at.assessment, FRIEND: at.friend}.get(at.view)
    if not (found and at.move):
        return ""
    step = found.steps[at.step]
    if at.step in questions(found):
        if not at.line.rules.hides_cards and is_cleared(round(step.expected)):
            return _("That lost the deal.")
        return _("That cost about %(cost)s cards.") % {"cost": words.signed(step.cost, 1)}
    if not round(step.luck, 1):
        return ""
    luck = {"luck": words.signed(abs(step.luck), 1)}
    if step.luck > 0:
        return _("Bad luck then cost %(luck)s cards.") % luck
    return _("Good luck then saved %(luck)s cards.") % luck


def _fate(at: Reviewing) -> str:
    found = at.assessment
    if is_cleared(found.game.position.score):
        return _("Table cleared.")
    if is_cleared(round(found.expected[0])):
        text = _("This deal could be cleared until move %(number)d.")
        return text % {"number": found.mistakes[0] + 1}
    if BEST in at.lines:
        return _("This deal cannot be cleared.")
    return _("It is too hard to tell if the table can be cleared.")
