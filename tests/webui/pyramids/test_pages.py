import pytest
from playwright.sync_api import expect

import topiary_webui.pyramids.icetowers
import topiary_webui.pyramids.treehouse
from tests.pyramids.photos import BARE_TABLE, ONE_TRIO, TOWERS, TWO_TRIOS
from topiary.pyramids.photos import TowerPhotos, TrioPhoto
from topiary_scorer.pyramids.doubts import PyramidDoubt
from topiary_scorer.pyramids.icetowers import parse_tower
from topiary_scorer.pyramids.trio import parse_trio

JPEG = ONE_TRIO.path.read_bytes()
BLURRED = PyramidDoubt("photo", "The photo is blurred.")


def tap(area, *names):
    for name in names:
        area.get_by_role("button", name=name, exact=True).tap()


def send(page, photo):
    page.locator("input[type=file]").last.set_input_files(photo.path)


def result(page):
    return expect(page.locator("#result h2"))


@pytest.fixture
def treehouse(phone):
    phone.goto("/treehouse")
    expect(phone.get_by_role("button", name="Add a trio")).to_be_visible()
    return phone


@pytest.fixture
def icetowers(phone):
    phone.goto("/icetowers")
    expect(phone.get_by_role("button", name="Add a tower")).to_be_visible()
    return phone


def test_a_photographed_trio_is_corrected_and_then_wins_by_a_roll(treehouse, check_accessible):
    page = treehouse
    send(page, TWO_TRIOS)
    red = page.get_by_role("region", name="Red trio")
    expect(red).to_contain_text("No match")
    expect(red).to_contain_text("The small is on the medium")

    tap(page, "Change red", "Take small off medium", "Swap medium and small")
    expect(page.get_by_label("Pattern")).to_have_value("<L S M")
    check_accessible(page)
    tap(page, "Done")
    tap(page.locator("#turn"), "Aim")
    winning = page.locator("#turn .won")
    expect(winning).to_contain_text("<L S M>")
    check_accessible(page)
    winning.tap()
    result(page).to_have_text("Red matches the House and wins.")

    page.reload()
    result(page).to_have_text("Red matches the House and wins.")
    tap(page, "New game")
    expect(red).to_be_hidden()
    tap(page, "Undo")
    expect(red).to_be_visible()


def test_a_doubt_is_answered_and_a_trio_from_the_other_side_mirrored(treehouse, monkeypatch):
    doubt = PyramidDoubt("trio red", "Which is it?", ("<S M L>", "<M S L>"))
    read = TrioPhoto({"red": parse_trio("<S M L>")}, (doubt, BLURRED), {}, {"red": JPEG})
    monkeypatch.setattr(topiary_webui.pyramids.treehouse, "read_trio_photo", lambda _: read)
    send(treehouse, ONE_TRIO)
    doubts = treehouse.locator("#doubts")
    doubts.get_by_role("button").filter(has_text="<M S L>").tap()
    expect(doubts).to_contain_text(BLURRED.message)
    tap(treehouse, "Leave it", "Add the House", "Mirror it")
    result(treehouse).to_have_text("Red matches the House and wins.")
    expect(doubts).to_be_hidden()


def test_a_dispute_is_settled_with_the_reason(treehouse):
    treehouse.get_by_text("Was that legal?").tap()
    treehouse.locator("[data-key='case after']").tap()
    tap(treehouse, "Swap medium and small")
    expect(treehouse.get_by_label("Pattern")).to_have_value("LSM")
    tap(treehouse, "Done", "Hop")
    expect(treehouse.locator("#ruling")).to_contain_text("Not legal. That takes Swap, not Hop.")
    tap(treehouse, "Swap")
    expect(treehouse.locator("#ruling")).to_contain_text("Legal. Swap exchanges")


def test_towers_are_tapped_in_and_survive_a_refused_photo(icetowers, check_accessible):
    tap(icetowers, "Add a tower", "Add red large", "Add blue medium", "Save and add another")
    tap(icetowers, "Add red small")
    check_accessible(icetowers)
    tap(icetowers, "Save")
    expect(icetowers.locator("#towers li")).to_have_count(2)
    result(icetowers).to_have_text("Blue wins with 5.")
    expect(icetowers.locator("#result")).to_contain_text("unequal sets")

    send(icetowers, BARE_TABLE)
    tap(icetowers, "Replace the table")
    expect(icetowers.locator("#alert")).to_contain_text("No pyramids found")
    result(icetowers).to_have_text("Blue wins with 5.")


def test_photographed_towers_are_asked_about_and_corrected(
    icetowers, monkeypatch, check_accessible
):
    towers = parse_tower("red L, blue M"), parse_tower("red S")
    doubt = PyramidDoubt("tower 1", "Which is it?", ("red L, blue M", "red L, blue S"))
    read = TowerPhotos(towers, (doubt, BLURRED), (JPEG, JPEG))
    monkeypatch.setattr(topiary_webui.pyramids.icetowers, "read_tower_photos", lambda *_: read)
    send(icetowers, TOWERS)
    result(icetowers).to_have_text("Blue wins with 5.")
    check_accessible(icetowers)
    tap(icetowers.locator("#doubts"), "red L, blue S")
    result(icetowers).to_have_text("Blue wins with 4.")
    expect(icetowers.locator("#doubts")).to_contain_text(BLURRED.message)
    tap(icetowers, "Leave it")

    icetowers.locator("[data-key='tower 1']").tap()
    tap(icetowers, "Piece 1 large", "Add red small", "Save")
    result(icetowers).to_have_text("Blue and red tie on 4.")
    expect(icetowers.locator("#doubts")).to_be_hidden()
