"""What the script is told with each table, so that it can play on alone: see docs/script.md."""

import json

from ...encoding.parsing import rules_query
from ...play.table import Table
from ..frame import looks
from .guide import guide_lines
from .reply import Reply


def for_script(table: Table, reply: Reply) -> str:
    match, settings = table.match, table.settings
    state = {
        "match": {
            "kind": match.kind.name,
            "number": match.key.number,
            "rules": rules_query(match.rules),
            "scores": [finish.score for finish in match.earlier],
            "moves": table.game.moves,
            "redo": table.game.undone,
            "started": match.hole.started,
            "assisted": match.hole.assisted,
            "settled": bool(match.attempts) or match.hole.linked,
            "givenUp": table.own.given_up,
            "guide": guide_lines(table),
            "version": table.own.revision,
        },
        "settings": {
            "rules": rules_query(settings.rules),
            "kind": settings.kind.name,
            "looks": looks(settings),
            "marks": settings.highlight,
            "sound": settings.sound,
            "peek": settings.undo_turns,
            "zero": settings.cleared_as_zero,
            "clearable": settings.clearable_only,
            "counting": settings.counting_aid,
            "plain": settings.plain,
            "relaxed": bool(settings.before_relaxed),
        },
        "saved": {"holes": reply.holes_saved, "earned": reply.earned},
    }
    return json.dumps(state, separators=(",", ":"), ensure_ascii=False)
