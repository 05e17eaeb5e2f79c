"""The club's pages in a browser, as a secretary uses them."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.topiary.club.seasons import (
    EVENING,
    backed_up,
    doubtful,
    execute,
    games,
    keep,
    photographed,
    play,
    restored,
    wins,
)
from topiary.club.companion import Companion
from topiary.club.scoresheets import Scoresheet, Seat

pytestmark = pytest.mark.slow


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def test_history_comes_by_night_a_part_at_a_time_and_can_be_cut(phone, history, check_accessible):
    for seed in range(22):
        keep(
            history, seed, "Ana", "Bo", played=EVENING + timedelta(seed // 2, hours=4 * (seed % 2))
        )
    keep(history, 99, "小明", "Bo", played=datetime(2024, 6, 1, 20))
    history.log(Scoresheet("treehouse", (Seat("red", "Chen", won=True), Seat("blue"))))
    phone.goto("/history")
    rows, ranked = phone.locator("#games li"), phone.locator("#standings-rows th")
    expect(rows).to_have_count(20)
    expect(phone.locator(".night")).to_have_count(10)
    expect(ranked).to_have_text(["Ana", "小明", "Bo"])
    check_accessible(phone)
    phone.get_by_role("button", name="Earlier games").dblclick()
    expect(rows).to_have_count(23)

    phone.get_by_label("Period").select_option(label="Choose dates…")
    phone.get_by_label("Last night").fill("2024-12-31")
    expect(ranked).to_have_text(["小明", "Bo"])
    phone.reload()
    expect(rows).to_have_count(1)
    with phone.expect_download() as download:
        press(phone, "These scores as CSV", "link")
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 1 + 4

    phone.get_by_label("Period").select_option(label="All time")
    phone.get_by_label("Player", exact=True).select_option(label="Chen")
    press(phone, "Treehouse")
    expect(ranked).to_have_text(["Chen"])
    expect(rows).to_contain_text(["Chen wins"])


def test_a_game_is_redated_deleted_and_brought_back(phone, history, check_accessible):
    game = keep(history, 1, "Ana")
    phone.goto("/history")
    press(phone, "Options for")
    press(phone, "Change the date")
    phone.get_by_label("Played on").fill("2024-02-29T19:30")
    press(phone, "Save the date")
    expect(phone.locator(".night h3")).to_contain_text("2024")
    press(phone, "Options for")
    press(phone, "Delete this game")
    press(phone, "Delete the game")
    expect(phone.locator("#no-games")).to_be_visible()
    press(phone, "Deleted", "link")
    expect(phone.locator("#deleted li")).to_have_count(1)
    check_accessible(phone)
    press(phone, "Bring it back")
    expect(phone.locator("#deleted li")).to_have_count(0)
    assert history.get(game.id).played == datetime(2024, 2, 29, 19, 30)


def test_a_duplicate_s_page_offers_the_earlier_game(phone, history):
    first, second = keep(history, 1, "Ana"), keep(history, 1, "Ana")
    phone.goto(f"/games/{second.id}")
    phone.get_by_role("button", name="count both").dblclick()
    expect(phone.get_by_role("button", name="count it once")).to_be_visible()
    assert wins(history) == {"Ana": (2, 2)}
    press(phone, "Open the earlier game", "link")
    expect(phone).to_have_url(f"/games/{first.id}")


def test_a_misspelt_name_is_merged_by_correcting_it(phone, history, check_accessible):
    keep(history, 1, "Ana", "<b>Bo</b>")
    keep(history, 2, "Anna", "<b>Bo</b>")
    phone.goto("/history/players")
    press(phone, "Rename or merge Anna")
    phone.get_by_label("Name", exact=True).fill("ana")
    check_accessible(phone)
    press(phone, "Rename in every game")
    press(phone, "Merge them")
    expect(phone.get_by_text("Also known as Anna")).to_be_visible()

    press(phone, "Ana 2 games", "link")
    expect(phone.locator(".chart circle.won")).to_have_count(2)
    expect(phone.locator(".rivals tbody tr > *")).to_have_text(["<b>Bo</b>", "2", "0", "0"])
    check_accessible(phone)

    press(phone, "Players", "link")
    press(phone, "Undo the merge")
    expect(phone.locator(".roster strong")).to_have_text(["<b>Bo</b>", "Ana", "Anna"])


def test_damage_is_named_and_can_be_set_aside(phone, history, home):
    shot, pictures = photographed(play(1, "Ana"))
    history.add(shot, "table.jpg", pictures)
    broken = keep(history, 2)
    execute(
        home / "history.sqlite3",
        f"UPDATE pictures SET content = X'00'; UPDATE games SET play = '' WHERE id = '{broken.id}'",
    )
    phone.goto("/history")
    expect(phone.locator("#games li")).to_contain_text(["Picture damaged"])
    expect(phone.locator("#damaged")).to_contain_text(broken.id)
    press(phone, "Backup", "link")
    press(phone, "Back up", "link")
    expect(phone.locator("#backed-up")).to_contain_text(broken.id)
    press(phone, "Games", "link")
    press(phone, "Set it aside")
    expect(phone.locator("#damaged")).to_be_empty()


def test_the_buttons_back_up_and_restore(phone, history, tmp_path, game_file, check_accessible):
    game = keep(history, 1, "Ana")
    phone.goto("/history/backup")
    with phone.expect_download() as download:
        press(phone, "Back up", "link")
    expect(phone.locator("#backed-up")).to_contain_text(download.value.suggested_filename)
    other = Companion.at(tmp_path / "other")
    restored(other, download.value.path().read_bytes())
    assert games(other.history) == [game]

    other.history.set_played(game.id, datetime(2024, 1, 2, 20))
    (tmp_path / "other.zip").write_bytes(backed_up(other))
    phone.get_by_label("Restore a backup").set_input_files(game_file)
    expect(phone.get_by_role("alert")).to_contain_text("not a Topiary backup")
    phone.get_by_label("Restore a backup").set_input_files(tmp_path / "other.zip")
    expect(phone.locator("#restored")).to_contain_text("1 game was brought up to date")
    expect(phone.get_by_role("link", name="2024-01-02")).to_have_attribute(
        "href", f"/games/{game.id}"
    )
    check_accessible(phone)


def test_known_names_are_suggested(phone, history):
    keep(history, 1, "Ana", "小明")
    phone.goto(f"/games/{keep(history, 2).id}#whose")
    phone.locator("[data-key='name red']").click()
    suggested = (
        "() => [...document.querySelector('dialog input[list]').list.options].map(o => o.value)"
    )
    expect(phone.locator("dialog datalist").first.locator("option")).to_have_count(2)
    assert phone.evaluate(suggested) == ["Ana", "小明"]


def test_the_questions_of_a_batch_come_one_game_after_another(phone, history):
    first, second = (history.add(doubtful(seed), "old.jpg", played=EVENING) for seed in (1, 2))
    phone.goto("/history")
    press(phone, "Answer their questions", "link")
    for address in (f"/games/{first.id}?checking", f"/games/{second.id}?checking"):
        expect(phone).to_have_url(re.compile(re.escape(address)))
        press(phone, "Next game with questions", "link")
    expect(phone).to_have_url("/history")


def test_a_deleted_game_s_button_waits_for_its_script(phone, history):
    game, held = keep(history, 1), []
    history.delete(game.id)
    phone.route("**/deleted-game.js", lambda route: held.append(route))
    with phone.expect_request("**/deleted-game.js"):
        phone.goto(f"/games/{game.id}", wait_until="commit")
    expect(phone.get_by_role("button", name="Bring it back")).to_be_disabled()
    phone.unroute("**/deleted-game.js")
    with phone.expect_response("**/undelete"):
        press(phone, "Bring it back")
    assert history.has(game.id)


def test_a_table_is_logged_by_its_totals_and_is_in_the_night_s_picture(phone, history):
    phone.goto("/history")
    press(phone, "Log totals only")
    for colour, name, total in ("red", "Ana", "４１"), ("blue", "Bo", "38"):
        phone.get_by_label(f"Name for {colour}").fill(name)
        phone.get_by_label(f"Total for {colour}").fill(total)
    press(phone, "Save")
    expect(phone.locator("#games")).to_contain_text("Ana wins")
    press(phone, "Picture of the night")
    expect(phone.locator(".poster")).to_have_attribute("alt", re.compile("The night goes to Ana"))


def test_several_games_are_dated_and_given_their_players_together(phone, history):
    keep(history, 1), keep(history, 2)
    phone.goto("/history")
    press(phone, "Change several games")
    for box in phone.get_by_role("checkbox").all():
        box.check()
    phone.get_by_label("Played on").fill("2024-05-06")
    phone.get_by_label("Name for red").fill("A/B")
    press(phone, "Save")
    expect(phone.locator(".night h3")).to_contain_text("2024")
    assert {(g.played.day, g.play.names["red"]) for g in games(history)} == {(6, "A/B")}
    assert phone.goto("/history/players/A%2FB").ok


def test_a_ruined_history_is_set_aside_from_its_page(phone, history, home):
    (home / "history.sqlite3").write_bytes(b"")
    phone.goto("/history")
    press(phone, "Set it aside, and restore a backup")
    expect(phone).to_have_url("/history/backup")
    assert [path.name for path in home.glob("history*")] == ["history-damaged.sqlite3"]
