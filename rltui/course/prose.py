"""Lesson text: **bold**, *italic*, `code`, paragraphs, and {facts} from the running lab."""

import re
from collections.abc import Callable
from typing import NamedTuple

from rltui.common.errors import InputError
from rltui.common.language import tr
from rltui.common.text import half_up, shorten

_TOKENS = re.compile(r"(\{\{|\}\}|\{[^{}]*\}|\*\*|\*|`)")
_STYLES = {"**": "bold", "*": "italic", "`": "code"}
_FORMAT = re.compile(r"\+?,?(\.\d[fg%])?")
_WIDE = "[\u2e80-\uffef]"


class Run(NamedTuple):
    text: str
    style: str = ""


Paragraph = list[Run]


def placeholders(text: str) -> list[str]:
    tokens = _TOKENS.findall(text)
    return [_placeholder(t)[0] for t in tokens if t[0] == "{" and t != "{{"]


def show(value: object, spec: str = "") -> str:
    if not _FORMAT.fullmatch(spec):
        raise InputError(
            tr("“{spec}” is not a format. Use one like .2f or .0%.", spec=shorten(spec))
        )
    if isinstance(value, bool):
        return tr("yes") if value else tr("no")
    if isinstance(value, int) and not spec:
        return f"{value:,}"
    if isinstance(value, int | float):
        return format(half_up(value), spec or ".4g")
    if isinstance(value, list | tuple):
        return ", ".join(show(item, spec) for item in value)
    return "–" if value is None else str(value)


def render(text: str, read: Callable[[str], object]) -> list[Paragraph]:
    """A blank line, or a line that starts with “- ” or two spaces, begins a paragraph."""
    blocks = re.split(r"\n\s*\n(?=.)|\n(?=- |  )", text.strip("\n")) if text.strip() else []
    joined = (re.sub(f"(?<={_WIDE})\n(?={_WIDE})", "", b).replace("\n", " ") for b in blocks)
    return [_runs(paragraph.rstrip(), read) for paragraph in joined]


def _runs(text: str, read: Callable[[str], object]) -> Paragraph:
    runs, opened = [], list[str]()
    tokens = _TOKENS.split(text)
    for position, token in enumerate(tokens):
        closes = token in opened and ("`" not in opened or token == "`")
        # A lone star, as in 2 * 3, is only a star.
        opens = token in _STYLES and "`" not in opened and token in tokens[position + 1 :]
        if closes:
            opened.remove(token)
        elif opens and not tokens[position + 1].startswith(" "):
            opened.append(token)
        elif token:
            shown = _filled(token, read) if position % 2 else token
            runs.append(Run(shown, " ".join(_STYLES[mark] for mark in opened)))
    return runs


def _filled(token: str, read: Callable[[str], object]) -> str:
    if token in ("{{", "}}"):
        return token[0]
    if token in _STYLES:
        return token
    reference, spec = _placeholder(token)
    if not re.fullmatch(r"\w+(\[.*\])?", reference):
        raise InputError(
            tr(
                "{token} is not a fact. For plain braces, write {{{{ and }}}}.",
                token=shorten(token),
            )
        )
    return show(read(reference), spec)


def _placeholder(token: str) -> tuple[str, str]:
    reference, _, spec = token[1:-1].replace("：", ":").partition(":")
    return reference.strip(), spec
