"""The course's terms, in both languages."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from rltui.common.files import CONTENT, parse_toml, read_text
from rltui.common.language import localized
from rltui.course.lesson import Step

_BOLD = re.compile(r"\*\*([^*]+)\*\*")


class Term(NamedTuple):
    name: dict[str, str]
    meaning: dict[str, str]


@cache
def terms() -> list[Term]:
    entries = parse_toml(read_text(CONTENT / "glossary.toml"))
    return [
        Term({"en": english, "zh-TW": entry["term"]}, {"en": entry["en"], "zh-TW": entry["zh-TW"]})
        for english, entry in sorted(entries.items(), key=lambda item: item[0].casefold())
    ]


def search(query: str) -> list[Term]:
    """Terms whose name, in either language, holds the query; then those whose meaning does."""

    def holds(texts: dict[str, str]) -> bool:
        return any(_fold(query) in _fold(text) for text in texts.values())

    named = [term for term in terms() if holds(term.name)]
    return named + [term for term in terms() if term not in named and holds(term.meaning)]


def _fold(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().strip()


def introduced(steps: Sequence[Step]) -> list[Term]:
    """The terms that these steps put in bold, the latest first."""
    names = [(_fold(name), term) for term in terms() for name in term.name.values()]
    known = {name.partition("(")[0].strip(): term for name, term in names} | dict(names)
    texts = (each for step in steps for each in (step.text, step.then))
    found = [known.get(_fold(words)) for text in texts for words in _BOLD.findall(localized(text))]
    return list({term.name["en"]: term for term in reversed(found) if term}.values())
