"""What holds on every page: a second tap, Enter in an input method, and a lost server."""

import pytest
from playwright.sync_api import expect

STAGE = """async () => {
  const { button, el, fill } = await import("/static/js/dom.js");
  const { agree, form, openDialog } = await import("/static/js/dialog.js");
  const { request } = await import("/static/js/api.js");
  const done = (window.done = []);
  const next = el("div");
  const ask = (number) => fill(next, button({ onclick: async () => {
    done.push(number);
    await request("GET", "/api/alive").catch(() => done.push("failed"));
    ask(number + 1);
  } }, "Answer"));
  ask(1);
  const name = () => openDialog("Name", form({}, (fields) => done.push(fields.get("name")),
    el("input", { name: "name", "aria-label": "Name" })));
  fill(document.querySelector("main"), next,
    el("p", { class: "needs-server" }, "21"),
    button({ onclick: () => done.push("other") }, "Other"),
    button({ "data-repeats": true, onclick: () => done.push("more") }, "More"),
    button({ onclick: name }, "Rename"),
    button({ onclick: async () => done.push(await agree("Sure?", "It goes.", "Yes")) }, "Delete"));
}"""


@pytest.fixture
def stage(phone):
    """A page of plain controls, whose clock runs only when the test says."""
    phone.clock.install(time=0)
    phone.goto("/")
    phone.evaluate(STAGE)
    phone.clock.pause_at(3600)
    return phone


def centre(page, name):
    box = page.get_by_role("button", name=name, exact=True).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap(page, *points):
    for point in points:
        page.touchscreen.tap(*point)


def test_a_second_tap_waits_but_taps_elsewhere_and_on_a_stepper_do_not(stage):
    other, more = centre(stage, "Other"), centre(stage, "More")
    tap(stage, other, other, more, more)
    stage.clock.run_for(500)
    tap(stage, other)
    assert stage.evaluate("done") == ["other", "more", "more", "other"]


def test_nor_does_it_answer_the_next_question_however_slow_the_server(stage):
    held, answer = [], centre(stage, "Answer")
    stage.route("**/api/alive", lambda route: held.append(route))
    with stage.expect_request("**/api/alive"):
        tap(stage, answer)
    stage.clock.run_for(2000)
    tap(stage, answer)
    with stage.expect_response("**/api/alive"):
        stage.unroute("**/api/alive")
    tap(stage, answer)
    assert stage.evaluate("done") == [1]


def test_nor_land_in_a_dialog_that_the_first_opened_or_under_one_that_it_closed(stage):
    delete = centre(stage, "Delete")
    tap(stage, delete)
    assert stage.evaluate("p => document.elementFromPoint(...p).className", delete) == "tap-shield"
    stage.clock.run_for(500)
    yes = centre(stage, "Yes")
    tap(stage, yes)
    expect(stage.get_by_role("dialog")).to_have_count(0)
    assert stage.evaluate("p => document.elementFromPoint(...p).className", yes) == "tap-shield"


def test_enter_in_an_input_method_submits_nothing(stage):
    tap(stage, centre(stage, "Rename"))
    stage.get_by_role("textbox").fill("阿美")
    keys = stage.context.new_cdp_session(stage)
    enter = {"type": "keyDown", "key": "Enter", "text": "\r"}
    keys.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 229})
    assert stage.evaluate("done") == []
    keys.send("Input.dispatchKeyEvent", {**enter, "windowsVirtualKeyCode": 13})
    assert stage.evaluate("done") == ["阿美"]


def test_a_lost_server_is_said_until_it_is_back(stage):
    stage.context.set_offline(True)
    tap(stage, centre(stage, "Answer"))
    expect(stage.get_by_text("No connection to Topiary")).to_be_visible()
    expect(stage.locator(".needs-server")).not_to_have_css("opacity", "1")
    stage.context.set_offline(False)
    stage.clock.resume()
    expect(stage.get_by_text("No connection to Topiary")).to_be_hidden()
    expect(stage.locator(".needs-server")).to_have_css("opacity", "1")
