"""Things that several pictures show. Each is the names of its sprites, from the largest."""

Drawings = tuple[str, ...]


def in_sizes(name: str, *smaller: str) -> Drawings:
    return (name, *(f"{name}_{size}" for size in smaller))


ROBOTS = ("robot.large", "robot.medium", "robot.small", "robot.tiny")
TREASURE, FIRE, HOLE, DOOR, PORTAL = (
    in_sizes(f"grid.{name}", "medium", "small", "tiny")
    for name in ("treasure", "fire", "hole", "door", "portal")
)
