"""The casino's settings, and the agents that can play in it."""

from typing import Annotated, Literal, NamedTuple

from rich.cells import cell_len, set_cell_size

from rltui.common.errors import InputError, at, unknown
from rltui.common.language import phrase, tr
from rltui.common.numbers import TO_ASCII, parse_number
from rltui.common.text import printable, shorten
from rltui.labs.settings import COUNTS, Knob, Settings, as_chance, check_limit
from rltui.rl.casino import COINS

MOST_AGENTS = 12
LABEL_COLUMNS = 15


class Dial(NamedTuple):
    """An agent's one number."""

    symbol: str
    default: float
    low: float
    high: float
    stops: tuple[float, ...]


KINDS = {
    "random": phrase("random"),
    "greedy": phrase("greedy"),
    "epsilon": phrase("ε-greedy"),
    "softmax": phrase("softmax"),
    "ucb": phrase("UCB"),
    "thompson": phrase("Thompson"),
}
DIALS = {
    "epsilon": Dial("ε", 0.2, 0, 1, (0, 0.01, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1)),
    "softmax": Dial("τ", 0.7, 5e-324, 1e300, (0.05, 0.1, 0.2, 0.4, 0.7, 1.12, 1.5, 2, 3, 5, 10)),
    "ucb": Dial("c", 1.4, 0, 1e6, (0, 0.2, 0.5, 1, 1.4, 2, 3, 5, 10)),
}
LADDER = ("random", "greedy", "epsilon:0.2", "softmax:0.7", "ucb:1.4", "thompson")
USUAL = ("epsilon:0.2", "softmax:0.7")


class Agent(NamedTuple):
    kind: str
    """One of `KINDS`, or the name of the learner's own file."""
    number: float = 0.0
    """Its dial. For a file, 0 unless a number must tell its label from another's."""

    @property
    def name(self) -> str:
        return f"{self.kind}:{self.number:.12g}" if self.kind in DIALS else self.kind

    @property
    def label(self) -> str:
        if self.kind not in KINDS:
            tag = f" #{self.number:g}" if self.number else ""
            name, room = printable(self.kind), LABEL_COLUMNS - len(tag)
            return (name if cell_len(name) <= room else set_cell_size(name, room - 1) + "…") + tag
        kind = tr(KINDS[self.kind])
        return f"{kind} {self.number:.3g}" if self.kind in DIALS else kind


def parse_agent(text: str) -> Agent:
    kind, colon, written = (
        part.strip() for part in text.translate(TO_ASCII).lower().partition(":")
    )
    if kind not in KINDS:
        raise unknown(tr("agent"), kind, KINDS)
    if kind not in DIALS:
        if colon:
            raise InputError(tr("{kind} takes no number. Write just “{kind}”.", kind=kind))
        return Agent(kind)
    dial = DIALS[kind]
    with at(kind):
        number = float(parse_number(written)) if colon else dial.default
        if kind == "epsilon":
            number = as_chance(number, written)
        if not dial.low <= number <= dial.high:
            bounds = {"symbol": dial.symbol, "high": dial.high, "given": shorten(written)}
            raise InputError(
                tr("{symbol} must be above 0, not {given}.", **bounds)
                if dial.low
                else tr("{symbol} must be from 0 to {high:,}, not {given}.", **bounds)
            )
    return Agent(kind, number)


class SlotsSettings(Settings, frozen=True):
    agents: Annotated[
        tuple[str, ...],
        Knob(
            phrase("opponents"),
            phrase("Any of random, greedy, epsilon:0.2, softmax:0.7, ucb:1.4, thompson."),
            stops=(USUAL, *((rung,) for rung in LADDER), LADDER),
            shape=phrase('a list such as ["epsilon:0.2", "thompson"]'),
        ),
    ] = USUAL
    arms: Annotated[int, Knob(phrase("machines"), phrase("How many machines."), 2, 100)] = 10
    pulls: Annotated[
        int, Knob(phrase("pulls"), phrase("Pulls in one game."), 1, 1_000_000, stops=COUNTS)
    ] = 50
    payout: Annotated[
        Literal["binomial", "gaussian"],
        Knob(
            phrase("payout"),
            phrase("Ten coins that pay $0 to $10, or a bell curve that can go below 0."),
            names={"binomial": phrase("coins"), "gaussian": phrase("bell curve")},
        ),
    ] = "binomial"
    means: Annotated[
        tuple[float, ...],
        Knob(
            phrase("true averages"),
            phrase("Each machine's true average. Left empty, they are drawn at random."),
            shape=phrase("a list of numbers such as [2, 5, 8]"),
        ),
    ] = ()
    initial: Annotated[
        float,
        Knob(phrase("first guess"), phrase("What agents expect of an untried machine."), -1e6, 1e6),
    ] = 0.0
    try_each_first: Annotated[
        bool, Knob(phrase("try each first"), phrase("Agents begin by pulling every machine once."))
    ] = False
    runs: Annotated[
        int, Knob(phrase("casinos"), phrase("Casinos in the arena."), 1, 1_000_000, stops=COUNTS)
    ] = 2000
    story: Annotated[
        Literal["casino", "doctor"],
        Knob(
            phrase("story"),
            phrase("Watch mode tells of slot machines, or of a doctor's treatments."),
            names={"casino": phrase("casino"), "doctor": phrase("doctor")},
        ),
    ] = "casino"

    def implied(self, values: dict[str, object]) -> dict[str, object]:
        """Fixed means say how many machines there are; a new count alone drops them."""
        if isinstance(means := values.get("means"), tuple) and 2 <= len(means) <= 100:
            return {"arms": len(means)}
        return {"means": ()} if values.get("arms", self.arms) != self.arms else {}

    def __post_init__(self) -> None:
        check_limit("agents", len(self.agents), MOST_AGENTS)
        check_limit("runs × pulls", self.runs * self.pulls, 10**8)
        check_limit("means", len(self.means), 100)
        with at("agents"):
            self.line_up()
        if self.means and len(self.means) != self.arms:
            raise InputError(
                tr(
                    "means lists {count} numbers, but there are {arms} machines. Give one each.",
                    count=len(self.means),
                    arms=self.arms,
                )
            )
        low, high = (-1e6, 1e6) if self.gaussian else (0, COINS)
        if not all(low <= mean <= high for mean in self.means):
            raise InputError(
                tr(
                    "With payout = “{payout}”, means must be from {low:,.0f} to {high:,.0f}.",
                    payout=self.payout,
                    low=low,
                    high=high,
                )
            )

    @property
    def gaussian(self) -> bool:
        return self.payout == "gaussian"

    def line_up(self) -> list[Agent]:
        return [parse_agent(text) for text in self.agents]
