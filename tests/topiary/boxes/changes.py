"""Random changes to a device's boxes, for tests of restoring. They need the fixture `eye`."""

from contextlib import suppress

from tests.lessons import ROWS, renamed
from tests.topiary.boxes.swatches import DECK, shown
from topiary.boxes.refusals import BadSet
from topiary.boxes.teaching import teach

NAMES = ("whale", "swan", "t-rex", *ROWS[:2])


def change_boxes(store, rng):
    """One change that a person might try. It may be refused."""
    boxes = store.all()
    box = rng.choice(boxes) if boxes else None
    changes = [lambda: _teach(store, rng)] * 4
    if box and box.lessons:
        one, other = rng.choice(box.species), rng.choice([*NAMES, *box.species])
        changes += [
            lambda: store.rename_species(box.name, one, other, "swap"),
            lambda: store.rename_species(box.name, one, other, "join"),
            lambda: store.part_species(box.name, one),
            lambda: store.remove_lesson(box.name, rng.choice(box.lessons).number),
            lambda: store.rename(box.name, f"{box.name[:20]} {rng.randrange(10**9)}"),
            lambda: store.delete(box.name),
        ]
    with suppress(BadSet):
        rng.choice(changes)()


def boxes_state(store):
    """What two devices must agree on: all but the choice of a default."""
    with store.reading() as tables:
        return [
            (box.name, box.named_lessons, tables.damaged_pictures(box)) for box in tables.boxes()
        ]


def _teach(store, rng):
    edition, kind = rng.choice([0, 0, 1]), rng.choice(["sheet", "game", "table"])
    tiles = [tile for tile in DECK if tile.number <= 2]
    lesson = shown(
        tiles if kind == "sheet" else rng.sample(tiles, 9),
        edition,
        light=rng.randrange(200),
        is_sheet=kind == "sheet",
        game=f"game {rng.randrange(4)}" if kind == "game" else None,
    )
    made_up = {name: f"hedge-{x}" for name, x in zip(ROWS, rng.sample("abcdefgh", 8), strict=True)}
    teach(store, lesson if kind == "sheet" else renamed(lesson, made_up), f"edition {edition}")
