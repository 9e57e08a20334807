"""Playing by hand."""

from functools import partial

from rltui.common.language import tr
from rltui.labs.deep.hand import REST, ByHand
from rltui.labs.deep.tries import Try
from rltui.ui.drawing.lines import Block, Line, Span, fit, wrap
from rltui.ui.drawing.picture import Picture
from rltui.ui.keys import Key, arrows, key
from rltui.ui.views.deep import saved
from rltui.ui.views.deep.cheer import CHEER_SECONDS, draw_banner, draw_confetti
from rltui.ui.views.deep.players import FALL, GOLD, YOU, Cast, Player
from rltui.ui.views.deep.pole import TRACK_END
from rltui.ui.views.deep.senses import draw_senses, senses_line
from rltui.ui.views.deep.stage import draw_game, draw_scoreboard, split_clicks
from rltui.ui.views.deep.view import CHEERING, DeepView

ROOMY = 30
CARD_ROWS = 9


class HandView(DeepView):
    keeps_playing = False
    _saved: Try | None = None

    @property
    def hand(self) -> ByHand:
        return self.lab.mode_of(ByHand)

    def about(self) -> str:
        if self.flies:
            return tr(
                "Space, ↑ or a click makes the bird flap. Each gate scores 1, and touching "
                "anything ends the try. + and - change the speed. Your record is kept, for an "
                "agent to race against."
            )
        return tr(
            "Tap ← or → to push the cart, and keep it under the pole. Between your taps it is "
            "pushed left and right by turns. Each move scores 1, until the pole leans 12° or the "
            "cart reaches an end. + and - change the speed. Your record is kept, for an agent to "
            "race against."
        )

    def paces(self) -> tuple[tuple[float, ...], float]:
        return ((6, 8, 10, 12, 15, 20, 30), 12) if self.flies else ((3, 5, 7, 10, 15, 25, 50), 10)

    def keys(self) -> list[Key]:
        if self.flies:
            return [key("space up k", tr("flap"), partial(self._press, "flap"), "press")]
        return [
            arrows(tr("push"), self._press, "press", "left right"),
            self.key("space", tr("one move"), "step", in_footer=False),
        ]

    def _press(self, name: str) -> None:
        page = self.page
        if page.playback.playing or not page.allows("press"):
            page.act("press", key=name)
            return
        for _ in range(REST + 1):  # it may have been paused on a crash
            if self.hand.current.over:
                page.act("step")
        page.act("press", key=name)
        if page.is_active:
            page.playback.play()
        else:  # the code page is following one move
            page.act("step")

    def acted(self) -> None:
        hand, tutor = self.hand, self.page.tutor
        if not hand.set_a_record:
            return
        if hand.last is not self._saved and hand.last:
            self._saved = hand.last
            saved.save(tutor.progress, hand.last)
            tutor.report_trouble()
        if tutor.animated and hand.last is hand.current and not hand.rested:
            self.page.motion.start(CHEERING, CHEER_SECONDS)

    def draw(self, width: int, height: int) -> Block:
        prompt = [[" ", *fit(line, width - 2, "^")] for line in wrap(self._prompt(), width - 2)]
        if height >= ROOMY:
            cards = ("senses", 2, self._senses), ("chart", 3, self._tries)
            below = self.side_by_side(width, CARD_ROWS, *cards)
        else:
            line = senses_line(self.lab.world, self.hand.current.now.seen, width - 2)
            below = self.part("senses", [line])
        game = self._game(width - 2, height - len(prompt) - len(below))
        return self.part("world", game.block()) + prompt + below

    def _game(self, width: int, rows: int) -> Picture:
        hand, lab = self.hand, self.lab
        clock = hand.current.moves + (hand.rested if self.is_running else FALL)
        holder = tr("record") if lab.records.is_own(lab.world) else lab.record_holder()
        record = Player(lab.best, 0, holder, GOLD) if lab.best else None
        cast = Cast(Player(hand.current, clock, tr("you"), YOU), record=record)
        last = hand.last if hand.current.over or hand.waits() else None
        if last and hand.set_a_record and last.score:
            age = hand.rested / REST if self.is_running else self.progress(CHEERING)
            picture = draw_game(cast, width, rows, partial(draw_confetti, share=age))
            draw_banner(picture, tr("New record: {score}!", score=last.score))
        else:
            picture = draw_game(cast, width, rows)
            draw_scoreboard(picture, cast)
        split_clicks(picture, ("flap", "flap") if self.flies else ("left", "right"), self._press)
        return picture

    def _ending(self, played: Try) -> str:
        if played.perfect:
            return tr("A perfect {score}!", score=played.score)
        if self.flies:
            return tr("Crashed, with a score of {score}.", score=played.score)
        if abs(played.now.seen[0]) > TRACK_END:
            return tr("Off the track after {score} moves.", score=played.score)
        return tr("The pole fell after {score} moves.", score=played.score)

    def _prompt(self) -> Line:
        hand = self.hand
        ending: Line = [Span(self._ending(hand.last), "bold"), " "] if hand.last else []
        if self.flies:
            aim = tr("Fly through the gates.")
            start, going = tr("Press Space to flap."), tr("Space flaps.")
        else:
            aim = tr("Keep the cart under the pole.")
            start, going = tr("Tap ← or → to start."), tr("Tap ← or → toward the lean.")
        if self.page.playback.playing:
            return ending if hand.current.over else [Span(going, "dim")]
        if not (hand.waits() or hand.current.over):
            ending, start = [Span(tr("Paused."), "bold"), " "], going
        invitation = [Span(start, "accent")] if self.page.allows("press") else []
        return [*ending, *invitation] if ending else [aim, " ", *invitation]

    def _senses(self, width: int, rows: int) -> Block:
        gauges = partial(draw_senses, self.lab.world, self.hand.current.now.seen, None)
        return self.card("senses", tr("All that an agent will see"), gauges, width, rows)

    def _tries(self, width: int, rows: int) -> Block:
        title = tr("Your tries: {scored}", scored=tr(self.lab.world.scored))
        draw = partial(self.card, "chart", title, self._bars, width, rows)
        return self.unless_same("tries", (tuple(self.hand.scores), title, width, rows), draw)

    def _bars(self, width: int, rows: int) -> Block:
        picture, pitch = Picture(width, rows), 5
        scores, room = self.hand.scores[-(width // pitch) :], picture.height - 2
        best = max([1, *scores])
        for place in range(width // pitch):
            picture.rect(place * pitch, 0, pitch - 1, room, "track")
        for place, score in enumerate(scores):
            x, tall = place * pitch, max(round(room * score / best), 1)
            picture.rect(x, room - tall, pitch - 1, tall, "gold" if score == best else "series1")
            picture.text(x + 2, room, str(score), "gold bold" if score == best else "dim", "^")
        return picture.block()
