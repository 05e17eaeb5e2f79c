"""A random walk of edits, answers, undos and confirmations, by two clients that fall behind."""

import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from tests.games import COLOURS, SPECIES, deal
from tests.topiary.plays.plays import decided, lying, question
from tests.vision.deciding.test_decision import clues, figure
from topiary.plays import play_file
from topiary.plays.changes import rename_species
from topiary.plays.questions import with_questions
from topiary_scorer import checks
from topiary_scorer.doubts import Answer
from topiary_scorer.garden import CELLS, NUMBERS, SPOTS, Tile
from topiary_scorer.names import made_up_names
from topiary_scorer.scoring import score
from topiary_webui.app import create_app

NAMES = dict(zip(SPECIES, made_up_names(), strict=False))
CLIENTS = st.sampled_from(["one", "other"])
RANDOMS = st.randoms(use_true_random=True)


def read(random):
    """A table with a few doubtful tiles and figures, and the clues to decide it again by."""
    game = deal(random)

    def seen(tile):
        if tile is None:
            return "-", {0: 1}
        other = random.choice(NUMBERS) if random.random() < 0.15 else tile.number
        return tile.species, {tile.number: 1} if other == tile.number else {
            tile.number: 0.4,
            other: 0.6,
        }

    def standing(visitor):
        twin = visitor.spot.twin if random.random() < 0.3 else None
        spots = {str(visitor.spot): 0.6, str(twin): 0.4} if twin else {str(visitor.spot): 1}
        return figure({visitor.colour: 1}, spots)

    garden = [seen(game.garden.get(cell)) for cell in CELLS]
    held = [seen(tile) for hand in game.hands.values() for tile in hand]
    return decided(clues(garden, held, figures=list(map(standing, game.visitors))))


def read_by_the_first_release(random):
    """With no clues, and with answers that also change what they don't name."""
    play = rename_species(lying(deal(random)), NAMES)
    garden, questions = play.game.garden, []
    for cell in random.choices(sorted(garden), k=4):
        other = random.choice(sorted(garden))
        swap = Answer("another", {cell: garden[other], other: garden[cell]})
        questions.append(question(cell, swap, Answer("another", {cell: None})))
    for visitor in random.choices(play.game.visitors, k=2):
        moved = replace(visitor, spot=visitor.spot.twin or random.choice(SPOTS))
        questions.append(question(visitor.spot, Answer("there", remove=(visitor,), add=(moved,))))
    return with_questions(play, questions), {}


def an_edit(view, random):
    colours = [player["colour"] for player in view["players"]]
    player, visitor = random.choice(view["players"]), random.choice(view["visitors"])
    colour, species = player["colour"], random.choices(list(NAMES.values()), k=2)
    offered = ["{species} {number}".format(**tile) for tile in player["would_score"]]
    old = {"colour": visitor["colour"], "spot": visitor["spot"]}
    laid = str(Tile(species[0], random.choice(NUMBERS)))
    cell = str(random.choice(CELLS))
    return random.choice(
        [
            {"type": "tile", "cell": cell, "tile": random.choice([laid, None, None])},
            {"type": "visitor", "remove": old, "add": {**old, "spot": str(random.choice(SPOTS))}},
            {"type": "visitor", "remove": old, "add": {**old, "colour": random.choice(COLOURS)}},
            {"type": "hand", "colour": colour, "tiles": offered[: random.randrange(3)]},
            {"type": "hand", "colour": colour, "tiles": random.choice([[laid], None])},
            {"type": "hand", "colour": colour, "score": random.randrange(13)},
            {"type": "claim", "hand": random.randrange(4), "colour": random.choice([colour, None])},
            {"type": "species", "names": {species[0]: random.choice([species[1], "swan"])}},
            {"type": "names", "names": {}, "colours": {colour: random.choice([*COLOURS, "pink"])}},
            {"type": "players", "seats": [{"colour": each, "name": each * 2} for each in colours]},
            {"type": "order", "order": random.sample(colours, len(colours))},
            {"type": "start", "colour": colour},
            {"type": "match", "names": {colour: "Ana"}},
            {"type": "hide totals", "on": True},
        ]
    )


def table(view):
    """What is at each cell and spot."""
    spots = {str(spot): set() for spot in SPOTS}
    for visitor in view["visitors"]:
        spots[visitor["spot"]].add(visitor["colour"])
    return {str(cell): view["garden"].get(str(cell)) for cell in CELLS} | spots


def changed(before, after):
    now = table(after)
    return {place for place, was in table(before).items() if now[place] != was}


class TwoPhones(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        app = create_app(folder=self.folder)
        self.history, self.client = app.extensions["companion"].history, app.test_client()
        self.steps = []
        """For each change that can be undone: the game after it, and the places set so far."""

    def teardown(self):
        shutil.rmtree(self.folder)

    @initialize(reader=st.sampled_from([read, read_by_the_first_release]), random=RANDOMS)
    def photograph(self, reader, random):
        play, kept = reader(random)
        self.url = f"/api/games/{self.history.add(play, 'table.jpg', kept).id}"
        self.view = self.client.get(self.url).json
        self.seen = {"one": self.view, "other": self.view}
        self.steps = [(self.view, frozenset())]

    def send(self, who, edit, sets=()):
        """Give whether the game took the edit. A client that is behind catches up instead."""
        before, revision = self.view, self.seen[who]["revision"]
        reply = self.client.post(f"{self.url}/edits", json={"revision": revision, **edit})
        assert reply.status_code in ((200, 422) if revision == before["revision"] else (409,))
        self.view = self.seen[who] = self.client.get(self.url).json
        if reply.status_code != 200:
            assert self.view == before
        elif edit["type"] != "undo" and self.view["revision"] != revision:
            self.steps.append((self.view, self.steps[-1][1].union(sets)))
        return reply.status_code == 200

    @rule(who=CLIENTS, random=RANDOMS)
    def edit(self, who, random):
        before, edit = self.view, an_edit(self.seen[who], random)
        visitors = (edit[part]["spot"] for part in ("remove", "add") if part in edit)
        meant = {edit["cell"]} if "cell" in edit else set(visitors)
        if not self.send(who, edit, meant) or edit["type"] in ("species", "names"):
            return
        assert changed(before, self.view) <= meant
        if meant:
            self.check_hands_followed(before)

    @rule(who=CLIENTS, random=RANDOMS)
    def answer(self, who, random):
        before, settled, doubts = self.view, self.steps[-1][1], self.seen[who]["doubts"]
        if not doubts:
            return
        index = random.randrange(len(doubts))
        doubt = doubts[index]
        answers = doubt["answers"] or [{"changes": []}]
        choice = random.randrange(len(answers))
        fresh = self.seen[who]["revision"] == before["revision"]
        edit = {"type": "answer", "doubt": index, "answer": choice}
        assert self.send(who, edit, [doubt["about"]]) == fresh
        if fresh:
            assert changed(before, self.view) == table(before).keys() & answers[choice]["changes"]
            assert not changed(before, self.view) & settled
            self.check_hands_followed(before)

    @rule(who=CLIENTS)
    def undo(self, who):
        if self.send(who, {"type": "undo"}) and len(self.steps) > 1:
            self.steps.pop()
            for field in ("game", "players", "doubts", "final"):
                assert self.view[field] == self.steps[-1][0][field]

    @rule(who=CLIENTS)
    def confirm(self, who):
        self.send(who, {"type": "confirm"})

    def check_hands_followed(self, before):
        old = {player["colour"]: player for player in before["players"]}
        for player in self.view["players"]:
            was = old.get(player["colour"])
            if was and len(was["tiles"]) < 3 and was["would_score"] != player["would_score"]:
                assert not player["hand_counted"]

    @invariant()
    def no_two_questions_or_answers_are_alike(self):
        doubts = self.view["doubts"]
        assert len({doubt["about"] for doubt in doubts}) == len(doubts)
        for doubt in doubts:
            assert len({each["label"] for each in doubt["answers"]}) == len(doubt["answers"])

    @invariant()
    def a_final_result_is_possible_and_is_that_of_its_own_game_file(self):
        view = self.view
        assert view["counts"] == view["final"]
        if view["provisional"]:
            assert not view["final"]
            return
        # This refuses an impossible game.
        play = play_file.loads(self.client.get(f"{self.url}/files/game.json").data)
        tally = score(play.game, play.hand_scores)
        assert not checks.is_provisional(play.game, play.hand_scores)
        assert {p["colour"]: p["total"] for p in view["players"]} == {
            colour: own.total for colour, own in tally.scores.items()
        }
        assert view["winners"] == list(tally.winners)
        assert view["final"] == (len(tally.winners) == 1)
        assert all(doubt["passed_over"] for doubt in view["doubts"] if doubt["weighty"])


TestTwoPhones = TwoPhones.TestCase
TestTwoPhones.settings = settings(
    max_examples=12,
    stateful_step_count=30,
    derandomize=True,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
