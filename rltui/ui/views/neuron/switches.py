"""The top line in free play: the net's shape and its rate, each with its keys, to click."""

from collections.abc import Callable

from rltui.common.language import tr
from rltui.labs.neuron.settings import NeuronSettings
from rltui.ui.drawing.lines import Line, Span, joined, width_of, wrap

Rewire = Callable[..., Callable[[], None]]


def draw_switches(settings: NeuronSettings, rewire: Rewire, width: int) -> Line:
    """With as many words about the keys as there is room for."""

    def switch(label: str, setting: str, cap: str) -> Line:
        state, click = getattr(settings, setting), rewire(setting=setting)
        shown = Span(tr("on"), "bold", click) if state else Span(tr("off"), "dim", click)
        return [Span(f"{label}: ", "", click), shown, *_keys([Span(cap, "accent", click)])]

    def dial(label: str, setting: str, caps: str, words: tuple[str, str]) -> list[Line]:
        """From the longest form to the shortest."""
        clicks = rewire(setting=setting, by=-1), rewire(setting=setting)
        keys: list[Line] = [
            [Span(cap, "accent", click), Span(f" {word}", "dim", click)]
            for cap, word, click in zip(caps, words, clicks, strict=True)
        ]
        head: Line = [f"{label}: ", Span(f"{getattr(settings, setting):g}", "bold")]
        bare = [key[:1] for key in keys]
        forms = joined(keys, ", "), joined(bare, f" {tr('or')} "), joined(bare, "/")
        return [[*head, *_keys(form)] for form in forms]

    rate = dial(tr("learning rate"), "rate", "[]", (tr("lowers"), tr("raises")))
    units = dial(tr("hidden units"), "units", "du", (tr("drops"), tr("adds")))
    bias = switch(tr("bias"), "bias", "b")
    relu = [switch(tr("ReLU"), "relu", "a")] if settings.units else []
    options = [
        joined([rate[0], bias, units[0], *relu], "   "),
        joined([rate[1], bias, units[0], *relu], "  "),
        joined([rate[2], bias, units[2], *relu], "  "),
        joined([rate[2], bias, units[2], *relu], " "),
    ]
    return next((line for line in options if width_of(line) <= width), wrap(options[-1], width)[0])


def _keys(keys: Line) -> Line:
    return [Span(" (", "dim"), *keys, Span(")", "dim")]
