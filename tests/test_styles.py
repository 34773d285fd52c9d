"""The styles need nothing newer than Safari 16, Chrome 105 and Firefox 121.

Look a feature up in MDN's compatibility tables before adding it to a list.
"""

import re
from pathlib import Path

import pytest

SHEETS = sorted((Path(__file__).parents[1] / "game/static/game/css").glob("*.css"))
PATTERNS = {
    "properties": r"(?<=[{;])\s*(-?[a-z][a-z-]*):[^{};]*;",
    "functions": r"(?<![:\w-])([a-z][a-z0-9-]*)\(",
    "units": r"(?<![\w#.-])-?\d[\d.]*([a-z]+)\b",
    "selectors": r"::?(-?[a-z][a-z-]*)",
    "rules": r"@([a-z-]+)",
    "conditions": r"\(([a-z-]+): ",
}
KNOWN = {
    "properties": """
        accent-color align-content align-items align-self animation animation-timing-function
        appearance aspect-ratio background background-color background-image background-repeat
        background-size border border-bottom border-collapse border-color border-left border-radius
        border-top border-width bottom box-shadow box-sizing break-after break-inside clip-path
        color color-scheme column-gap columns container-type content cursor display fill filter flex
        flex-basis flex-direction flex-flow flex-grow flex-wrap font font-family font-size
        font-style font-variant-numeric font-weight gap grid-area grid-auto-flow grid-column
        grid-column-end grid-column-start grid-row grid-template grid-template-columns height
        hyphens inset justify-content justify-items justify-self left letter-spacing line-height
        list-style margin margin-block margin-bottom margin-inline margin-left margin-right
        margin-top max-height max-width min-height min-width object-fit object-position opacity
        order outline outline-offset outline-width overflow overflow-wrap overflow-x
        overscroll-behavior padding padding-block padding-bottom padding-inline padding-left
        padding-top place-content place-items place-self pointer-events position resize right rotate
        scale scroll-padding-bottom stroke stroke-dasharray stroke-linecap stroke-linejoin
        stroke-width table-layout text-align text-decoration text-indent text-overflow text-shadow
        text-transform text-underline-offset top touch-action transform transform-origin translate
        user-select vector-effect vertical-align visibility white-space width z-index
    """,
    "functions": """
        attr brightness calc clamp conic-gradient fit-content grayscale hsl inset linear-gradient
        max min minmax polygon radial-gradient repeat repeating-linear-gradient rotate scale
        translate url var
    """,
    "units": "cqw deg em fr px rem s vh vmax vmin vw",
    "selectors": """
        active after backdrop before checked empty enabled file-selector-button first-child
        first-letter first-of-type focus-visible has hover is last-child marker not nth-child
        nth-last-child nth-of-type only-child root where
    """,
    "rules": "container keyframes media",
    "conditions": """
        forced-colors hover max-height max-width min-aspect-ratio min-height min-width orientation
        prefers-color-scheme prefers-reduced-motion
    """,
}
# A browser without one of these has no need of it, or loses nothing that a player would miss.
HARMLESS = {"forced-color-adjust", "fullscreen", "overflow-anchor"}
NEWER_FORMS = {
    "a second text for screen readers": r'content: [^;]*" / ',
    "nesting": r"&",
    "a range in a condition": r"@(media|container)[^{]*[<>]",
    "a shorthand that Safari lacks": r"text-decoration: \S+ ",
    "a missing prefix": r"(?<!-webkit-hyphens: auto;\n)\thyphens|(?<!select: none;\n)\tuser-select",
}


def source(sheet):
    """Without comments, addresses and what @supports guards."""
    unread = r'/\*.*?\*/|(?<=url\()"[^"]*"|@supports .*?\n}'
    return re.sub(unread, "", sheet.read_text(), flags=re.DOTALL)


@pytest.mark.parametrize("sheet", SHEETS, ids=lambda sheet: sheet.name)
def test_a_sheet_uses_only_what_the_oldest_browsers_have(sheet):
    text = source(sheet)
    for kind, pattern in PATTERNS.items():
        used = {name for name in re.findall(pattern, text) if not re.match("-(webkit|moz)-", name)}
        assert used - {*KNOWN[kind].split(), *HARMLESS} == set(), kind
    assert [form for form, pattern in NEWER_FORMS.items() if re.search(pattern, text)] == []
