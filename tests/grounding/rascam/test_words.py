import numpy as np
import pytest

from grounding.rascam.landmarks import landmark_of
from grounding.rascam.meanings import Example
from grounding.rascam.systems import Frame
from grounding.rascam.words import DOUBTFUL, SpatialWords, Usage
from grounding.results import ACT_THRESHOLD
from grounding.scene import Scene, speaker_at
from grounding.world.entities import Thing
from grounding.world.geometry import Box, Boxes, Pose
from grounding.world.model import World
from lexicon.coinages import Coinage

WORD = "portside of"
EAST, NORTH, WEST, SOUTH = (1, 0), (0, 1), (-1, 0), (0, -1)


def chair(front):
    return Thing(id="chair", name="chair", box=Box((0, 0, 0.4), (0.6, 0.6, 0.8)), front=front, graspable=False)


def scene(front, speaker, robot=(5, 5)):
    return Scene(World().updated([chair(front)]), Pose(robot), speaker and speaker_at(np.multiply(speaker, 3).tolist()))


def taught(*lessons):
    """Each lesson is the chair's front, the speaker's side of it, and the robot's."""
    examples = (
        Example(side, speaker and (3 * speaker[0], 3 * speaker[1]), landmark_of(scene(front, speaker), chair(front)))
        for front, speaker, side in lessons
    )
    return SpatialWords(tuple(Usage("portside", Coinage("portside", "of"), example) for example in examples))


def truths(words, front, speaker, preposition=WORD):
    """To the east, north, west and south of the chair."""
    targets = Boxes.at(np.array([(*side, 0.5) for side in (EAST, NORTH, WEST, SOUTH)], dtype=float), (0.5, 0.5, 1))
    return words.judge(preposition, scene(front, speaker), targets, [chair(front)], np.zeros(4, dtype=int)).truth


def reading(words, front, speaker):
    return words.reading(WORD, scene(front, speaker), chair(front))


@pytest.mark.parametrize(
    ("frame", "lessons", "side"),
    [
        (Frame.INTRINSIC, [(EAST, EAST, NORTH), (NORTH, SOUTH, WEST)], 3),
        (Frame.EGOCENTRIC, [(EAST, EAST, NORTH), (EAST, WEST, SOUTH)], 0),
        (Frame.COMPASS, [(EAST, EAST, NORTH), (WEST, NORTH, NORTH), (SOUTH, WEST, NORTH)], 1),
    ],
)
def test_a_few_varied_teachings_settle_the_system(frame, lessons, side):
    words = taught(*lessons)
    assert words.meaning(WORD)[0].frame is frame
    assert reading(words, WEST, SOUTH).probability >= ACT_THRESHOLD
    assert np.flatnonzero(truths(words, WEST, SOUTH) >= ACT_THRESHOLD).tolist() == [side]


def test_one_teaching_is_enough_where_the_systems_agree():
    assert reading(taught((EAST, EAST, NORTH)), EAST, EAST).probability > 0.99


def test_where_they_disagree_nothing_is_sure_however_often_it_was_taught():
    words = taught(*((EAST, EAST, (0.02 * step, 1)) for step in range(12)))
    unsure = reading(words, WEST, EAST)
    assert unsure.probability < ACT_THRESHOLD
    assert unsure.remark == "as seen from where you are"
    assert truths(words, WEST, EAST) == pytest.approx([0, DOUBTFUL, 0, DOUBTFUL], abs=0.01)
    assert truths(words, WEST, EAST, unsure.preposition) == pytest.approx([0, 1, 0, 0], abs=0.01)


def test_a_front_that_has_to_be_made_up_is_a_guess():
    unsure = reading(taught((EAST, EAST, NORTH), (NORTH, SOUTH, WEST)), None, EAST)
    assert unsure.probability < ACT_THRESHOLD
    assert "as its front" in unsure.remark


def test_contradicting_teachings_are_not_averaged():
    words = taught((EAST, EAST, NORTH), (EAST, EAST, (0.1, 1)), (EAST, EAST, SOUTH), (EAST, EAST, (0.1, -1)))
    assert reading(words, EAST, EAST).probability == pytest.approx(0.5, abs=0.05)
    assert truths(words, EAST, EAST)[[0, 2]].max() < 0.01


def test_one_slip_among_many_teachings_is_outvoted():
    words = taught(*((EAST, EAST, (0.05 * step, 1)) for step in range(5)), (EAST, EAST, SOUTH))
    assert reading(words, EAST, EAST).probability >= ACT_THRESHOLD


def test_a_word_that_was_only_nearly_said_is_a_guess():
    assert truths(taught((EAST, EAST, NORTH)), EAST, EAST, f"{WORD}@misheard").max() == DOUBTFUL


def test_a_like_spelling_is_the_same_word_only_in_a_like_place():
    words, mark = taught((EAST, EAST, NORTH)), landmark_of(scene(EAST, EAST), chair(EAST))
    assert words.word_for(["fort", "side", "of"], Example((0.2, 1.1), (3, 0), mark)) == "portside"
    assert words.word_for(["fort", "side", "of"], Example(SOUTH, (3, 0), mark)) is None
    for spoken, word in ((True, "portside"), (False, None)):
        assert words.word_for(["far", "side", "of"], Example(NORTH, (3, 0), mark), spoken) == word
    assert words.word_for(["port", "sighed", "off"], Example(SOUTH, (3, 0), mark)) == "portside"


@pytest.mark.parametrize(
    ("front", "robot", "said"),
    [(EAST, NORTH, True), (EAST, SOUTH, False), (EAST, (0, 2.5), False), (WEST, NORTH, False)],
)
def test_the_robot_uses_a_word_only_where_it_is_sure(front, robot, said):
    here = scene(front, EAST, robot)
    assert taught((EAST, EAST, NORTH)).locate(here, here.robot) == ((WORD, chair(front)) if said else None)
