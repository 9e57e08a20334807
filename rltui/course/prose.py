"""Lesson text: **bold**, *italic*, `code`, paragraphs, and {facts} from the running lab."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import half_up, shorten

Read = Callable[[str], object]
LISTING = "code listing"
"""The style of a fenced block, which is one piece with its line breaks in it."""

_WIDE = "\u2e80-\uffef"
_FENCED = re.compile(
    r"^ *(`{3,}|~{3,})[^`\n]*\n(.*?)(?:^ *\1[`~]* *$|\Z)", re.DOTALL | re.MULTILINE
)
_PARAGRAPH_BREAK = re.compile(r"\n\s*\n|\n(?=[-*•] |\d{1,2}[.)] |  )")
_BRACES = r"\{\{|\}\}|\{[^{}]*\}"
_CODE = r"(?P<ticks>`{1,3})(?P<code>.+?)(?P=ticks)"
# An escape, code, braces, stars, or plain text.
_TOKENS = re.compile("|".join([r"\\[*`]", _CODE, _BRACES, r"\*+", r"[^\\`{}*]+", "."]))
_STYLES = {"*": "italic", "**": "bold"}
# Stars are emphasis only round whole words. In V*(s), 2*3 and x**2 they are mathematics.
_INSIDE_A_WORD = re.compile(rf"[^\W{_WIDE}]")
_END_OF_A_TERM = re.compile(r"[)\]}′]")
_OPERATOR = re.compile("[=+×÷＝＋]")
_STARRED = (" V", " v", " Q", " q", " U", " π")
_FORMAT = re.compile(r"\+?,?(\.\d[fg%])?")


class Piece(NamedTuple):
    text: str
    style: str = ""


Paragraph = list[Piece]


def placeholders(text: str) -> list[str]:
    found: list[str] = []
    render(text, found.append)
    return found


def show(value: object, spec: str = "") -> str:
    if not _FORMAT.fullmatch(spec):
        raise InputError(
            tr("“{spec}” is not a format. Use one like .2f or .0%.", spec=shorten(spec))
        )
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, int) and "." not in spec:
        return format(value, spec or ",")
    if isinstance(value, int | float):
        # Without a precision, the nudge itself would show.
        return format(half_up(value), (spec if "." in spec else spec + ".10g") if spec else ".4g")
    if isinstance(value, list | tuple):
        return ", ".join(show(item, spec) for item in value)
    return "–" if value is None else str(value)


def render(text: str, read: Read) -> list[Paragraph]:
    """A blank line, a list's item, a line indented by two spaces or a fence begins a paragraph."""
    before, *pieces = _FENCED.split(text.expandtabs(4))
    paragraphs = list(_paragraphs(before, read))
    for code, after in zip(pieces[1::3], pieces[2::3], strict=True):
        paragraphs += [[Piece(code.rstrip(), LISTING)], *_paragraphs(after, read)]
    return paragraphs


def _paragraphs(text: str, read: Read) -> Iterator[Paragraph]:
    for block in _PARAGRAPH_BREAK.split(text.strip("\n")):
        line = re.sub(f"(?<=[{_WIDE}])\n(?=[{_WIDE}])", "", block).replace("\n", " ").rstrip()
        if line:
            yield _runs(line, read)


def _runs(text: str, read: Read) -> Paragraph:
    tokens = list(_TOKENS.finditer(text))
    styles: list[list[str]] = [[] for _ in tokens]
    shown = [_shown(token, read) for token in tokens]
    for first, last, stars in _emphases(tokens):
        for end in (first, last):
            shown[end] = shown[end].removeprefix(stars)
        # A star left over at the end, as in **V***, belongs to the word.
        for position in range(first + 1, last + 1):
            styles[position].append(_STYLES[stars])
    pieces: Paragraph = []
    for token, words, names in zip(tokens, shown, styles, strict=True):
        style = " ".join([*names, "code"] if token["code"] else names)
        if pieces and pieces[-1].style == style:
            pieces[-1] = Piece(pieces[-1].text + words, style)
        elif words:
            pieces.append(Piece(words, style))
    return pieces


def _emphases(tokens: list[re.Match[str]]) -> Iterator[tuple[int, int, str]]:
    """The positions of each opening and closing token, and the stars that they spend."""
    opened: dict[str, int] = {}
    for position, token in enumerate(tokens):
        spare = token[0] if token[0][0] == "*" else ""
        for stars in ("**", "*"):
            first = opened.get(stars)
            if stars in spare and first is not None and _closes(tokens[first], token, stars):
                spare = spare.removeprefix(stars)
                yield opened.pop(stars), position, stars
        if spare == token[0] and _opens(token):
            wanted = {"*": ["*"], "**": ["**"], "***": ["**", "*"]}.get(spare, [])
            opened |= dict.fromkeys(wanted, position)


def _neighbours(token: re.Match[str]) -> tuple[str, str]:
    text, (start, end) = token.string, token.span()
    return text[max(start - 1, 0) : start], text[end : end + 1]


def _opens(token: re.Match[str]) -> bool:
    before, after = _neighbours(token)
    joined = _INSIDE_A_WORD.match(before) or _END_OF_A_TERM.match(before) or before == "^"
    # Chinese has no spaces, so there a word may follow anything: Q**學習**.
    chinese = token[0] == "**" and re.match(f"[{_WIDE}]", after)
    return bool(after.strip() and (chinese or not joined))


def _closes(opening: re.Match[str], token: re.Match[str], stars: str) -> bool:
    (before, after), inside = _neighbours(token), token.string[opening.end() : token.start()]
    if " " in inside and inside.count(")") > inside.count("("):  # zip(*rows) …
        return False
    if stars == "**":
        return True
    # With no spaces to go by, 機率*獎勵 + 機率*獎勵 is told by its plus.
    is_a_sum = _neighbours(opening)[0].isalpha() and _OPERATOR.search(inside)
    if is_a_sum or before.isspace() or before in "([^" or inside.endswith(_STARRED):
        return False
    # The start of a word may be stressed, as in *n*th.
    return inside.isalpha() or not _INSIDE_A_WORD.match(after)


def _shown(token: re.Match[str], read: Read) -> str:
    if token["code"]:
        return re.sub(_BRACES, lambda braces: _filled(braces[0], read), token["code"])
    if re.fullmatch(_BRACES, token[0]):
        return _filled(token[0], read)
    return token[0][1] if token[0] in ("\\*", "\\`") else token[0]


def _filled(token: str, read: Read) -> str:
    if token in ("{{", "}}"):
        return token[0]
    reference, _, spec = token[1:-1].replace("：", ":").partition(":")
    if not re.fullmatch(r"\w+(\[.*\])?", reference.strip()):
        raise InputError(
            tr(
                "{token} is not a fact. For plain braces, write {{{{ and }}}}.",
                token=shorten(token),
            )
        )
    return show(read(reference.strip()), spec)
