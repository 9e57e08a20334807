"""What `c` lists is what runs, all that a step runs is listed, and a beginner can read it."""

import ast
from contextlib import closing
from functools import cache
from itertools import product
from typing import NamedTuple

import pytest

from rltui.common.work import complete
from rltui.course.source import algorithm, functions_in
from rltui.labs import LABS, lab_class
from rltui.labs.scenes import bundled_scenes
from rltui.labs.settings import settings_of
from rltui.labs.slots.strategies import STRATEGIES
from rltui.labs.tracing.tracer import Tracer
from tests.labs.helpers import open_lab

SHORT = {
    "slots": {"runs": 2, "pulls": 15, "arms": 3},
    "qlearn": {"episodes": 3, "most_moves": 4, "epsilon": 0.5},
    "predict": {"episodes": 3, "most_moves": 4, "runs": 2},
    "ads": {"steps": 12, "ads": 3},
}
STEPS = 12


def variants(name):
    """Each choice of each setting, and each agent in each kind of casino."""
    settings = settings_of(lab_class(name).settings_type)
    yield {}
    for setting in settings.values():
        if (name, setting.name) not in product(("mdp", "predict"), ("reward_on", "gym")):
            yield from ({setting.name: choice} for choice in setting.choices)
    if name == "slots":
        payouts = settings["payout"].choices
        yield from ({"agents": [a], "payout": p} for a, p in product(STRATEGIES, payouts))


class Steps(NamedTuple):
    where: tuple
    roots: tuple
    ran: set
    cut_short: bool


def traced_steps(lab, where):
    """What Space does, since that is what the code page follows."""
    roots, tracer = tuple(lab.code()), Tracer(4000)
    trains = lab.name == "deep" and lab.mode.name != "hand"
    for _ in range(1 if trains else STEPS):
        if not (lab.finished() or tracer.cut_short):
            complete(tracer.follow(lab.start("update" if trains else "step")))
    return Steps(where, roots, {stop.calls[-1] for stop in tracer.stops}, tracer.cut_short)


@cache
def survey(name):
    """A few steps in each mode of each variant."""
    found = []
    with closing(open_lab(name)) as lab:  # one for all, since torch takes seconds to load
        for variant in variants(name):
            lab.begin(open_lab(name, **SHORT.get(name, {}) | variant).settings, lab.seed)
            for mode in (mode for mode in lab.modes.values() if not mode.edits):
                lab.do("restart")
                lab.do("show", mode=mode.name)
                found.append(traced_steps(lab, (mode.name, variant)))
    return found


@pytest.mark.parametrize("name", LABS)
def test_all_that_a_step_runs_is_listed(name):
    for where, roots, ran, _ in survey(name):
        assert ran - functions_in(algorithm(roots)) == set(), where


@pytest.mark.parametrize("name", LABS)
def test_what_is_listed_runs(name):
    """A step too long to keep whole must at least run the outermost."""
    assert {each.where[0] for each in survey(name) if each.ran} == {
        each.where[0] for each in survey(name)
    }
    for where, roots, ran, cut_short in survey(name):
        if where[0] == "sweep" and not ran:
            continue  # an agent without a dial has nothing to sweep
        for root in roots[:1] if cut_short else roots:
            own = {f for f in functions_in(algorithm(roots)) if f"{f}.".startswith(f"{root}.")}
            assert own & ran or root.endswith(".__init__"), (where, root)


def listings(name):
    scenes = [{"scene": scene} for scene in bundled_scenes(lab_class(name))]
    for variant in [*variants(name), *scenes]:
        with closing(open_lab(name, **variant)) as lab:
            for mode in lab.modes.values():
                lab.mode = mode
                yield tuple(lab.code())


BITS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift, ast.Invert)
PLAIN_NUMPY = {"zeros", "ones", "full", "array"}
ARRAY_TRICKS = {"astype", "cumsum", "reshape", "ravel", "take", "any", "all", "T", "view"}


def obstacle(node):
    """Why a first-year programmer would stumble at this piece of code, if they would."""
    match node:
        case ast.BinOp(op=op) | ast.UnaryOp(op=op) | ast.AugAssign(op=op) if isinstance(op, BITS):
            return "bits or a mask"
        case ast.BinOp(left=ast.Compare()) | ast.BinOp(right=ast.Compare()):
            return "arithmetic on a test"
        case ast.Subscript(slice=ast.Compare() | ast.List() | ast.Constant(None)):
            return "fancy indexing"
        case ast.Subscript(slice=ast.Tuple(parts)) if any(
            isinstance(part, ast.Slice | ast.Compare | ast.List)
            or ast.unparse(part) in ("None", "...")
            for part in parts
        ):
            return "fancy indexing"
        case ast.Attribute(ast.Name("np"), name) if name not in PLAIN_NUMPY:
            return "array functions"
        case ast.Attribute(attr=name) if name in ARRAY_TRICKS:
            return "array functions"
        case ast.keyword(arg="axis" | "keepdims" | "out"):
            return "array functions"
        case ast.Constant(float(number)) if 0 < abs(number) < 1e-4:
            return "a tolerance"
        case ast.Name("cast" | "partial" | "getattr" | "isinstance"):
            return "a cast or reflection"
        case (
            ast.Lambda()
            | ast.NamedExpr()
            | ast.Yield()
            | ast.YieldFrom()
            | ast.Starred()
            | ast.With()
            | ast.Try()
            | ast.Match()
        ):
            return "advanced syntax"
        case ast.ListComp(generators=[_, _, *_]) | ast.GeneratorExp(generators=[_, _, *_]):
            return "a nested comprehension"
    return None


def obstacles(code):
    """Type annotations are not shown, so they don't count."""
    as_in_tutorials = isinstance(code, ast.With) and ast.unparse(code.items) == "torch.no_grad()"
    if not as_in_tutorials and (why := obstacle(code)):
        yield f"{why}: {ast.unparse(code)}"
    for field, value in ast.iter_fields(code):
        if field not in ("annotation", "returns", "decorator_list"):
            for part in value if isinstance(value, list) else [value]:
                if isinstance(part, ast.AST):
                    yield from obstacles(part)


@pytest.mark.parametrize("name", LABS)
def test_a_beginner_can_read_all_that_is_listed(name):
    found = set()
    for roots in set(listings(name)):
        assert roots
        for (_, node), methods in algorithm(roots).items():
            for code in methods if isinstance(node, ast.ClassDef) else [node]:
                found.update(obstacles(code))
    assert found == set()


@pytest.mark.parametrize(
    "line",
    [
        "any_of(ties(q) | rolls, pick)", "edges[:, None]", "q[q > 0] = 1", "np.where(a, b, c)",
        "x.astype(int)", "values.max(axis=1)", "gap < 1e-9", "steps >> 1", "ahead * (n > 0)",
        "q[~allowed]", "matrix[[state]]",
    ],
)  # fmt: skip
def test_array_tricks_are_noticed(line):
    assert list(obstacles(ast.parse(line)))
