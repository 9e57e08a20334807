"""Walking any world by hand: choosing an action, and seeing what comes of it."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.mdp.lab import Mdp
from rltui.rl.mdp import outcomes
from rltui.ui.drawing.inks import signed
from rltui.ui.drawing.lines import (
    Block,
    Line,
    Span,
    cut,
    inked,
    joined,
    pad,
    text_width,
    width_of,
    window,
    wrap,
)
from rltui.ui.keys import Key, arrows, digits, key, out_of_footer
from rltui.ui.views.mdp.arranging import Panel, arrange
from rltui.ui.views.mdp.base import MdpView
from rltui.ui.views.mdp.hints import hinted
from rltui.ui.views.mdp.odds import draw_odds
from rltui.ui.views.planning import WalkView
from rltui.ui.views.planning.microscope import among_numbers
from rltui.ui.views.states import Board, Depiction, Move
from rltui.ui.views.states.depiction import BEST, actions_of
from rltui.ui.views.states.graph import arrow_of, name_of
from rltui.ui.views.states.tiles import draw_ending
from rltui.ui.views.view import ViewHost

LEDGER_ROWS = 8
NUMBERED = 9
LONGEST_NAME = 16


class WalkingView(MdpView, WalkView[Mdp]):
    def __init__(self, lab: Mdp, page: ViewHost) -> None:
        super().__init__(lab, page)
        self.board = Board(page)
        self._picked = 0
        """The action that Enter takes, where it is allowed."""

    def about(self) -> str:
        return tr(
            "Choose the robot's action, and chance picks one of its outcomes. A reward that "
            "comes t moves later counts γᵗ times. Space takes the best action, and a sends 1,000 "
            "walkers, whose mean return should be close to the start's value."
        )

    @property
    def focus(self) -> int:
        return self.lab.walk.state

    def keys(self) -> list[Key]:
        looking = out_of_footer(self.board.keys(self.lab.world))
        if not (actions := self._actions()):
            return [*self.walk_keys(), *looking]
        place = self._place(actions)

        def pick(way: str) -> None:
            self._picked = actions[(place + (1 if way == "down" else -1)) % len(actions)]

        def take(number: int) -> None:
            self._take(actions[number - 1])

        choosing = [
            arrows(tr("choose"), pick, "move", only="up down"),
            key("enter", tr("take it"), partial(take, place + 1), "move"),
            digits(tr("take that action"), min(len(actions), NUMBERED), take, "move"),
        ]
        return [*self.walk_keys("space"), *out_of_footer(choosing), *looking]

    def _actions(self) -> list[int]:
        walk = self.lab.walk
        return [] if walk.over else actions_of(self.lab.world, walk.state)

    def _place(self, actions: list[int]) -> int:
        return actions.index(self._picked) if self._picked in actions else 0

    def _take(self, action: int) -> None:
        self._picked = action
        self.page.act("move", action=self.lab.world.actions[action])

    def draw(self, width: int, height: int) -> Block:
        room, picture = height - len(self.top(width)), self._picture()
        rows = min(len(self.lab.world.actions) + 1, LEDGER_ROWS)
        panels = [Panel("choices", partial(self._choices, picture), rows, 2)]
        if self.shows("ledger"):
            panels.append(Panel("ledger", self.ledger, LEDGER_ROWS, 3))
        body = arrange(self, self.board, picture, panels, width, room)
        return hinted(self, self.board.keys(self.lab.world)[1:], width) + body

    def _picture(self) -> Depiction:
        world, walk, planner = self.world, self.lab.walk, self.lab.planner
        picture = Depiction(world, walker=walk.state)
        if walk.strides and (last := walk.strides[-1]).action is not None:
            reward = float(world.mdp.reward[last.outcome])
            picture.taken = Move(last.source, last.action, last.next_state, reward)
        if self.shows_answer and (truth := planner.truth):
            picture.values = truth.values if self.shows("values") else None
            picture.best = truth.best if self.shows("arrows") and not planner.at_random else None
            picture.valueless = planner.valueless
        return picture

    def _choices(self, picture: Depiction, width: int, height: int) -> Block:
        """The actions to choose from, each with what it may lead to."""
        world, state, actions = self.world, self.lab.walk.state, self._actions()
        if not actions:
            words = tr("The walk ended in “{name}”.", name=cut(world.states[state], width - 24))
            said = wrap(Span(words, "bold"), width)
            return said + draw_ending(picture, state, width, height - len(said))
        place = self._place(actions)
        shown = window(len(actions), height - 1, place)
        widths = (text_width(world.actions[actions[each]]) for each in shown)
        each = min(max(widths), LONGEST_NAME, width // 3)
        lines: Block = [self._title(place, len(actions), len(shown), width)]
        pitch = min((height - 1) // len(actions), 3)
        chancy = world.mdp.count[state].max() > 1
        lines += [[]] * (height - 1 > pitch * len(actions) and pitch > 1)
        for number in shown:
            action = actions[number]
            best = len(actions) > 1 and picture.is_best(state, action)
            line = [
                Span("▶" if number == place else " ", "accent"),
                Span(f"{number + 1} " if number < NUMBERED else "  ", "accent"),
                Span(BEST if best else " ", "gold bold"),
                Span(pad(world.actions[action], each), "gold bold" if best else "bold"),
                Span(" → ", "dim"),
            ]
            ahead = self._outcomes(state, action, width - width_of(line))
            click = partial(self._take, action)
            lines.append(inked([*line, *ahead], "lit" if number == place else "", click))
            if pitch > 1:
                odds = draw_odds(world, state, action, width - 4) if chancy else []
                lines += [inked(["    ", *odds], click=click), *[[]] * (pitch - 2)]
        return lines

    def _title(self, place: int, count: int, shown: int, width: int) -> Line:
        notes = [Span(f" {place + 1}/{count}" if shown < count else "", "dim")]
        if self.page.allows("move"):
            notes.append(Span("  ↑↓ Enter" if count > 1 else "  Enter", "accent"))
        room = width - width_of([tr("In “{name}”, choose:", name=""), *notes])
        name = cut(self.lab.world.states[self.lab.walk.state], room)
        return [Span(tr("In “{name}”, choose:", name=name), "bold"), *notes]

    def _outcomes(self, state: int, action: int, width: int) -> Line:
        """As many as fit."""
        world, comma = self.lab.world, Span(tr(", "), "dim")
        every, parts = outcomes(world.mdp, state, action), list[Line]()
        for outcome in every:
            arrow = arrow_of(world, outcome, shows_odds=True)
            name = cut(among_numbers(name_of(world, arrow.target)), min(LONGEST_NAME, width // 2))
            paid = Span(arrow.reward_text, signed(world.shown(arrow.reward)))
            words = (Span(arrow.chance_text, "dim"), Span(name), paid)
            part = joined(([word] for word in words if word.text), " ")
            more = 0 if outcome == every[-1] else text_width(comma.text) + 1
            if width_of(joined([*parts, part], comma)) + more > width:
                return joined([*parts, [Span("…", "dim")]], comma)
            parts.append(part)
        return joined(parts, comma)
