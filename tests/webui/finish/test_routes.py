import pytest

from tests.games import game
from tests.webui.tables import FINISHED, imported, totals, totals_in
from topiary_scorer import gamefile


@pytest.fixture
def saved(client):
    return imported(client, FINISHED)


def what_if(client, table, **change):
    copy = {"game": table["game"], "hand_scores": table.get("hand_scores", {})}
    return client.post("/api/what-if", json={**copy, "change": change})


def test_the_count_adds_up_to_the_totals_and_everyone_has_a_review(client, saved):
    finish = client.get(f"/api/games/{saved['id']}/finish").json
    for colour, total in totals(FINISHED).items():
        assert sum(step["points"] for step in finish["steps"] if step["colour"] == colour) == total
        assert len(finish["reviews"][colour]) == 4


def test_what_if_scores_a_copy_and_leaves_the_game_alone(client, saved):
    table = client.get(f"/api/games/{saved['id']}/finish").json["table"]
    best = max(table["free"], key=table["free"].get)
    moved = what_if(client, table, **{"from": table["visitors"][0]["spot"], "to": best}).json
    turned = what_if(client, moved, cell="C3", tile="-").json
    assert next(v for v in moved["visitors"] if v["spot"] == best)["total"] == table["free"][best]
    assert "C3" not in turned["garden"]
    assert totals_in(turned) == totals(gamefile.from_dict(turned["game"])) != totals(FINISHED)
    assert client.get(f"/api/games/{saved['id']}").json == saved


def test_a_typed_hand_score_and_a_species_not_in_the_garden_survive_the_copy(client):
    table = game("A1 hedge-a 2", "red A1 E, blue A2 E", red="other 4")
    copy = {"game": gamefile.to_dict(table), "hand_scores": {"blue": 3}}
    laid = what_if(client, copy, cell="B1", tile="other 4").json
    again = what_if(client, laid, cell="A2", tile="hedge-a 1").json
    assert totals_in(again) == {"red": 6, "blue": 4}


@pytest.mark.parametrize(
    "change",
    [
        {},
        {"cell": "F9", "tile": "-"},
        {"cell": "A1", "tile": "whale 9"},
        {"from": "A1 E", "to": "A2 E"},
        {"from": "A1 E", "to": "C3 E"},
        {"from": "A3 E", "to": "A4 E"},
    ],
)
def test_an_impossible_change_is_refused(client, change):
    copy = {"game": gamefile.to_dict(game("C3 whale 2", "red A1 E, blue A2 E"))}
    assert what_if(client, copy, **change).status_code == 422


def test_a_game_with_no_visitors_has_nothing_to_count(client):
    finish = client.get(f"/api/games/{imported(client, game())['id']}/finish").json
    assert (finish["steps"], finish["reviews"]) == ([], {})
