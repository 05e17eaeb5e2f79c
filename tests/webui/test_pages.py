"""The home, history and box pages in Chromium."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import FINISHED, PHOTO, PHOTOS, imported, named
from topiary_scorer import gamefile


@pytest.mark.parametrize(("screen", "scheme"), [("phone", "light"), ("laptop", "dark")])
def test_no_page_has_a_serious_axe_finding(open_page, client, check_accessible, screen, scheme):
    named(client, imported(client, FINISHED), **{c: c.ljust(40, "W") for c in FINISHED.players})
    page = open_page(screen, color_scheme=scheme)
    for path in ("/", "/history", "/live", "/games/gone"):
        page.goto(path)
        check_accessible(page)


def test_take_photo_opens_the_camera_and_choose_photo_does_not(phone):
    phone.goto("/")
    expect(phone.get_by_label("Take photo")).to_have_attribute("capture", "environment")
    assert phone.get_by_label("Choose photo").get_attribute("capture") is None


def test_the_sample_is_scored_with_a_sign_of_progress(phone):
    held = []
    phone.route("**/api/games", lambda route: held.append(route))
    phone.goto("/")
    Person(phone).tap("Try a sample")
    expect(phone.get_by_role("progressbar", name="Reading the photo")).to_be_visible()
    phone.unroute("**/api/games")
    expect(phone.locator(".ranking .total").first).to_have_text(re.compile(r"[1-9]\d*"))
    expect(phone.locator("#board > img")).to_be_visible()


@pytest.mark.parametrize("way", ["drop", "paste"])
def test_a_file_is_dropped_or_pasted(open_page, way):
    page = open_page("laptop")
    page.goto("/")
    page.evaluate(
        """([way, text]) => {
          const data = new DataTransfer();
          data.items.add(new File([text], "game.json"));
          document.dispatchEvent(way === "drop" ? new DragEvent(way, { dataTransfer: data })
            : new ClipboardEvent(way, { clipboardData: data }));
        }""",
        [way, gamefile.dumps(FINISHED)],
    )
    Person(page).sees_totals(FINISHED)


def test_a_dropped_folder_gives_its_photos_and_passes_over_the_rest(open_page, reader, tmp_path):
    (tmp_path / "evening" / "late").mkdir(parents=True)
    for name in ("a.JPG", "late/b.jpg", "._a.JPG", "a.MOV", "Thumbs.db"):
        shutil.copy(PHOTO, tmp_path / "evening" / name)
    page = open_page("laptop")
    page.goto("/")
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / "evening")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})
    expect(page.locator("#batch-title")).to_have_text("2 of 2 done")
    expect(page.locator("#batch-list strong")).to_have_text(["a.JPG", "b.jpg"])


def test_of_many_photos_a_bad_one_costs_only_its_row(phone, app, reader, tmp_path):
    app.config["MAX_CONTENT_LENGTH"] = 5_000_000
    (tmp_path / "empty.jpg").touch()
    (tmp_path / "huge.jpg").write_bytes(bytes(5_000_001))
    second = shutil.copy(PHOTO, tmp_path / "庭 2.JPG")
    phone.goto("/")
    Person(phone).choose(
        "Choose photo", PHOTO, tmp_path / "empty.jpg", tmp_path / "huge.jpg", second
    )
    expect(phone.locator("#batch-title")).to_have_text("4 of 4 done, 2 not scored")
    rows = [PHOTO.name, "The file is empty", "over the limit of 5 MB", "庭 2.JPG"]
    expect(phone.locator("#batch-list li")).to_contain_text(rows)
    with phone.context.expect_page() as opened:
        phone.get_by_role("link", name="庭 2.JPG").click()
    Person(opened.value).sees_totals(reader.game)


def test_a_game_is_deleted_from_the_history_after_a_question(phone, client):
    imported(client, FINISHED)
    person = Person(phone)
    phone.goto("/history")
    expect(phone.locator("#standings-rows tr")).to_have_count(4)
    for answer, games in (("Keep it", 1), ("Delete the game", 0)):
        phone.get_by_role("button", name="Delete the game of").click()
        person.tap(answer)
        expect(phone.locator("#games li")).to_have_count(games)
        assert len(client.get("/api/games").json["games"]) == games
    expect(phone.get_by_text("No games yet")).to_be_visible()


def test_a_sheet_teaches_the_whole_box(page, client, check_accessible):
    person = Person(page)
    page.goto("/box")
    expect(page.locator("#known")).to_contain_text("0 of 40 known")
    person.choose("Choose photo", PHOTOS / "no-garden.jpg")
    expect(page.get_by_role("alert")).not_to_be_empty()
    person.choose("Choose photo", PHOTOS / "sheet.jpg")
    expect(page.locator("#known")).to_contain_text("40 of 40 known")
    expect(page.locator("#known img")).to_have_count(40)
    check_accessible(page)

    page.get_by_role("button", name="Rename").first.click()
    page.get_by_label("Name", exact=True).fill("Swan")
    person.tap("Save")
    expect(page.get_by_alt_text("swan 5")).to_be_visible()
    person.tap("Forget lesson 1")
    person.tap("Forget it")
    expect(page.locator("#known")).to_contain_text("0 of 40 known")
    expect(page.locator("#known img")).to_have_count(0)
    assert client.get("/api/box").json["known"] == 0
