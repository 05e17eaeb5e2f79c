import io

import pytest

from tests.pyramids.photos import BARE_TABLE, TOWERS, TWO_TRIOS


def trios(**patterns):
    return [{"colour": colour, "pattern": pattern} for colour, pattern in patterns.items()]


def upload(client, game, data):
    return client.post(f"/api/{game}/photo", data={"photo": (io.BytesIO(data), "table.jpg")})


def test_a_move_says_who_it_wins_for(client):
    body = {"trios": trios(red="LMS", black="<S <M <L"), "roll": "Tip"}
    view = client.post("/api/treehouse", json=body).json
    assert view["house"]["colour"] == "black"
    moves = [(move["pattern"], move["winners"]) for move in view["turn"]["own"]]
    assert moves == [("<S <M <L", ["red"]), ("L> M> S>", [])]


def test_a_finished_game_is_logged_once_with_its_names(client, app):
    body = {"trios": trios(red="LMS", blue="L MS", black="LMS"), "names": {"red": " Mei "}}
    first, second = (client.post("/api/treehouse/log", json=body).json for _ in range(2))
    assert (first["duplicate_of"], second["duplicate_of"]) == (None, first["id"])
    result = app.extensions["companion"].history.logged(first["id"]).scoresheet
    assert (result.kind, result.names, result.winners) == ("treehouse", {"red": "Mei"}, ("red",))
    assert client.get(f"/treehouse?game={first['id']}").status_code == 200
    assert client.get(f"/icetowers?game={first['id']}").status_code == 404


def test_a_lying_piece_is_drawn_with_its_tip_the_way_it_points(client):
    large, small, medium = client.post("/api/treehouse/trio", json={"pattern": "<L S M>"}).json[
        "pieces"
    ]
    assert large["points"][2] == min(large["points"]) == [0, 0]
    assert small["points"][2][1] == 25.4
    assert medium["points"][2] == max(medium["points"])


@pytest.mark.parametrize(
    ("route", "body", "status", "cause"),
    [
        ("treehouse", {}, 400, "`trios`"),
        ("treehouse", {"trios": [3]}, 400, "`colour`"),
        ("treehouse", {"trios": trios(red="LM")}, 422, "is missing"),
        ("treehouse", {"trios": trios(red="LMS") * 2}, 422, "red trio already"),
        ("treehouse", {"trios": trios(red="LMS"), "house": "blue"}, 422, "no blue trio"),
        ("treehouse/ruling", {"before": "LMS", "after": "LMS", "roll": "six"}, 422, "not a face"),
        ("icetowers", {"towers": "red L"}, 400, "`towers`"),
        ("icetowers", {"towers": ["red"]}, 422, "does not end in a size"),
        ("icetowers", {"towers": [], "said": [{"say": "{gone}"}]}, 400, "`said`"),
        ("treehouse/changes", {"trios": [], "seen": [{"colour": "red"}]}, 400, "`pattern`"),
        ("treehouse/log", {"trios": trios(red="LMS", black="L MS")}, 422, "no result yet"),
        (
            "icetowers/log",
            {"towers": ["red L, blue S"], "names": {"red": "A", "blue": "a"}},
            422,
            "same name",
        ),
        ("icetowers/photo", {}, 400, "`photo`"),
    ],
)
def test_a_bad_request_is_told_its_cause(client, route, body, status, cause):
    answer = client.post(f"/api/{route}", json=body)
    assert answer.status_code == status
    assert cause in answer.json["error"]


def test_photos_are_read_with_a_picture_of_each_part(client):
    found = upload(client, "treehouse", TWO_TRIOS.path.read_bytes()).json["trios"]
    assert {trio["colour"]: trio["pattern"] for trio in found} == TWO_TRIOS.truth
    towers = upload(client, "icetowers", TOWERS.path.read_bytes()).json["towers"]
    assert [tower["text"] for tower in towers] == TOWERS.truth
    assert all(part["picture"].startswith("data:image/jpeg") for part in found + towers)


@pytest.mark.parametrize("game", ["treehouse", "icetowers"])
def test_what_is_no_photo_of_pyramids_is_refused(client, game):
    assert upload(client, game, b"shopping list").status_code == 422
    assert "No pyramids found" in upload(client, game, BARE_TABLE.path.read_bytes()).json["error"]


@pytest.mark.parametrize("game", ["treehouse", "icetowers"])
def test_another_site_cannot_send_a_photo(client, game):
    answer = client.post(f"/api/{game}/photo", headers={"Origin": "http://elsewhere.example"})
    assert answer.status_code == 403
