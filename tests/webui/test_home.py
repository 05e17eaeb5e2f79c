"""The home page in Chromium."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.webui.pages import Person
from tests.webui.tables import FINISHED, LEVEL, PHOTO, imported, named
from topiary_scorer import gamefile

pytestmark = pytest.mark.slow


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
    Person(phone).is_at("whose")
    expect(phone.locator(".stage img, .stage svg").first).to_be_visible()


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


def test_a_dropped_folder_has_a_row_for_each_file(open_page, reader, tmp_path):
    (tmp_path / "evening" / "late").mkdir(parents=True)
    for name in ("a.JPG", "late/b.jpg", "._a.JPG", "a.MOV", "Thumbs.db"):
        shutil.copy(PHOTO, tmp_path / "evening" / name)
    page = open_page("laptop")
    page.goto("/")
    devtools = page.context.new_cdp_session(page)
    data = {"items": [], "files": [str(tmp_path / "evening")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        devtools.send("Input.dispatchDragEvent", {"type": step, "x": 300, "y": 300, "data": data})
    expect(page.locator("#batch-title")).to_have_text("2 of 2 done, 3 passed over")
    rows = ["a.JPG", "b.jpg", "._a.JPG", "a.MOV", "Thumbs.db"]
    expect(page.locator("#batch-list strong")).to_have_text(rows)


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
    Person(opened.value).is_at("whose")


def test_a_game_that_is_sent_again_offers_the_earlier_one(phone, client, tmp_path):
    earlier = imported(client, FINISHED)["page"]
    (tmp_path / "again.json").write_text(gamefile.dumps(FINISHED))
    (tmp_path / "level.json").write_text(gamefile.dumps(LEVEL))
    phone.goto("/")
    Person(phone).choose("Import a game file", tmp_path / "again.json", tmp_path / "level.json")
    expect(phone.locator("#batch-title")).to_have_text("2 of 2 done")
    expect(phone.get_by_role("link", name="Open the earlier game")).to_have_attribute(
        "href", earlier
    )


def test_a_file_that_did_not_get_through_is_kept_for_another_try(phone, tmp_path):
    (tmp_path / "game.json").write_text(gamefile.dumps(FINISHED))
    person = Person(phone)
    phone.goto("/")
    phone.context.set_offline(True)
    person.choose("Choose photo", tmp_path / "game.json")
    expect(phone.get_by_role("alert")).to_contain_text("can't be reached")
    phone.context.set_offline(False)
    person.tap("Try again")
    person.sees_totals(FINISHED)


def test_a_file_that_is_refused_has_a_way_on(phone, tmp_path):
    (tmp_path / "empty.jpg").touch()
    person = Person(phone)
    phone.goto("/")
    person.choose("Take photo", tmp_path / "empty.jpg")
    person.tap("Enter by hand", "#alert")
    phone.wait_for_url("**/games/*")


@pytest.mark.parametrize(
    ("urls", "shown"), [((), "topiary serve --lan"), (["http://10.0.0.7/"], "Scan this")]
)
def test_connect_a_phone_shows_the_code_or_how_to_get_one(
    phone, app, check_accessible, urls, shown
):
    app.config["PHONE_URLS"] = urls
    phone.goto("/")
    Person(phone).tap("Connect a phone")
    expect(phone.get_by_role("dialog")).to_contain_text(shown)
    expect(phone.get_by_role("img", name="QR code")).to_have_count(len(urls))
    check_accessible(phone)


def test_a_tab_that_was_ended_behind_the_camera_says_so_once(phone):
    phone.goto("/")
    with phone.expect_file_chooser():
        phone.get_by_text("Take photo").tap()
    phone.reload()
    expect(phone.get_by_role("alert")).to_contain_text("the photo did not arrive")
    with phone.expect_file_chooser() as chooser:
        Person(phone).tap("Choose photo", "#alert")
    assert chooser.value.element.get_attribute("capture") is None
    phone.reload()
    expect(phone.locator("#alert")).to_be_empty()
