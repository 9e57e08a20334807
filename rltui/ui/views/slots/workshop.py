"""The chosen agent's own knobs: its rule, its dial, and the settings that it has to itself."""

from collections.abc import Callable, Mapping
from typing import Any

from rltui.common.language import tr
from rltui.labs.settings import Setting
from rltui.labs.slots.design import designed, knobs_of, values_of
from rltui.labs.slots.entrants import Entrant
from rltui.labs.slots.lab import Slots
from rltui.labs.slots.strategies import OWN_CODE
from rltui.ui.drawing.lines import Block
from rltui.ui.keys import Key, digits, key
from rltui.ui.knobs import Knobs
from rltui.ui.views.view import View


class AgentKnobs(Knobs):
    """For whichever agent is chosen, so long as it has this one's rule."""

    focus_on = "knobs"
    """It is its own host, since its keys are the view's and the page's focus must stay there."""

    def __init__(self, view: View[Slots], entrant: Entrant) -> None:
        super().__init__(self, knobs_of(entrant))
        self._view, self._lab, self.rule = view, view.lab, entrant.kind

    def ask(self, question: str, submit: Callable[[str], object], suggestion: str) -> None:
        self._view.page.ask(question, submit, suggestion)

    @property
    def _entrant(self) -> Entrant:
        return self._lab.line_up[self._lab.chosen]

    def value(self, setting: Setting) -> Any:
        return values_of(self._entrant, self._lab.settings)[setting.name]

    def options(self, setting: Setting) -> Mapping[object, str]:
        return self._lab.settings.options(setting.name)

    def set(self, setting: Setting, value: object) -> None:
        settings = self._lab.settings
        values = values_of(self._entrant, settings) | {setting.name: setting.accept(value)}
        if (entrant := designed(values, settings)) != self._entrant:
            self._view.page.act("build", agent=entrant.name)

    def help(self, focused: bool) -> str:
        return tr(self.settings[self.cursor].knob.help)

    def is_locked(self) -> bool:
        return not self._view.page.allows("build")


class Workshop:
    def __init__(self, view: View[Slots]) -> None:
        self._view, self._opened = view, False
        self._knobs: AgentKnobs | None = None

    @property
    def knobs(self) -> Knobs | None:
        """None while it is shut."""
        entrant = self._view.lab.entrant
        wanted = self._view.shows("workshop") and (self._opened or self._held_open)
        if not (wanted and entrant and entrant.strategy is not OWN_CODE):
            return None
        if self._knobs is None or self._knobs.rule != entrant.kind:
            self._knobs = AgentKnobs(self._view, entrant)
        return self._knobs

    @property
    def _held_open(self) -> bool:
        return self._view.page.pointed_part() == "workshop"

    def keys(self) -> list[Key]:
        view, built_in = self._view, len(self._view.lab.settings.agents)
        if (knobs := self.knobs) is None:
            offered = built_in and view.shows("workshop")
            return [key("e", tr("edit"), self._open, "build")] if offered else []
        own = [each._replace(does="build") for each in knobs.keys()]
        keys = [*own[:2], view.key("d", tr("copy"), "add_agent")]
        if len(view.lab.line_up) > 1:
            keys.append(key("x", tr("remove"), self._remove, "remove_agent"))
        if built_in > 1:
            keys.append(digits(tr("agent"), built_in, self._choose, "choose"))
        if not self._held_open:
            keys.append(key("escape e", tr("done"), self._shut, "build"))
        return keys + own[2:]

    def _open(self) -> None:
        self._opened = True
        if self.knobs is None:  # the chosen one is the learner's own code, which has no knobs
            self._choose(1)

    def _shut(self) -> None:
        self._opened = False

    def _choose(self, agent: int) -> None:
        self._view.page.act("choose", agent=agent)

    def _remove(self) -> None:
        view = self._view
        question = tr("Remove {name}?", name=view.lab.line_up[view.lab.chosen].label)
        view.page.confirm(question, tr("remove"), view.acting("remove_agent"))

    def draw(self, width: int) -> Block:
        knobs = self.knobs
        return self._view.part("workshop", knobs.draw(width - 1, True)) if knobs else []
