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
        """With the words, and without."""
        clicks = rewire(setting=setting, by=-1), rewire(setting=setting)
        keys: list[Line] = [
            [Span(cap, "accent", click), Span(f" {word}", "dim", click)]
            for cap, word, click in zip(caps, words, clicks, strict=True)
        ]
        head: Line = [f"{label}: ", Span(f"{getattr(settings, setting):g}", "bold")]
        forms = joined(keys, ", "), joined([key[:1] for key in keys], "/")
        return [[*head, *_keys(form)] for form in forms]

    rate, short_rate = dial(tr("learning rate"), "rate", "[]", (tr("lowers"), tr("raises")))
    units, short_units = dial(tr("hidden units"), "units", "du", (tr("drops"), tr("adds")))
    bias = switch(tr("bias"), "bias", "b")
    relu = [switch(tr("ReLU"), "relu", "a")] if settings.units else []
    options = [
        joined([rate, bias, units, *relu], "   "),
        joined([short_rate, bias, units, *relu], "  "),
        joined([short_rate, bias, short_units, *relu], "  "),
        joined([short_rate, bias, short_units, *relu], " "),
    ]
    return next((line for line in options if width_of(line) <= width), wrap(options[-1], width)[0])


def _keys(keys: Line) -> Line:
    return [Span(" (", "dim"), *keys, Span(")", "dim")]
