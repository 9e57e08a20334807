"""One agent as knobs: its rule, its dial, and the settings that the rule uses."""

from typing import Any, Literal

from rltui.common.language import phrase
from rltui.labs.settings import Knob, Setting, settings_of
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.options import OPTIONS
from rltui.labs.slots.settings import SlotsSettings
from rltui.labs.slots.strategies import STRATEGIES


def knobs_of(entrant: Entrant) -> list[Setting]:
    names = {kind: strategy.label for kind, strategy in STRATEGIES.items()}
    rule = Knob(phrase("rule"), phrase("How it chooses a machine."), names=names)
    knobs = [Setting("rule", Literal[tuple(names)], rule)]
    if dial := entrant.dial:
        knob = Knob(
            dial.label, dial.help, dial.low, dial.high, stops=dial.stops, chance=dial.chance
        )
        knobs.append(Setting(dial.name, float, knob))
    return knobs + [settings_of(SlotsSettings)[name] for name in entrant.strategy.options]


def values_of(entrant: Entrant, settings: SlotsSettings) -> dict[str, Any]:
    shared = {name: getattr(settings, name) for name in OPTIONS}
    dial = {entrant.dial.name: entrant.number} if entrant.dial else {}
    return {"rule": entrant.kind, **dial, **shared, **dict(entrant.options)}


def designed(values: dict[str, Any], settings: SlotsSettings) -> Entrant:
    """It has options of its own only where the lab's settings differ."""
    strategy = STRATEGIES[values["rule"]]
    used = (name for name in OPTIONS if name in strategy.options)
    own = tuple((name, values[name]) for name in used if values[name] != getattr(settings, name))
    number = values.get(strategy.dial.name, strategy.dial.default) if strategy.dial else 0
    return Entrant(values["rule"], number, own)
