"""How scoring works."""

from playwright.sync_api import expect

from topiary_webui.finish import examples


def test_each_tie_is_a_tie_and_shows_its_own_rule():
    assert [(tie.tie_break, tie.winners) for tie in examples.TIES] == [
        ("hand", ("red",)),
        ("turn order", ("blue",)),
    ]


def test_the_page_shows_what_the_scorer_makes_of_its_examples(phone, check_accessible):
    phone.set_viewport_size({"width": 320, "height": 568})
    phone.goto("/scoring")
    expect(phone.locator("figcaption")).to_have_text(
        ["Sight: 9", "Sight: 7", "Bonus: 2", "Hand: 3"]
    )
    expect(phone.locator("#sight .chip")).to_have_text(["+1", "+3", "+5", "+3", "+4"])
    expect(phone.locator("#bonus .chip")).to_have_text(["+1", "+1"])
    expect(phone.locator("#hands .chip")).to_have_text(["+3", "+0", "+0"])
    expect(phone.locator("#ties th[scope=row]")).to_have_text(
        ["Red wins", "Blue", "Red", "Blue wins"]
    )
    check_accessible(phone)
