"""The agent plays live as it trains: beside the ghosts, or opened up."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.deep.race import RECOVERY, Triumph
from rltui.labs.deep.training import MOVES_A_SECOND
from rltui.ui.drawing.lines import Block, Line, Span, fit, wrap
from rltui.ui.keys import Key, arrows, key
from rltui.ui.views.deep.cheer import CHEER_SECONDS, draw_banner, draw_fireworks
from rltui.ui.views.deep.players import AGENT, FALL, FIRST, KNOCK, YOU, Cast, Player
from rltui.ui.views.deep.policy import draw_map
from rltui.ui.views.deep.senses import draw_senses
from rltui.ui.views.deep.stage import draw_game, draw_scoreboard, split_clicks
from rltui.ui.views.deep.view import CHEERING, AgentView, Column

GLIMPSES_A_SECOND = 5
"""Of its insides. Any faster, and the numbers would be a blur."""
CHEER = round(CHEER_SECONDS * MOVES_A_SECOND)
"""In moves. The banner stays for twice as long."""


class WatchView(AgentView):
    plays_at_once = True
    stacked_from = 18
    """From this height, the game has the whole width."""
    _glimpsed = 0

    def about(self) -> str:
        return tr(
            "An agent trains on many games at once, out of sight. Its latest self plays here, "
            "beside ghosts of its first try and of your best. The chart shows its tests: the mean "
            "of 100 games with no exploring. The arrows shove it, End skips ahead, and Space "
            "freezes it for one update."
        )

    def working_paces(self) -> tuple[tuple[float, ...], float]:
        return (2, 5, 15, MOVES_A_SECOND, 2 * MOVES_A_SECOND, 4 * MOVES_A_SECOND), MOVES_A_SECOND

    def working_keys(self) -> list[Key]:
        keys = [arrows(tr("shove"), self._shove, "shove", " ".join(self._ways()))]
        if not self.lab.trained():
            keys.append(self.key("end", tr("skip ahead"), "finish"))
        return [*keys, key("space enter", tr("one update"), self._freeze, "update")]

    def _ways(self) -> tuple[str, str]:
        return ("up", "down") if self.flies else ("left", "right")

    def _freeze(self) -> None:
        self.page.playback.pause()
        self.page.act("update")

    def _shove(self, toward: str) -> None:
        self.page.act("shove", toward=toward)
        if not self.page.playback.playing:
            self.page.playback.play()

    def acted(self) -> None:
        triumph = self.lab.race.triumph
        if triumph and triumph.step == self.lab.race.clock and self.page.tutor.animated:
            self.page.motion.start(CHEERING, CHEER_SECONDS)

    def draw_working(self, width: int, height: int) -> Block:
        top = self.summary(width, self._manner())
        news = [[" ", *fit(line, width - 2, "^")] for line in wrap(self._news(), width - 2)]
        room, cards = height - len(top) - len(news), self.cards(width, height)
        if height < self.stacked_from:
            return top + self.side_by_side(width, room, self.small_game(), *cards) + news
        rows = self.card_rows(room) if self.shows("world") else room
        below = self.side_by_side(width, rows, *cards)
        return top + self.game(width - 1, room - len(below)) + news + below

    def small_game(self) -> Column:
        return "world", 5, self.game

    def card_rows(self, room: int) -> int:
        return round(0.42 * room)

    def cards(self, width: int, height: int) -> list[Column]:
        if height < self.stacked_from:
            return [("chart", 3, self.chart)]
        policy = [("map", 2.4, self.policy)] if width >= 120 else []
        senses = 4 if height >= 26 else 2.6
        return [("senses", senses, self.senses), *policy, ("chart", 4, self.chart)]

    def game(self, width: int, rows: int) -> Block:
        if not self.shows("world"):
            return []
        race, cast = self.lab.race, self._cast()
        if (triumph := race.triumph) and (age := race.clock - triumph.step) < 2 * CHEER:
            share = min(age / CHEER, 1) if self.is_running else self.progress(CHEERING)
            cheer = partial(draw_fireworks, share=share, cups=not self.flies)
            picture = draw_game(cast, width - 1, rows, cheer)
            draw_banner(picture, self._headline(triumph))
        else:
            picture = draw_game(cast, width - 1, rows)
            draw_scoreboard(picture, cast)
        if self.page.allows("shove"):
            split_clicks(picture, self._ways(), self._shove)
        return self.part("world", picture.block())

    def _cast(self) -> Cast:
        lab, race = self.lab, self.lab.race
        live, clock = race.live, race.live.moves + race.rested
        settling = FALL if live.over and not self.page.tutor.animated else 0
        first = Player(race.first, clock, tr("first try"), FIRST) if race.first else None
        yours = Player(race.yours, clock, lab.record_holder(), YOU) if race.yours else None
        record = yours._replace(name=tr("record")) if yours else None
        knock = None
        if race.last_shove and (since := clock - race.last_shove[0]) < KNOCK:
            knock = since / KNOCK, race.last_shove[1]
        star = Player(live, clock + settling, tr(lab.learner.label), AGENT)
        return Cast(star, (first, yours), record, knock, race.triumph is not None)

    def _glimpse(self, width: int, rows: int) -> object:
        """A stamp that, while it plays, changes only a few times a second."""
        playback, race = self.page.playback, self.lab.race
        if not 0 <= race.clock - self._glimpsed < playback.pace / GLIMPSES_A_SECOND:
            self._glimpsed = race.clock
        now = self._glimpsed if playback.playing else (race.clock, self.lab.revision)
        return (
            race.live,
            self.brain is None,
            now,
            self.lab.moves() * self.page.runner.slow,
            width,
            rows,
        )

    def senses(self, width: int, rows: int) -> Block:
        inside = partial(draw_senses, self.lab.world, self.lab.race.live.now.seen, self.brain)
        draw = partial(self.card, "senses", tr("What it sees, and wants"), inside, width, rows)
        return self.unless_same("senses", self._glimpse(width, rows), draw)

    def policy(self, width: int, rows: int) -> Block:
        inside = partial(draw_map, self.lab.world, self.brain, self.lab.race.live.now.seen)
        draw = partial(self.card, "map", tr("What it would do"), inside, width, rows)
        return self.unless_same("map", self._glimpse(width, rows), draw)

    def _manner(self) -> Line:
        if self.brain is None:
            return []
        if self.lab.race.exploring:
            return [Span(tr("still exploring"), "series2")]
        return [Span(tr("its best self, with no exploring"), "dim")]

    def _headline(self, triumph: Triumph) -> str:
        score = triumph.record.score
        if triumph.record.perfect:
            return tr("It matched your perfect {score}!", score=score)
        if self.lab.records.is_own(self.lab.world):
            return tr("It beat your {score}!", score=score)
        return tr("It beat the beginner's {score}!", score=score)

    def _news(self) -> Line:
        """The one thing that most needs saying."""
        lab, page = self.lab, self.page
        if self.is_loading():
            return [Span(tr("Loading torch…"), "accent")]
        verdict = self.verdict() if self.shows("summary") else []
        if lab.blew_up() and not lab.solved() and verdict:
            return verdict
        if shoved := self._shove_news():
            return shoved
        if (triumph := lab.race.triumph) and self.shows("world"):
            took = tr("That took {tries:,} tries.", tries=triumph.tries)
            fresh = lab.race.clock - triumph.step < 2 * CHEER and triumph.tries < lab.tries()
            after = verdict if verdict and not fresh else [took] if self.shows("summary") else []
            return [Span("★ " + self._headline(triumph), "gold bold"), " ", *after]
        if verdict:
            return verdict
        if lab.best and lab.race.lucky and self.shows("world"):
            said = tr(
                "A lucky try: in its tests it still falls short of {score}.", score=lab.best.score
            )
            return [said]
        if not (page.playback.playing or page.runner.busy) and page.allows("step"):
            said = tr("Paused. p plays on.") if lab.race.clock else tr("Press p to watch it learn.")
            return [Span(said, "accent")]
        if lab.best:
            return [Span(tr("The score to beat: {score}", score=lab.best.score), "dim")]
        if page.allows("show"):
            invitation = tr("No record to beat yet. Click here, or press m, to set one by hand.")
            return [Span(invitation, "accent", self.acting("show", mode="hand"))]
        return []

    def _shove_news(self) -> Line:
        race = self.lab.race
        since = race.live.moves - race.last_shove[0] if race.last_shove else None
        if since is None or since >= 2 * RECOVERY or race.live.perfect:
            return []
        if since < RECOVERY and race.live.over:
            return [Span("✗ " + tr("That shove was too much for it."), "bad bold")]
        if since < RECOVERY:
            done = 10 * since // RECOVERY
            meter = Span("●" * done + "○" * (10 - done), "gold")
            return [Span(tr("Shoved! Can it recover?"), "bold"), " ", meter]
        return [] if race.live.over else [Span("✓ " + tr("It recovered."), "good bold")]


class InsideView(WatchView):
    stacked_from = 22

    def about(self) -> str:
        return tr(
            "The agent sees only four numbers. A net turns them into a chance or a Q for each "
            "action; a table looks up their box. The map shows what it would do if two of the "
            "numbers were different, and the others as they are now. Slow it down with -."
        )

    def small_game(self) -> Column:
        return "world", 1.5, self.game

    def card_rows(self, room: int) -> int:
        return max(round(0.55 * room), 11)

    def cards(self, width: int, height: int) -> list[Column]:
        return [
            ("senses", 4.2, self.senses),
            ("map", 2.2 if height < self.stacked_from else 2.8, self.policy),
        ]
