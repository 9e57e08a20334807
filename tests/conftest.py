import random
from itertools import count

import hypothesis
import pytest

from rltui.common.language import set_language

hypothesis.settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=50
)
hypothesis.settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path, monkeypatch):
    """Every test starts in English, in an empty folder, with no saved progress."""
    monkeypatch.setenv("RLTUI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "C.UTF-8")
    monkeypatch.setenv("COLORTERM", "truecolor")
    for name in ("NO_COLOR", "LANGUAGE"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("rltui.ui.lesson.pane.monotonic", count().__next__)  # a second a press
    set_language("en")
    random.seed(0)  # new games' seeds, and the order of choices
