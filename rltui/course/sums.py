"""An answer may be typed as a sum, such as `-0.04 + 0.9 × 0.86`: no calculator is needed."""

import ast
import math
import operator
import re
from collections.abc import Callable
from contextlib import suppress

from rltui.common.numbers import TO_ASCII

_OPERATIONS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_SIGNS = str.maketrans({"×": "*", "x": "*", "·": "*", "÷": "/", "^": "**", "²": "**2", "³": "**3"})
LONGEST = 100


def work_out(text: str) -> float | None:
    """None unless it is plain arithmetic with a finite result. Nothing is ever executed."""
    with suppress(SyntaxError, ValueError, ArithmeticError, KeyError):
        if len(text) <= LONGEST:
            plain = text.translate(TO_ASCII).translate(_SIGNS).strip()
            tree = ast.parse(re.sub(r"([\d.]+) *%", r"(\1/100)", plain), mode="eval")
            if math.isfinite(result := _value(tree.body)):
                return result
    return None


def _value(node: ast.expr) -> float:
    match node:
        case ast.Constant(int(number) | float(number)) if not isinstance(number, bool):
            return float(number)
        case ast.UnaryOp(sign, operand):
            return _OPERATIONS[type(sign)](_value(operand))
        case ast.BinOp(left, sign, right):
            return _OPERATIONS[type(sign)](_value(left), _value(right))
    raise ValueError
