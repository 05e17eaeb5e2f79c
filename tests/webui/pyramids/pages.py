"""Using the two pages as a person would."""

from playwright.sync_api import expect

from tests.pyramids.photos import ONE_TRIO
from topiary_scorer.places import PHOTO
from topiary_scorer.pyramids.doubts import PyramidDoubt

JPEG = ONE_TRIO.path.read_bytes()
BLURRED = PyramidDoubt(PHOTO, "The photo is blurred.")


def tap(area, *names):
    for name in names:
        area.get_by_role("button", name=name, exact=True).tap()


def send(page, photo=ONE_TRIO):
    page.locator("#capture input[type=file]").last.set_input_files(photo.path)


def dialog(page):
    return page.locator("dialog[open]")


def result(page):
    return expect(page.locator("#result h2"))


def seat(page, *colours):
    tap(page, "Seat the players")
    for count, colour in enumerate(colours, 1):
        tap(dialog(page), colour)
        expect(dialog(page).locator("li")).to_have_count(count)
    tap(page, "Done")


def trio(page, colour):
    return page.locator(f"#board [data-key='edit {colour}']")


def expect_trios(page, **patterns):
    for colour, pattern in patterns.items():
        expect(trio(page, colour)).to_have_attribute("data-pattern", pattern)


def type_pattern(page, opener, pattern):
    """Without tapping Set."""
    opener.tap()
    expect(page.get_by_label("Pattern")).not_to_have_value("")
    page.get_by_label("Pattern").fill(pattern)
    tap(page, "Done")
    expect(dialog(page)).to_be_hidden()


def roll(page, face):
    tap(page.locator("#turn"), face)
    expect(page.locator("#turn [aria-pressed=true]")).to_have_text(face)


def play(page, face, pattern, on="On their own trio"):
    roll(page, face)
    page.get_by_role("list", name=on).locator(f"[data-pattern='{pattern}']").tap()
    expect(page.locator("#turn [aria-pressed=true]")).to_have_count(0)


def expect_turn(page, colour):
    expect(page.get_by_label("Whose turn")).to_have_value(colour)
