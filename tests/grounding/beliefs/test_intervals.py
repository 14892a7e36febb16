import pytest
from hypothesis import given
from hypothesis import strategies as st

from grounding.beliefs.intervals import Allen, Interval

AGAINST_3_TO_6 = [
    (0, 1),
    (0, 3),
    (0, 4),
    (3, 4),
    (4, 5),
    (4, 6),
    (3, 6),
    (0, 6),
    (0, 9),
    (3, 9),
    (4, 9),
    (6, 9),
    (8, 9),
]
intervals = st.builds(lambda start, length: Interval(start, start + length), st.integers(0, 6), st.integers(1, 6))


@pytest.mark.parametrize(("ends", "relation"), list(zip(AGAINST_3_TO_6, Allen, strict=True)))
def test_each_of_the_thirteen_relations(ends, relation):
    assert Interval(*ends).relation(Interval(3, 6)) is relation


@given(intervals, intervals)
def test_swapping_gives_the_inverse(first, second):
    order = list(Allen)
    assert order.index(first.relation(second)) + order.index(second.relation(first)) == 12


@given(intervals, intervals)
def test_they_share_time_if_some_moment_is_inside_both(first, second):
    assert first.shares_time(second) == (max(first.start, second.start) < min(first.end, second.end))


def test_intervals_merge_if_they_meet_or_overlap():
    assert Interval(0, 3).merged(Interval(3, 5)) == Interval(0, 5)
    assert Interval(2).merged(Interval(0, 3)) == Interval(0)
    assert Interval(0, 3).merged(Interval(4, 5)) is None
