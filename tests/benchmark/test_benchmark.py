"""The benchmark still fits the product. No figure is judged here."""

from tests.benchmark.calls import call
from tests.benchmark.stages import STAGES, time_stages
from tests.games import EXAMPLE_SCORES
from tests.tables import SAMPLE_PHOTO
from topiary_models import GARDEN_NETWORKS


def test_every_stage_and_network_is_timed():
    _, stages, networks = time_stages(SAMPLE_PHOTO)
    assert list(+stages) == list(STAGES)
    assert set(networks) == set(GARDEN_NETWORKS)


def test_a_call_gives_the_commands_own_lines(game_file):
    assert [line["scores"] for line in call("score", game_file).lines] == [EXAMPLE_SCORES]
