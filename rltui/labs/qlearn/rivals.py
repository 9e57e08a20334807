"""The entrants of a race. Each is known by its name, such as `sarsa` or `dyna-q planning=50`."""

from collections.abc import Mapping

from rltui.common.errors import at, check_limit, unknown
from rltui.common.language import phrase, tr
from rltui.labs.entries import Entry, one_line, read_entries, written_out
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.settings import Setting

SHAPE = phrase('a list of learners, such as ["sarsa", "dyna-q planning=50"]')
_SHORT = {
    "alpha": "α",
    "epsilon": "ε",
    "planning": phrase("planning"),
    "shrink_alpha": phrase("shrinking α"),
    "average": phrase("plain average"),
}


def read_rivals(given: object, known: Mapping[str, Setting]) -> tuple[str, ...]:
    """Their names, spelled one way, from a list or from one line of text."""
    entries = read_entries(one_line(given, SHAPE))
    names = tuple(dict.fromkeys(written_out(each.name, _checked(each, known)) for each in entries))
    check_limit(tr("learners"), len(names), len(LEARNERS))
    return names


def learner_of(rival: str) -> str:
    return rival.partition(" ")[0]


def own_dials(rival: str, known: Mapping[str, Setting]) -> dict[str, object]:
    """The settings in which it doesn't follow the scene."""
    return _checked(read_entries(rival)[0], known)


def label_of(rival: str) -> str:
    learner, values = read_entries(rival)[0]
    words = [tr(LEARNERS[learner].label)]
    for dial, value in values.items():
        short = tr(_SHORT.get(dial, dial))
        words.append(
            {"true": short, "false": f"{short} {tr('off')}"}.get(value, f"{short} {value}")
        )
    return ", ".join(words)


def _checked(entry: Entry, known: Mapping[str, Setting]) -> dict[str, object]:
    if entry.name not in LEARNERS:
        raise unknown(tr("learner"), entry.name, LEARNERS)
    with at(entry.name):
        return entry.accepted(LEARNERS[entry.name].dials, known)
