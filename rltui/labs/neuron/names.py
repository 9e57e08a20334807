"""What the weights are called.

A lone neuron has `w` and `b`. Hidden unit 1 has `w1` and `b1`, and `v1` leads from it to the
output, whose bias is `b`.
"""

MOST_UNITS = 8
Values = dict[str, float]
"""Every weight of a net, by name. Biases that are switched off are there too, as 0."""


def of_unit(unit: int) -> tuple[str, str, str]:
    """`unit` counts from 1."""
    return f"w{unit}", f"b{unit}", f"v{unit}"


def all_names(units: int) -> list[str]:
    hidden = [name for unit in range(1, units + 1) for name in of_unit(unit)]
    return [*(hidden or ["w"]), "b"]


def is_bias(name: str) -> bool:
    return name.startswith("b")


def unit_of(name: str) -> int:
    """0 for the output."""
    return int(name[1:] or 0)


def partners(name: str, units: int) -> tuple[str, str]:
    """The weight and the bias of one neuron, which a map shows together."""
    if name[0] in "wb" and (unit_of(name) or not units):
        return "w" + name[1:], "b" + name[1:]
    return f"v{unit_of(name) or units}", "b"
