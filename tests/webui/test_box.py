"""Teaching the box from games."""

from tests.webui.tables import FINISHED, PHOTO, change, edited, imported, seen_cells, upload


def test_teaching_again_after_a_correction_replaces_the_lesson(client, reader):
    face_up = len(reader.game.garden)
    view = edited(client, upload(client, PHOTO.read_bytes()).json, route="lesson")
    assert view["taught"] and view["box"] == f"{face_up} of 40 known"
    view = edited(client, view, type="tile", cell="C3", tile=None)
    assert not view["taught"]
    edited(client, view, route="lesson")
    (lesson,) = client.get("/api/box").json["lessons"]
    assert (lesson["tiles"], lesson["page"]) == (face_up - 1, view["page"])


def test_a_tile_in_doubt_is_not_taught(client, reader):
    cell = seen_cells(reader.game)[0]
    garden = reader.game
    reader.misread(cell, doubted=True)
    reader.game = garden
    view = edited(client, upload(client, PHOTO.read_bytes()).json, route="lesson")
    assert view["box"] == f"{len(garden.garden) - 1} of 40 known"


def test_only_a_possible_garden_from_ones_own_photo_teaches(client, reader):
    own = upload(client, PHOTO.read_bytes()).json
    doubled = edited(client, own, type="tile", cell="A1", tile=own["game"]["garden"][2][2])
    sample = client.post("/api/games", data={"start": "sample"}).json
    for view in (doubled, sample, imported(client, FINISHED)):
        assert not view["can_teach"] and change(client, view, "lesson").status_code == 422
    assert client.get("/api/box").json["sets"] == []


def test_boxes_are_made_and_chosen(client):
    def edit(**body):
        return client.post("/api/box/edits", json=body)

    assert edit(type="new", set="Club copy").json["name"] == "Club copy"
    assert "already" in edit(type="new", set="club COPY").json["error"]
    assert edit(type="use", set=None).json["name"] is None
    assert edit(type="use", set="club copy").json["name"] == "Club copy"
    assert edit(type="forget", set="Club copy", lesson=1).status_code == 422
    assert edit(type="burn").status_code == 422
