"""English is the key; `locale/zh-TW/*.toml` holds the Chinese."""

import tomllib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from pathlib import Path

LANGUAGES = ("en", "zh-TW")
LOCALE_FOLDER = Path(__file__).parent.parent / "locale"

Localized = str | dict[str, str]
"""Text from a file: one string, or one per language."""

_language = "en"


def language() -> str:
    return _language


def set_language(code: str) -> None:
    global _language
    _language = code


@contextmanager
def speaking(code: str) -> Iterator[None]:
    before = language()
    set_language(code)
    try:
        yield
    finally:
        set_language(before)


@cache
def _catalogue(code: str) -> dict[str, str]:
    files = sorted((LOCALE_FOLDER / code).glob("*.toml"))
    return {k: v for file in files for k, v in tomllib.loads(file.read_text("utf-8")).items()}


def tr(english: str, /, **values: object) -> str:
    """`english` in the current language, with its `{placeholders}` filled in."""
    template = _catalogue(_language).get(english, english)
    return template.format(**values) if values else template


def phrase(english: str) -> str:
    """Mark text that is stored now and passed to `tr` when shown, so that F2 reaches it."""
    return english


def localized(text: str | Mapping[str, str]) -> str:
    """The current language's version, or the first one that the author wrote."""
    if isinstance(text, str):
        return text
    return text.get(_language) or next(iter(text.values()), "")
