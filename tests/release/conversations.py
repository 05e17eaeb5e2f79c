"""What a program may ask of Topiary. Both the release and today's code run this file."""

import csv
import io
import json
import re
import shlex
import zipfile
from pathlib import Path

WRITTEN = Path(__file__).with_name("written")
PHOTOS = Path(__file__).parents[1] / "photos"
SPECIES = "ash,beech,box,elm,holly,laurel,privet,yew"

SETS_COMMANDS = "list show default rename rename-species remove-lesson delete export import"
COMMANDS = [
    *["score", "serve", "live", "teach", "treehouse", "icetowers"],
    *(f"sets {name}" for name in SETS_COMMANDS.split()),
]
CALLS = [
    "score game.json --json",
    "score line.json --json",
    "score game.json --json --hand 'blue=C3 1, whale 4, other 5' --order blue,red",
    "score game.json missing.jpg --json",
    "score game.json --hand 'green=C3 1'",
    "score game.json line.json --order red,blue",
    "treehouse --trio red=LMS --trio 'blue=<L S M>' --house '<L S M>' --json",
    "treehouse --trio 'red=L> M> S>' --house LMS --roll dig --roller red --json",
    "treehouse --trio 'red=M S L>' --house '<L S M>' --mirror red --json",
    "treehouse --trio red=LLL",
    "icetowers --tower 'red L, blue M' --tower 'red S' --json",
]
EDITS = [
    {"type": "tile", "cell": "C2", "tile": "swan 3"},
    {"type": "tile", "cell": "E5", "tile": None},
    {"type": "visitor", "add": {"colour": "blue", "spot": "C1 S"}},
    {"type": "visitor", "remove": {"colour": "blue", "spot": "A1 SE"}},
    {"type": "hand", "colour": "red", "tiles": ["whale 2", "B1 1"]},
    {"type": "hand", "colour": "blue", "score": 5},
    {"type": "hand", "colour": "blue", "tiles": None},
    {"type": "species", "names": {"whale": "orca"}},
    {
        "type": "players",
        "seats": [
            {"colour": "red", "name": "Ana"},
            {"colour": "green", "name": "美", "was": "blue"},
        ],
    },
    {"type": "start", "colour": "green"},
    {"type": "order", "order": ["red", "green"]},
    {"type": "confirm"},
    {"type": "undo"},
    {"type": "tile", "cell": "A5", "tile": "swan 3"},
    {"type": "no such edit"},
]

PLAYER = "colour name rank sight bonus hand total hand_counted"
SUMMARY = f"id revision page played source players({PLAYER}) winners provisional"
GAME = (
    f"{SUMMARY} game visitors(colour spot sight bonus total line(cell tile points hidden_by)) "
    "doubts(about message picture answers(label)) faults(message places) tie needs_turn_order "
    "photo(whole garden size corners) problem confirmed can_undo can_teach taught error"
)
BOX = "name known of species(name) lessons(number source) sets"


def flags(run):
    helps = {name: run(*name.split(), "--help").stdout for name in COMMANDS}
    return {name: re.findall(r"(?m)^  (--[\w-]+)", text) for name, text in helps.items()}


def commands(run):
    """In a folder with the release's `game.json` and `line.json`."""
    answers = {}
    for call in CALLS:
        result = run(*shlex.split(call))
        answers[call] = [result.exit_code, *map(json.loads, result.stdout.splitlines())]
    run("score", "game.json", "missing.jpg", "--csv", "scores.csv")
    return answers | {"scores.csv": rows(Path("scores.csv").read_bytes())}


def typed_game(client):
    """Every edit of a game file, in an empty data folder."""
    answers = [upload(client, "/api/games", file=WRITTEN / "game.json")]
    address = f"/api/games/{answers[0].json['id']}"
    for edit in EDITS:
        revision = client.get(address).json["revision"]
        answers.append(client.post(f"{address}/edits", json={"revision": revision, **edit}))
    stale = client.post(f"{address}/edits", json={"revision": 1, "type": "undo"})
    answers += [client.post("/api/games", data={"start": "empty"}), client.delete(address)]
    answers += [client.get(address), client.post("/api/games")]
    return [
        *([answer.status_code, named(answer.json, GAME)] for answer in answers),
        [stale.status_code, named(stale.json, f"error current({SUMMARY})")],
    ]


def photographed_game(client):
    """Only the kinds of these answers are pinned: a better reader gives other values."""
    game = upload(client, "/api/games", file=PHOTOS / "table-2.jpg").json
    address, colour = f"/api/games/{game['id']}", game["players"][0]["colour"]

    def revision():
        return {"revision": client.get(address).json["revision"]}

    corners = {"corners": game["photo"]["corners"]}
    games = {
        "corners": client.post(f"{address}/corners", json=revision() | corners),
        "lesson": client.post(f"{address}/lesson", json=revision()),
        "hand": upload(
            client, f"{address}/hand", photo=PHOTOS / "hand.jpg", colour=colour, **revision()
        ),
        "sample": client.post("/api/games", data={"start": "sample"}),
    }
    refused = upload(client, "/api/games", file=PHOTOS / "no-garden.jpg")
    box_edits = [
        {"type": "species", "set": "ours", "old": "ash", "new": "oak"},
        {"type": "forget", "set": "ours", "lesson": 1},
        {"type": "use", "set": None},
    ]
    boxes = [
        client.post("/api/box/edits", json={"type": "new", "set": "ours"}),
        upload(client, "/api/box/sheet", photo=PHOTOS / "sheet.jpg", species=SPECIES),
        *(client.post("/api/box/edits", json=edit) for edit in box_edits),
    ]
    live = client.post("/api/live")
    frame = upload(client, f"/api/live/{live.json['id']}/frames", frame=PHOTOS / "no-garden.jpg")
    return {
        **{name: [each.status_code, kinds(named(each.json, GAME))] for name, each in games.items()},
        "refused": [refused.status_code, kinds(named(refused.json, "id error"))],
        "boxes": [[each.status_code, named(each.json, BOX)] for each in boxes],
        "live": [live.status_code, named(frame.json, "status new_game dropped table")],
    }


def stored(client, run):
    """All that can be asked of the data folder in `written/`."""
    history = client.get("/api/games").json
    games = []
    for each in history["games"]:
        address = f"/api/games/{each['id']}"
        game = client.get(address).json
        report = io.BytesIO(client.get(f"{address}/files/report.zip").data)
        pictures = [game["photo"][name] for name in ("whole", "garden")] if game["photo"] else []
        games.append(
            {
                "game": named(game, GAME.replace("can_teach", "")),
                "game.json": json.loads(client.get(f"{address}/files/game.json").data),
                "scores.csv": rows(client.get(f"{address}/files/scores.csv").data),
                "report.zip": sorted(zipfile.ZipFile(report).namelist()) if pictures else [],
                "picture bytes": [len(client.get(picture).data) for picture in pictures],
            }
        )
    return {
        "history": named(history, f"games({SUMMARY}) standings(name games wins best)"),
        "games": games,
        "players": named(client.get("/api/players").json, "known last(colour name)"),
        "scores.csv": rows(client.get("/api/scores.csv").data),
        "box": named(client.get("/api/box").json, BOX),
        "sets": [json.loads(line) for line in run("sets", "list", "--json").stdout.splitlines()],
    }


def upload(client, address, **fields):
    form = {
        name: (io.BytesIO(value.read_bytes()), value.name) if isinstance(value, Path) else value
        for name, value in fields.items()
    }
    return client.post(address, data=form)


def rows(content):
    assert content.startswith("\ufeff".encode())
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def named(value, fields):
    """Only the fields that are named, as in `id players(colour name)`."""
    if isinstance(value, list):
        return [named(item, fields) for item in value]
    if not isinstance(value, dict):
        return value
    return {
        name: named(value[name], inner) if inner else value[name]
        for name, inner in re.findall(r"(\w+)(?:\(((?:[^()]|\([^()]*\))*)\))?", fields)
        if name in value
    }


def kinds(answer):
    return {name: type(value).__name__ for name, value in answer.items()}
