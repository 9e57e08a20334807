import tomllib
from string import Formatter

import pytest

from rltui.common.language import LOCALE_FOLDER, localized, speaking, tr
from tests.common.phrases import phrases

FILES = [
    tomllib.loads(path.read_text("utf-8")) for path in (LOCALE_FOLDER / "zh-TW").glob("*.toml")
]
CHINESE = {english: chinese for file in FILES for english, chinese in file.items()}


def test_no_string_is_missing_unused_or_given_twice():
    assert CHINESE.keys() == phrases().keys()
    assert len(CHINESE) == sum(map(len, FILES))


def test_placeholders_match():
    def fields(text):
        return {(name, spec) for _, name, spec, _ in Formatter().parse(text) if name}

    assert [
        english for english, chinese in CHINESE.items() if fields(english) != fields(chinese)
    ] == []


def test_values_are_never_read_as_templates():
    with speaking("zh-TW"):
        assert tr("Wrote {path}", path="{x}") == "已寫入 {x}"


@pytest.mark.parametrize("text", ["only", {"zh-TW": "only"}, {"zh-TW": "other", "en": "only"}])
def test_a_text_may_have_one_language(text):
    assert localized(text) == "only"
