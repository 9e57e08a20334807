"""Blackjack: play it by hand, let Monte Carlo learn it, or design a chart of your own."""

from collections.abc import Mapping, Sequence
from typing import ClassVar, Literal

from rltui.common.language import tr
from rltui.common.work import Work
from rltui.labs.blackjack.cells import (
    ACTIONS,
    CELLS,
    ROWS,
    Strategy,
    cell_named,
    choice_in,
    read,
    written,
)
from rltui.labs.blackjack.deals import hand_of
from rltui.labs.blackjack.gamblers import Gamblers
from rltui.labs.blackjack.modes import Design, Learn, Play
from rltui.labs.blackjack.odds import Odds, odds_against
from rltui.labs.blackjack.report import report_on
from rltui.labs.blackjack.seat import Seat
from rltui.labs.blackjack.settings import BlackjackSettings
from rltui.labs.blackjack.stint import averaging
from rltui.labs.lab import Lab, action, cursor_action, fact, interrupting_action
from rltui.labs.report import Report
from rltui.rl.blackjack import HIT, STICK

Choice = Literal["stick", "hit"]


class BlackjackLab(Lab[BlackjackSettings]):
    name = "blackjack"
    settings_type = BlackjackSettings
    default_scene = "casino"
    mode_types = (Play, Learn, Design)
    parts: ClassVar = {
        "table": "the table, with the cards",
        "chart": "Monte Carlo's strategy chart",
        "averages": "the averages and counts behind it",
        "curve": "the winnings per hand over time",
        "best": "all that tells of the best chart",
        "design": "your own chart",
        "worth": "the exact worth of the charts",
        "trial": "the gamblers who play by your chart",
    }

    def begin(self, settings: BlackjackSettings, seed: int) -> None:
        self._earlier_charts: list[str] = []
        super().begin(settings, seed)

    def reset(self) -> None:
        self.seat = Seat(self.settings, self.stream("cards"), self.stream("learner"))
        self.follow_hand()
        self._take_up_design()

    def adapt(self, before: BlackjackSettings) -> None:
        """Only another dealer makes what was learned worthless."""
        if self.settings.dealer_sticks != before.dealer_sticks:
            self.reset()
        elif self.settings.chart != before.chart:
            self._take_up_design()
        self.seat.agent.dials = averaging(self.settings.epsilon)

    def names_in_code(self) -> Mapping[str, Sequence[str]]:
        return {"state": [cell.label for cell in CELLS], "action": [*map(tr, ACTIONS)]}

    def report(self) -> Work[Report]:
        self.switch_to(Learn)
        yield from self.seat.play_on(self.settings.hands - self.seat.hands)
        return report_on(self.seat, self.odds, self.design)

    @property
    def odds(self) -> Odds:
        return odds_against(self.settings.dealer_sticks)

    def follow_hand(self) -> None:
        credits = self.seat.deal.credits
        self.cursor = credits[-1].cell if credits else CELLS[self.seat.env.state]
        self.looking = False
        """Whether the cursor was put where it is, and so stays there while Monte Carlo plays."""

    def _take_up_design(self) -> None:
        self.design = read(self.settings.chart)
        self.gamblers = Gamblers(self.design, self.settings.dealer_sticks, self.stream("trial"))

    def _choose(self, choice: int) -> None:
        self.switch_to(Play)
        self.seat.choose(choice)
        self.follow_hand()

    def _paint(self, strategy: Strategy) -> None:
        self.switch_to(Design)
        if (chart := written(strategy)) != self.settings.chart:
            self._earlier_charts.append(self.settings.chart)
            self.set(chart=chart)

    @action
    def hit(self) -> None:
        """Take a card. If the last hand is over, the next is dealt first."""
        self._choose(HIT)

    @action
    def stick(self) -> None:
        """Take no more, and let the dealer play. If the last hand is over, this is in the next."""
        self._choose(STICK)

    @action
    def deal(self) -> None:
        """Clear a finished hand away, and show the next."""
        self.seat.next_deal()
        self.follow_hand()

    @action
    def hundred(self) -> Work[None]:
        """Let Monte Carlo play a hundred hands."""
        return self.switch_to(Learn).advance(100)

    @cursor_action
    def look(self, hand: str) -> None:
        """Put the cursor on a cell, such as `16 vs 10` or `soft 18 vs A`."""
        self.cursor, self.looking = cell_named(hand), True

    @interrupting_action
    def flip(self, hand: str) -> None:
        """In your chart, swap stick and hit in one cell."""
        self.look(hand)
        design = self.design.copy()
        design[self.cursor.state] = 1 - design[self.cursor.state]
        self._paint(design)

    @interrupting_action
    def stick_from(self, hand: str) -> None:
        """In one column of your chart, stick from this cell up, and hit below it."""
        self.look(hand)
        design = self.design.copy()
        for cell in self.cursor.column:
            design[cell.state] = cell.total < self.cursor.total
        self._paint(design)

    @interrupting_action
    def copy(self) -> None:
        """Make Monte Carlo's chart yours. Where it has no favourite, yours stays."""
        design, learned = self.design.copy(), self.seat.evidence.strategy
        design[learned != 0.5] = learned[learned != 0.5]
        self._paint(design)

    @interrupting_action
    def undo(self) -> None:
        """Take back the last change to your chart."""
        if self._earlier_charts:
            self.set(chart=self._earlier_charts.pop())

    @action
    def gamble(self) -> Work[None]:
        """Fifty gamblers play by your chart: up to 100 hands each, then 1,000, then 10,000."""
        return self.switch_to(Design).step()

    @fact
    def hands_played(self) -> int:
        """Hands finished, by you and by Monte Carlo."""
        return self.seat.hands

    @fact
    def chips(self) -> int:
        """What you have won by hand."""
        return self.seat.own_winnings

    @fact
    def total(self) -> int:
        """The total of the player's cards on the table."""
        return hand_of(self.seat.deal.player).total

    @fact
    def last_return(self) -> float | None:
        """The return of the hand on the table, once it is over."""
        return self.seat.deal.reward

    @fact
    def credited(self) -> int:
        """How many averages the hand on the table has gone into."""
        return len(self.seat.deal.credits)

    @fact
    def average(self, hand: str, choice: Choice) -> float | None:
        """The average return after that choice in that cell: `average[16 vs 10,hit]`."""
        return self.seat.evidence.average(cell_named(hand).state, ACTIONS.index(choice))

    @fact
    def count(self, hand: str, choice: Choice) -> int:
        """How many returns that is the average of."""
        return int(self.seat.evidence.counts[cell_named(hand).state, ACTIONS.index(choice)])

    @fact
    def favourite(self, hand: str) -> str | None:
        """The choice with the higher average in that cell: `stick` or `hit`."""
        return choice_in(self.seat.evidence.strategy, cell_named(hand))

    @fact
    def differing(self) -> int:
        """Cells where Monte Carlo has no favourite yet, or not that of the best chart."""
        return int((self.seat.evidence.strategy != self.odds.best).sum())

    @fact
    def learned_worth(self) -> float:
        """The exact winnings per hand of Monte Carlo's chart, without exploring."""
        return self.seat.worth()

    @fact
    def best_worth(self) -> float:
        """The exact winnings per hand of the best chart that there is."""
        return self.odds.best_worth

    @fact
    def design_worth(self) -> float:
        """The exact winnings per hand of your chart."""
        return self.odds.worth(self.design)

    @fact
    def ragged(self) -> int:
        """Columns of your chart that stick on one total, yet hit on a higher one."""
        columns = ([self.design[cell.state] for cell in top.column] for top in ROWS[0])
        return sum(column != sorted(column) for column in columns)

    @fact
    def gambled(self) -> int:
        """The hands that each of the fifty gamblers has played."""
        return self.gamblers.hands

    @fact
    def gamblers_ahead(self) -> int:
        """How many of them have won more than they have lost."""
        return self.gamblers.ahead

    @fact
    def lucky_chips(self) -> int:
        """What the gambler who led after 100 hands has won by now."""
        return int(self.gamblers.chips[-1, self.gamblers.lucky])
