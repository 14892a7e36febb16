"""What the robot can tell people: the time and date, and what its world file says."""

from collections.abc import Mapping
from datetime import datetime, timedelta

from rapidfuzz import fuzz, process

from agent.dialogue.replies import reply
from lexicon.source import load_data
from lexicon.tokens import tokenize

SAME_QUESTION = 90
"""Similarity, of 100, from which words are a known question."""
MAX_QUESTION_CHARACTERS = 300

_EMPTY_WORDS = frozenset({"the", "a", "an", "is", "it", "what", "please", "robot", "your", "our", "of", "tell", "me"})


def _key(text: str) -> str:
    """Alike for "What is your team's name?" and "your team name"."""
    words = (token.word for token in tokenize(text[:MAX_QUESTION_CHARACTERS]))
    return " ".join(sorted(word.removesuffix("s") for word in words if word not in _EMPTY_WORDS))


class Facts:
    """Questions, each with its answer."""

    def __init__(self, answers: Mapping[str, str]) -> None:
        self._answers = {_key(question): answer for question, answer in answers.items()}

    def answer(self, question: str) -> str | None:
        key = _key(question)
        found = process.extractOne(key, self._answers.keys(), scorer=fuzz.ratio, score_cutoff=SAME_QUESTION)
        return self._answers[found[0]] if key and found and _is_respelling(key, found[0]) else None


def _is_respelling(said: str, known: str) -> bool:
    """Each word of either is in the other, give or take its spelling, so that one other word is another question."""
    ours, theirs = said.split(), known.split()
    return all(
        process.extractOne(word, others, scorer=fuzz.ratio, score_cutoff=100 if word.isdigit() else 75)
        for words, others in ((ours, theirs), (theirs, ours))
        for word in words
    )


_TOPICS = Facts(
    {
        said: topic
        for topic, ways in load_data("agent.skills", "topics.yaml", dict[str, list[str]]).items()
        for said in ways
    }
)


def about(topic: str, facts: Facts | None, clock: datetime) -> str | None:
    """What there is to say on a topic such as "the time", or None. The world file's answers come first."""
    if answer := facts.answer(topic) if facts else None:
        return answer
    key = _TOPICS.answer(topic)
    return key and reply(key, now=clock, tomorrow=clock + timedelta(days=1))
