"""The rules of docs/maps.md, one move at a time, and random maps to try them on."""

from dataclasses import dataclass, field
from fractions import Fraction

STEPS = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
SIDES = {"up": "left right", "down": "left right", "left": "up down", "right": "up down"}
WINDS = {"up": "^", "down": "v", "left": "<", "right": ">"}
NUMBERS = ["-100", "-1", "-0.1", "-0.2", "+0", "+0.5", "+10"]


@dataclass
class PlainMap:
    """A place is (row, column)."""

    height: int
    width: int
    start: tuple
    kind: dict = field(default_factory=dict)
    number: dict = field(default_factory=dict)
    wind: dict = field(default_factory=dict)
    pad: dict = field(default_factory=dict)
    landing: dict = field(default_factory=dict)

    def cell(self, place):
        kind, number = self.kind[place], self.number.get(place, "")
        sign = {"wall": "#", "exit": "", "back": "!", "floor": "~" if number else ""}
        text = "S" if place == self.start else (self.pad.get(place) or sign[kind]) + number
        text += "".join(f"{letter}'" for letter, at in self.landing.items() if at == place)
        way, strength = self.wind.get(place, ("up", 0))
        return text + WINDS[way] * strength or "."

    @property
    def text(self):
        return "\n".join(
            " ".join(self.cell((row, column)) for column in range(self.width))
            for row in range(self.height)
        )

    def beside(self, place, way):
        there = (place[0] + STEPS[way][0], place[1] + STEPS[way][1])
        return place if self.kind.get(there, "wall") == "wall" else there

    def walk(self, place, way):
        """Where a step ends, and what befalls it."""
        if place in self.pad:
            return self.landing[self.pad[place]], ["teleported"]
        blowing, strength = self.wind.get(place, (way, 0))
        steps = [way, *[blowing] * strength]
        into_wind = STEPS[way] == tuple(-part for part in STEPS[blowing])
        there = place
        for step in steps[2:] if into_wind else steps:
            there = self.beside(there, step)
        events = ["bumps"] if self.beside(place, way) == place and not into_wind else []
        if there != self.beside(place, way):
            events.append("blown")
        return there, [*events, "sent back"] if self.kind[there] == "back" else events

    def step(self, place, way, settings):
        """The next place, the reward, and whether that is the end."""
        entry = settings["reward_on"] == "entry"
        if self.kind[place] == "exit":
            return place, 0 if entry else Fraction(self.number[place]), True
        there, events = self.walk(place, way)
        met = [place] if not entry or place in self.pad else []
        if self.kind[there] == "back" or (entry and there not in self.pad):
            met.append(there)
        numbers = [Fraction(self.number[each]) for each in met if each in self.number]
        reward = sum(numbers) if numbers else Fraction(settings["step_reward"])
        if "bumps" in events:
            reward += Fraction(settings["bump_reward"])
        return self.start if self.kind[there] == "back" else there, reward, False

    def outcomes(self, place, move, settings):
        slip, chances = Fraction(settings["slip"]), {}
        ways = [(move, 1 - slip), *((side, slip / 2) for side in SIDES[move].split())]
        for way, chance in ways:
            there, reward, over = self.step(place, way, settings)
            if chance:
                outcome = (there, float(reward), over)
                chances[outcome] = chances.get(outcome, 0) + float(chance)
        return chances


def random_map(rng):
    height, width = rng.randint(1, 6), rng.randint(2, 6)
    places = [(row, column) for row in range(height) for column in range(width)]
    plain = PlainMap(height, width, rng.choice(places))
    for place in places:
        kinds = ["floor"] * 6 + ["wall", "wall", "exit", "back", "pad"]
        kind = plain.kind[place] = "floor" if place == plain.start else rng.choice(kinds)
        odds = {"floor": 0.3, "wall": 0, "exit": 1, "back": 0.8, "pad": 0.8}[kind]
        if place != plain.start and rng.random() < odds:
            plain.number[place] = rng.choice(NUMBERS)
        if kind == "pad":
            plain.pad[place] = rng.choice("ABEZ")
        if kind == "floor" and rng.random() < 0.4:
            plain.wind[place] = (rng.choice(list(STEPS)), rng.randint(1, 4))
    standing = [place for place in places if plain.kind[place] not in ("wall", "back")]
    plain.landing = {letter: rng.choice(standing) for letter in sorted(set(plain.pad.values()))}
    return plain


def random_settings(rng):
    return {
        "slip": rng.choice(["0", "0.2", "2/3", "1"]),
        "step_reward": rng.choice(["0", "-0.04", "-1"]),
        "bump_reward": rng.choice(["0", "-0.1", "2"]),
        "reward_on": rng.choice(["state", "entry"]),
        "objective": rng.choice(["max", "min"]),
    }
