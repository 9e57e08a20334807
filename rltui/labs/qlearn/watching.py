"""What there is to see of the learner's workings: for the learn screen, and facts for lessons."""

from rltui.labs.lab import fact
from rltui.labs.qlearn.arithmetic import Arithmetic
from rltui.labs.qlearn.beliefs import Beliefs
from rltui.labs.qlearn.game import QLearnGame
from rltui.labs.qlearn.workings import Workings, workings_of
from rltui.rl.agents.dyna_q import DynaQ
from rltui.rl.agents.monte_carlo import MonteCarlo
from rltui.rl.agents.n_step_sarsa import NStepSarsa


class Watching(QLearnGame):
    @property
    def takes_notes(self) -> bool:
        return isinstance(self.pupil.agent, MonteCarlo | NStepSarsa)

    @property
    def imagines(self) -> bool:
        return isinstance(self.pupil.agent, DynaQ) and self.settings.planning > 0

    def workings(self, last: Arithmetic) -> Workings:
        assert self.pupil.last is not None
        return workings_of(self.world, self.pupil.agent, self.pupil.last.heard, last)

    def beliefs_after(self, updates: int) -> Beliefs:
        """As they stood when the last move had made only so many of its updates."""
        later = self.pupil.last.heard.updates[updates:] if self.pupil.last else []
        if not later:
            return self.beliefs
        q = self.pupil.agent.q.copy()
        for update in reversed(later):
            q[update.state, update.action] = update.old
        return Beliefs(self.world, q)

    def learned_route(self) -> list[int]:
        """The shortest way to an exit by favourite moves that it has tried, if there is one.

        It looks only at squares on the way, so a big map costs no more than a small one.
        """
        world, beliefs, updates = self.map_world, self.beliefs, self.pupil.agent.updates
        reached, came_from = [world.layout.start], {world.layout.start: -1}
        for state in reached:
            if world.exits[state]:
                route = [state]
                while came_from[route[-1]] >= 0:
                    route.append(came_from[route[-1]])
                return route[::-1]
            ways = beliefs.favourites[state] & (updates[state] > 0)
            if beliefs.values[state] == 0 and ways.sum() > 1:
                continue  # a tie at 0 is sheer ignorance
            for square in world.neighbour[state, ways].tolist():
                if square not in came_from:
                    came_from[square] = state
                    reached.append(square)
        return []

    @fact
    def last_episode_moves(self) -> int | None:
        """How many moves the last finished episode took."""
        return int(self.pupil.env.last_length) or None

    @fact
    def remembered_moves(self) -> int | None:
        """How many different moves Dyna-Q's model holds."""
        agent = self.pupil.agent
        return int(agent.known_count) if isinstance(agent, DynaQ) else None

    @fact
    def imagined_moves(self) -> int | None:
        """How many moves Dyna-Q has imagined in all."""
        agent = self.pupil.agent
        return int(agent.updates.sum()) - self.pupil.env.moves if isinstance(agent, DynaQ) else None
