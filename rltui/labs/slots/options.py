"""The settings that an agent may have of its own, and how its label shows them."""

from rltui.common.language import phrase, tr

_SYMBOLS = {"initial": "Q₀", "step_size": "α"}
_SWITCHES = {
    "baseline": (phrase("baseline"), phrase("no baseline")),
    "try_each_first": (phrase("tries each"), phrase("no tries")),
}
OPTIONS = (*_SYMBOLS, *_SWITCHES)


def option_label(name: str, value: float | bool) -> str:
    if name in _SWITCHES:
        on, off = _SWITCHES[name]
        return tr(on if value else off)
    number = "1/n" if name == "step_size" and not value else f"{value:.3g}"
    return f"{_SYMBOLS[name]}={number}"
