"""The entrants of a race. Each is known by its name, such as `sarsa` or `dyna-q planning=50`."""

from collections.abc import Mapping

from rltui.common.errors import InputError, at, check_limit, unknown
from rltui.common.language import phrase, tr
from rltui.labs.entries import Entry, read_entries
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.scenes import parse_value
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
    texts = given if isinstance(given, list | tuple) else [given]
    if not all(isinstance(text, str) for text in texts):
        raise InputError(tr("Write {shape}.", shape=tr(SHAPE)))
    entries = (entry for text in texts for entry in read_entries(str(text)))
    names = tuple(dict.fromkeys(_name_of(entry, known) for entry in entries))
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
    dials, typed = LEARNERS[entry.name].dials, entry.values
    with at(entry.name):
        for dial in typed:
            if dial not in dials:
                raise unknown(tr("setting"), dial, dials)
        return {
            dial: known[dial].accept(parse_value(typed[dial])) for dial in dials if dial in typed
        }


def _name_of(entry: Entry, known: Mapping[str, Setting]) -> str:
    own = _checked(entry, known).items()
    written = (f"{dial}={str(value).lower().removesuffix('.0')}" for dial, value in own)
    return " ".join([entry.name, *written])
