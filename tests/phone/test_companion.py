"""Each thing that reads or keeps pictures gives in the app what it gives on a laptop."""

import pytest
from PIL import Image

from tests.lessons import ROWS
from tests.phone.hosting import CHECKOUT, SAMPLE, hosted
from tests.phone.laptop import Laptop, totals
from tests.phone.phones import Tab, chromium
from tests.pyramids.photos import TOWERS, TWO_TRIOS
from tests.tables import true_totals

PHOTOS = CHECKOUT / "tests" / "photos"


@pytest.fixture(scope="module")
def companions(playwright, site, tmp_path_factory):
    with hosted(site) as host, chromium(playwright) as browser:
        tab = Tab(browser).visit(host.url)
        host.stop()
        yield tab, Laptop(tmp_path_factory.mktemp("laptop"))


def done(answer):
    assert answer["http"] < 300, answer
    return answer


def change(companion, game, route, **fields):
    sent = {"revision": game["revision"], **fields}
    return done(companion.call(f"/api/games/{game['id']}/{route}", sent))


def hand_and_corrections(companion):
    game = done(companion.call("/api/games", file=SAMPLE))
    hand = {"revision": game["revision"], "colour": "blue", "photo": PHOTOS / "hand.jpg"}
    game = done(companion.call(f"/api/games/{game['id']}/hand", **hand))
    corrected = change(companion, game, "edits", type="tile", cell="A1", tile=None)
    return totals(game), totals(corrected)


def corners_by_hand(companion):
    game = done(companion.call("/api/games", file=SAMPLE))
    return totals(change(companion, game, "corners", corners=game["photo"]["corners"]))


def no_garden(companion):
    game = companion.call("/api/games", file=PHOTOS / "no-garden.jpg")
    return game["http"], game.get("problem") or game["error"]


def treehouse(companion):
    read = done(companion.call("/api/treehouse/photo", photo=TWO_TRIOS.path))
    return {trio["colour"]: trio["pattern"] for trio in read["trios"]}


def icetowers(companion):
    read = done(companion.call("/api/icetowers/photo", photo=TOWERS.path))
    return [tower["text"] for tower in read["towers"]]


def teaching(companion):
    done(companion.call("/api/box/sheet", photo=PHOTOS / "sheet.jpg", species=",".join(ROWS)))
    game = done(companion.call("/api/games", file=PHOTOS / "table-1.jpg"))
    game = change(companion, change(companion, game, "edits", type="confirm"), "lesson")
    assert game["taught"]
    return totals(game), game["game"]["garden"]


def test_a_small_garden_in_a_large_photo_is_read_in_full_detail_and_kept_once(companions, tmp_path):
    far = Image.new("RGB", (4000, 3000), (150, 110, 75))
    far.paste(Image.open(SAMPLE).resize((1200, 900)), (1500, 1000))
    far.save(photo := tmp_path / "far.jpg", quality=92)
    before = len(companions[0].games())
    phone, laptop = (done(companion.call("/api/games", file=photo)) for companion in companions)
    assert totals(phone) == totals(laptop) == true_totals("sample")
    assert len(companions[0].games()) == before + 1


@pytest.mark.parametrize(
    "use", [hand_and_corrections, corners_by_hand, no_garden, treehouse, icetowers, teaching]
)
def test_the_app_gives_what_a_laptop_does(companions, use):
    phone, laptop = map(use, companions)
    assert laptop
    assert phone == laptop
