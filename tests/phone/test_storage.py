"""Nothing is lost: not to another tab, a full phone, or the way to a laptop and back."""

from random import Random

from tests.games import deal
from tests.lessons import ROWS
from tests.phone.hosting import CHECKOUT, SAMPLE
from tests.phone.laptop import Laptop
from tests.phone.phones import Tab
from topiary_scorer import gamefile

SHEET = CHECKOUT / "tests" / "photos" / "sheet.jpg"
EACH_ADDS = 9
CLOSING_MS = 3000
ADD_ALL = """(texts) => void (window.added = Promise.all(texts.map(async (text) => {
  const body = new FormData();
  body.append("file", new File([text], "game.json"));
  const url = `${document.documentElement.dataset.root}/api/games`;
  return (await (await fetch(url, { method: "POST", body })).json()).id;
})))"""


def dealt(folder, seed):
    (path := folder / f"{seed}.json").write_text(gamefile.dumps(deal(Random(seed))))
    return path


def test_two_tabs_that_save_at_once_keep_each_others_games(tab, host, tmp_path):
    tabs = tab, Tab(tab.page.context).visit(f"{host.url}#/history")
    texts = [dealt(tmp_path, seed).read_text() for seed in range(2 * EACH_ADDS)]
    for place, each in enumerate(tabs):
        each.frame.evaluate(ADD_ALL, texts[place::2])
    added = {game for each in tabs for game in each.frame.evaluate("added")}
    assert len(added) == len(texts)
    for each in tabs:
        assert {game["id"] for game in each.games()} == added

    edits = f"/api/games/{added.pop()}/edits"
    statuses = [each.call(edits, {"type": "confirm", "revision": 1})["http"] for each in tabs]
    assert statuses == [200, 409]


def test_a_full_phone_refuses_the_save_and_keeps_what_it_had(tab, host, game_file):
    kept = tab.call("/api/games", file=game_file)["id"]
    cdp = tab.page.context.new_cdp_session(tab.page)
    origin = {"origin": tab.page.evaluate("origin")}
    cdp.send("Storage.overrideQuotaForOrigin", {**origin, "quotaSize": 1})
    # Chromium goes by the free space that it last saw, until nothing has the database open.
    tab.page.goto("about:blank")
    tab.page.wait_for_timeout(CLOSING_MS)
    refused = tab.visit(host.url).call("/api/games", file=SAMPLE)
    assert (refused["http"], "storage is full" in refused["error"]) == (507, True)
    assert [game["id"] for game in tab.games()] == [kept]

    cdp.send("Storage.overrideQuotaForOrigin", origin)
    assert tab.call("/api/games", file=SAMPLE)["http"] == 201
    assert len(tab.reload().games()) == 2


def test_a_backup_goes_from_a_laptop_to_the_phone_and_back(tab, home, tmp_path, game_file):
    laptop, backup = Laptop(home), tmp_path / "backup.zip"
    photographed = laptop.call("/api/games", file=SAMPLE)
    laptop.call("/api/box/sheet", photo=SHEET, species=",".join(ROWS))
    backup.write_bytes(laptop.client.get("/api/backup").data)
    restored = tab.call("/api/restore", file=backup)
    assert (restored["added"], restored["boxes"], restored.get("problem")) == (1, 1, None)
    typed = tab.call("/api/games", file=game_file)

    tab.page.evaluate("location.hash = '/history/backup'")
    _, content = tab.download(tab.frame.locator("a[download][href$='/api/backup']"))
    backup.write_bytes(content)
    another = Laptop(tmp_path / "another")
    restored = another.call("/api/restore", file=backup)
    assert (restored["added"], restored["boxes"], restored.get("problem")) == (2, 1, None)
    games = another.call("/api/games")["games"]
    assert {game["id"] for game in games} == {photographed["id"], typed["id"]}
    for path in (photographed["photo"]["whole"], "/api/box"):
        theirs, ours = another.client.get(path), laptop.client.get(path)
        assert (theirs.status_code, theirs.data) == (200, ours.data)
