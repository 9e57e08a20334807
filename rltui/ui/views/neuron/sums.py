"""The arithmetic: one point's prediction and error, the loss, a slope, and a step."""

import numpy as np

from rltui.common.language import tr
from rltui.labs.neuron.names import of_unit, unit_of
from rltui.ui.drawing.lines import Block, Line, Span, bracketed, width_of, wrap
from rltui.ui.views.neuron.moment import LINE, MISS, Moment, figure, unit_ink
from rltui.ui.views.neuron.valley import SLOPE

MOST_TERMS = 5


def _factor(value: float) -> str:
    return bracketed(figure(value))


def _added(terms: list[tuple[float, str]]) -> Line:
    """Numbers and their inks, with the signs between them."""
    (first, ink), *rest = terms
    line: list[Span | str] = [Span(figure(first), ink)]
    for value, ink in rest:
        line += [" − " if value < 0 else " + ", Span(figure(abs(value)), ink)]
    return line


def folded(line: Line, width: int) -> Block:
    """A long sum breaks before its first equals sign, so that no number is left alone."""
    if width_of(line) <= width or " = " not in line:
        return wrap(line, width)
    at = line.index(" = ")
    return [*wrap(line[:at], width), *wrap(["= ", *line[at + 1 :]], width)]


def forward(now: Moment) -> Line:
    fit, values = now.fit, now.fit.here.values
    x = fit.points[now.point][0]
    bias = [(values["b"], "")] if "b" in fit.weights else []
    if fit.land.units:
        shares = [fit.land.share(values, unit, np.array(x)) for unit in fit.land.units]
        terms = _added([(float(s), unit_ink(n)) for n, s in enumerate(shares, 1)] + bias)
    else:
        weight, *rest = _added([(values["w"], ""), *bias])
        terms = [weight, " × ", Span(bracketed(f"{x:g}"), "gold"), *rest]
    return [*terms, " = ", Span(figure(fit.net.forward(x)), f"{LINE} bold")]


def error(now: Moment) -> Line:
    x, y = now.fit.points[now.point]
    guess = now.fit.net.forward(x)
    return [
        Span(figure(guess), LINE),
        f" − {bracketed(f'{y:g}')} = ",
        Span(figure(guess - y), f"{MISS} bold"),
    ]


def loss(now: Moment) -> Line:
    squares = np.square(now.fit.land.errors(now.fit.here.values)).tolist()
    mean = Span(figure(now.fit.here.loss), "bold")
    if len(squares) > MOST_TERMS:
        words = tr("the mean of {count} squared errors", count=len(squares))
        return [Span(words, "dim"), " = ", mean]
    inked = [(square, MISS if point == now.point else "") for point, square in enumerate(squares)]
    return ["(", *_added(inked), f") ÷ {len(squares)}", " = ", mean]


def blame(now: Moment) -> Line:
    """What the lit point adds to the chosen weight's slope: the factors on the way back to it."""
    fit, values, name, unit = now.fit, now.fit.here.values, now.chosen, unit_of(now.chosen)
    x, y = fit.points[now.point]
    hidden = float(fit.land.hidden(values, unit, np.array(x))) if unit else 0
    if unit and fit.land.bends and hidden <= 0:
        return [tr("none: unit {unit} is off here", unit=unit)]
    factors = {tr("error"): fit.net.forward(x) - y}
    if name[0] == "v":
        factors[tr("hidden")] = hidden
    elif unit:
        onward = of_unit(unit)[2]
        factors[onward] = values[onward]
    if name[0] == "w":
        factors["x"] = x
    named, numbers = " × ".join(factors), " × ".join(map(_factor, factors.values()))
    product = Span(figure(2 * float(np.prod([*factors.values()]))), MISS)
    return [Span(f"2 × {named}", "dim"), " = ", f"2 × {numbers} = ", product]


def slope(now: Moment) -> Line:
    mean = Span(figure(now.fit.slopes()[now.chosen]), f"{SLOPE} bold")
    return [Span(tr("the mean blame, over all points"), "dim"), " = ", mean]


def step(now: Moment) -> Line:
    """The last one, if there was one since the weights were turned by hand."""
    last, name = now.fit.last, now.chosen
    if last is None:
        return []
    return [
        f"{name} ← {figure(last.origin.values[name])} − {last.rate:g} × ",
        Span(_factor(last.slopes[name]), SLOPE),
        " = ",
        Span(figure(now.fit.here.values[name]), "gold bold"),
    ]
