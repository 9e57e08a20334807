"""One line of a figure, and its name."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from rltui.common.language import Localized, localized, tr
from rltui.labs.figures.blanks import blanks_in, filled, rounded
from rltui.labs.settings import settings_of


class Line(NamedTuple):
    name: Localized
    numbers: Mapping[str, float]
    values: Sequence[float]
    """Those of the x axis, in a sweep."""
    settings: Sequence[Any]
    """The lab's, for each of those values; or else just one."""

    def label(self) -> str:
        """Its name, in the present language, with any blanks filled."""
        text, settings = localized(self.name), settings_of(type(self.settings[0]))
        known: dict[str, object] = {}
        for name in blanks_in(text) & settings.keys():
            value, names = getattr(self.settings[0], name), settings[name].knob.names
            if all(getattr(each, name) == value for each in self.settings):
                known[name] = tr(names[value]) if names else value
        known = {name: rounded(value) for name, value in (known | dict(self.numbers)).items()}
        label: str = filled(text, known)
        return label
