"""A step's solution as the keys that a learner would press."""

from rltui.course.session import Phase
from rltui.labs.blackjack.cells import cell_named
from rltui.labs.qlearn.learners import LEARNERS
from rltui.labs.slots.design import values_of
from rltui.labs.slots.settings import parse_entrant
from rltui.ui.views.states.depiction import actions_of

ONE_KEY = {
    "step": "space",
    "arena": "space",
    "compare": "space",
    "race": "space",
    "finish": "end",
    "square": "enter",
    "episode": "enter",
    "next_casino": "n",
    "stick": "left",
    "deal": "space",
    "stranger": "u",
    "update": "space",
}
LEARNER_KEYS = {learner: str(number) for number, learner in enumerate(LEARNERS, 1)}


async def solve_by_keys(player, step):
    session = player.page.session
    if session.lab.name == "deep" and step.solution[0]["do"] in ("demonstrate", "shove", "train"):
        await _play_live(player, step.solution[0]["do"])
        return
    for action in step.solution:
        for keys in (_turn_weight if action["do"] == "turn" else _keys_for)(action, player.page):
            if session.phase is Phase.WORKING:
                await player.press(*keys)
                assert not player.clipped, player.text
        if action.get("times", 0) > _most_presses(session.lab):
            await player.press("p")
            while session.phase is Phase.WORKING:
                await player.tick()
    if step.challenge and not step.challenge.ends:
        await player.press("g")


def _most_presses(lab):
    """For more steps than this, a learner would press p."""
    return 100 if lab.name == "ads" else 1000


async def _play_live(player, doing):
    """In real time, at top speed, with a key whenever the game waits for one."""
    page, lab = player.page, player.page.lab
    key = {"train": "p", "shove": "right"}.get(doing, "left")
    key = "space" if lab.world.name == "flap" else key
    await player.press(*"+" * 6)
    while page.session.phase is Phase.WORKING:
        if not page.playback.playing or (doing == "shove" and lab.recoveries() == lab.shoves()):
            await player.press(key)
        elif doing == "shove" and lab.race.live.over:
            page.playback.pause()
        await player.tick()
        assert not player.clipped, player.text


def _keys_for(action, page):
    """Lazily, since what to press can depend on what the last press did."""
    lab, name, times = page.lab, action["do"], action.get("times", 1)
    if name == "set":
        for setting, value in action.items():
            yield from _turn(page, setting, value) if setting != "do" else ()
    elif name in ("tune", "build"):
        yield from _change_agent(page, action)
    elif name == "play_well":
        while not lab.finished():
            yield [str((lab.duel.careful_choice() + 1) % 10)]
    elif name == "put":
        row, column = lab.editor.cursor
        yield _walk(action["row"] - row, "up", "down") + _walk(
            action["column"] - 1 - column, "left", "right"
        )
        yield [*str(action["chance"]), "enter", *"b" * action.get("balance", False)]
    elif name in ("look", "inspect", "wall", "stick_from"):
        yield _move_cursor(lab, action) + ["space"] * (name in ("wall", "stick_from"))
    elif lab.name == "mdp" and name == "move":
        for _ in range(times):
            allowed = [lab.world.actions[each] for each in actions_of(lab.world, lab.walk.state)]
            yield [str(allowed.index(action["action"]) + 1)]
    elif lab.name == "chain" and times > 100:
        yield ["y"] * -(-times // 100)
    elif times <= _most_presses(lab):
        choice = {"press": 1, "wait": 2}.get(action.get("choice"))
        key = (
            ONE_KEY.get(name)
            or action.get("to")
            or LEARNER_KEYS.get(action.get("learner"))
            or action.get("name", "").removeprefix("bet ")
            or str(action.get("arm") or action.get("ad") or choice)
        )
        yield from [[key]] * times


def _turn_weight(action, page):
    lab, names = page.lab, list(page.lab.fit.weights)
    yield _walk(names.index(action["weight"]) - names.index(lab.chosen), "up", "down")
    notches = round((action["to"] - lab.value(action["weight"])) / lab.settings.notch)
    yield from ([key] for key in _walk(notches, "left", "right"))


def _move_cursor(lab, action):
    if "shop" in action:
        across, up = action["shop"] - lab.inspected(), 0
    elif "hand" in action:
        here, there = lab.cursor, cell_named(action["hand"])
        across = 10 * (there.soft - here.soft) + there.shown - here.shown
        up = there.total - here.total
    else:
        across, up = action["x"] - lab.cursor[0], action["y"] - lab.cursor[1]
    return _walk(across, "left", "right") + _walk(up, "down", "up")


def _change_agent(page, action):
    lab = page.lab
    if action["do"] == "tune":
        stops = lab.entrant.dial.stops
        yield _walk(stops.index(action["value"]) - stops.index(lab.dial()), "left", "right")
        return
    entrant = parse_entrant(action["agent"])
    while lab.rule() != entrant.kind:
        yield ["right"]
    for name, value in values_of(entrant, lab.settings).items():
        if values_of(lab.entrant, lab.settings)[name] != value:
            knobs = page.view.workshop.knobs
            position = [setting.name for setting in knobs.settings].index(name)
            yield [*_walk(position - knobs.cursor, "up", "down"), "enter", *str(value), "enter"]


def _walk(distance, backward, forward):
    return [forward if distance > 0 else backward] * abs(distance)


def _turn(page, name, value):
    knobs = page.knobs
    position = [setting.name for setting in knobs.settings].index(name)
    if any("tab" in each.runs for each in page.knob_keys()):
        yield ["tab"] * ((position - knobs.cursor) % len(knobs.settings))
    else:
        yield _walk(position - knobs.cursor, "up", "down")
    if isinstance(value, bool | str):
        for _ in range(6):
            yield ["right"] * (getattr(page.lab.settings, name) != value)
    else:
        yield ["enter", *str(value), "enter"]
