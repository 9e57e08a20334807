"""The casino's settings."""

from collections.abc import Collection, Mapping
from typing import Annotated, Literal, Self

from rltui.common.errors import InputError, at, check_limit
from rltui.common.language import phrase, tr
from rltui.labs.settings import COUNTS, Knob, Settings, settings_of
from rltui.labs.slots.entrants import SHAPE, Entrant, read_agents, read_entrant
from rltui.rl.agents.bandit import COINS

MOST_AGENTS = 12
LADDER = ("random", "greedy", "epsilon:0.2", "softmax:0.7", "ucb:1.4", "thompson")
USUAL = ("epsilon:0.2", "softmax:0.7")
SHARES = (0, 0.01, 0.02, 0.05, 0.1, 0.2, 0.3, 0.5, 0.7, 1)


def parse_entrant(text: str) -> Entrant:
    return read_entrant(text, settings_of(SlotsSettings))


class SlotsSettings(Settings, frozen=True):
    agents: Annotated[
        tuple[str, ...],
        Knob(
            phrase("opponents"),
            phrase("random, greedy, epsilon:0.2, softmax:0.7, ucb:1.4, thompson, gradient:0.1"),
            stops=(USUAL, *((rung,) for rung in LADDER), LADDER),
            shape=SHAPE,
            read=read_agents,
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
    centre: Annotated[
        float,
        Knob(
            phrase("centre"),
            phrase("Bell-curve machines are drawn around this average."),
            -1e5,
            1e5,
        ),
    ] = 0.0
    spread: Annotated[
        float,
        Knob(
            phrase("spread"),
            phrase("The standard deviation of the bell curves' averages. 0 starts them equal."),
            0,
            1e4,
            stops=(0, 0.1, 0.2, 0.5, 1, 2, 5, 10),
        ),
    ] = 1.0
    drift: Annotated[
        float,
        Knob(
            phrase("drift"),
            phrase("After each pull, every true average takes a random step of about this size."),
            0,
            1,
            stops=SHARES,
        ),
    ] = 0.0
    initial: Annotated[
        float,
        Knob(phrase("first guess"), phrase("What agents expect of an untried machine."), -1e6, 1e6),
    ] = 0.0
    step_size: Annotated[
        float,
        Knob(
            phrase("step size"),
            phrase("How far an estimate moves to a payout. 0 stands for 1/n, the plain average."),
            0,
            1,
            stops=SHARES,
        ),
    ] = 0.0
    baseline: Annotated[
        bool,
        Knob(
            phrase("baseline"),
            phrase("The gradient agent compares each payout with its average so far, not with 0."),
        ),
    ] = True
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
    series: Annotated[
        int,
        Knob(
            phrase("series"),
            phrase("How many duels a lesson asks for, as in “casino 1 of 3”. 0 for any number."),
            0,
            10,
            in_pane=False,
        ),
    ] = 0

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

    def edited_since(self, before: Self) -> bool:
        """A line-up is work to lose, unless it is a ready-made one or only has a dial turned."""
        ready_made = settings_of(SlotsSettings)["agents"].knob.stops
        return _designs(self.agents) not in map(_designs, (before.agents, *ready_made))

    def worth_naming(self, turned: Collection[str]) -> Collection[str]:
        return {*turned, "pulls"}

    def options(self, name: str) -> Mapping[object, str]:
        """Shown as 0, the plain average would seem never to learn."""
        return {0: "1/n"} if name == "step_size" else {}

    def line_up(self) -> list[Entrant]:
        return [parse_entrant(text) for text in self.agents]


def _designs(agents: tuple[str, ...]) -> list[Entrant]:
    return [parse_entrant(text)._replace(number=0) for text in agents]
