from dataclasses import replace

import numpy as np
import pytest

from benchmarks.frames import METHODS, adjusted_rand_index, run
from benchmarks.simulated_lessons import simulate
from grounding.rascam.concepts import analyse
from grounding.rascam.course import Course, Lesson
from grounding.rascam.sampler import likeliest_seating, reseat
from grounding.rascam.systems import Frame, Landmark


def test_the_rand_index_is_the_textbooks():
    assert adjusted_rand_index("aabb", "xxyy") == 1
    assert adjusted_rand_index("aaabbb", "xxyyzz") == pytest.approx(0.2424, abs=1e-4)


@pytest.mark.parametrize("seed", [0, 103])
def test_it_finds_the_concepts_their_systems_landmarks_and_words(seed):
    scores = run(METHODS["Deixis"], seed)
    assert scores.concepts == 10
    assert min(scores.car, scores.ari, scores.war) >= 0.97
    assert scores.rar >= 0.9


def test_it_finds_the_word_for_each_landmark():
    lessons = [one.lesson for one in simulate(1)[0]]
    pairs = zip(lessons, analyse(Course(lessons)).explanations, strict=True)
    named = {
        (lesson.landmarks[found.landmark].kinds[0][0], lesson.words[found.object_word])
        for lesson, found in pairs
        if found.landmark is not None
    }
    assert named == {(f"<{word}>", word) for word in ("isu", "sofaa", "beqdo", "terebi")}


def test_one_system_alone_cannot_explain_them_all():
    assert run(METHODS["A: absolute only"], 0).war <= 0.7


def test_it_needs_no_word_boundaries():
    assert run(METHODS["Deixis, no boundaries, 5% errors"], 0).ari >= 0.9


def test_a_doubtful_recogniser_still_lets_it_find_the_landmarks():
    taught, lessons = simulate(2)[0], []
    for one in taught:
        marks = tuple(replace(mark, kinds=((mark.kinds[0][0], 0.4), ("box", 0.6))) for mark in one.lesson.landmarks)
        lessons.append(replace(one.lesson, landmarks=marks))
    found = analyse(Course(lessons)).explanations
    assert np.mean([one.landmark == it.landmark for one, it in zip(taught, found, strict=True)]) >= 0.9


def test_the_best_seat_of_a_lesson_is_never_worse_by_the_joint():
    course = Course([one.lesson for one in simulate(3)[0][:25]])
    seating, random = likeliest_seating(course, rounds=1), np.random.default_rng(0)
    for lesson in range(len(course)):
        reseat(seating, lesson, random)
        drawn = seating.log_joint()
        reseat(seating, lesson, None)
        assert seating.log_joint() >= drawn - 0.1


def test_a_lesson_with_nothing_near_is_absolute():
    analysis = analyse(Course([Lesson(("yonder",), (50, 50), None, (Landmark((0, 0)),))]))
    assert [concept.frame for concept in analysis.concepts] == [Frame.ABSOLUTE]
