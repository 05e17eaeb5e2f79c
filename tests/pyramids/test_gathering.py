import pytest

from topiary.pyramids.gathering import gather
from topiary.pyramids.photos import TrioPhoto
from topiary_scorer.pyramids.doubts import PyramidDoubt, TrioOf
from topiary_scorer.pyramids.pieces import BadPyramids
from topiary_scorer.pyramids.trio import TREE, parse_trio


def photo(*doubts, **patterns):
    return TrioPhoto(
        {colour: parse_trio(text) for colour, text in patterns.items()}, doubts, {}, {}
    )


def test_within_one_photo_a_mirror_image_is_no_match():
    result = gather([photo(black="<L S M>", red="<M S L>")], {}).to_dict()
    assert (result["matches"], result["mirror_matches"], result["doubts"]) == ([], [], [])


def test_from_its_own_photo_a_mirror_image_is_asked_about_and_can_be_mirrored():
    photos = [photo(black="<L S M>"), photo(red="<M S L>")]
    assert [str(doubt.place) for doubt in gather(photos, {}).questions] == ["trio red"]
    assert gather(photos, {}, mirrored=["red"]).table.matches == ("red",)
    assert gather(photos, {}, mirrored=["house"]).table.matches == ("red",)


def test_the_house_in_two_photos_shows_that_one_was_taken_from_behind():
    report = gather([photo(black="<L MS", red="LMS"), photo(black="MS L>", blue="MS L>")], {})
    assert report.table.matches == ("blue",)
    assert not report.questions
    assert "other side" in str(report.notes[0])


def test_a_tree_in_two_photos_does_not_tell_which_side_they_were_taken_from():
    report = gather([photo(black="<L MS", red="LMS"), photo(red="LMS", blue="MS L>")], {})
    assert report.table.mirror_matches == ("blue",)


def test_two_photos_that_disagree_raise_a_doubt():
    (doubt,) = gather([photo(red="LMS"), photo(red="L MS")], {}).doubts
    assert (doubt.place, doubt.typed_choices) == (TrioOf("red"), ["LMS", "L MS"])


def test_typing_a_trio_answers_its_doubt_and_no_other():
    doubts = PyramidDoubt(TrioOf("red"), "?"), PyramidDoubt(TrioOf("blue"), "?")
    report = gather([photo(*doubts, red="L MS", blue="L MS")], {"red": TREE})
    assert report.table.trios["red"] == TREE
    assert report.doubts == doubts[1:]


def test_a_house_photographed_in_a_players_colour_does_not_replace_the_player():
    result = gather([photo(red="LMS")], {}, photo(red="<L S M>")).to_dict()
    assert (result["trios"], result["house"]) == ({"red": "LMS"}, "<L S M>")


def test_a_photo_of_the_house_must_single_it_out():
    assert gather([], {}, photo(red="LMS", white="L MS")).table.house_name == "white"
    with pytest.raises(BadPyramids, match="name the House by its colour"):
        gather([], {}, photo(red="LMS", blue="L MS"))
