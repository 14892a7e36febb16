"""Whatever is said ends its turn with a reply, and whatever phrasing loads can be spoken to."""

from collections import Counter

from pydantic import ValidationError

from agent.cases.stage import Stage
from agent.files.world import DEMO_HOME, read_world
from agent.skills.catalog import grammar_of
from agent.skills.entries import SkillEntry
from tests.fuzz.mutations import chances, damaged_text, showing

HOME = read_world(DEMO_HOME)
FRAMES = [
    *("bring me {}", "put {} on {}", "go to {}", "where is {}", "point at {}", "how many {} are in {}", "{}"),
    *("take {} to {} and then find {}", "no, {}", "this is {}", "forget {}", "is {} behind {}", "follow {}"),
    *("move {n} metres back", "turn {n} degrees left", "bring me {n} cups", "where was {} {n} minutes ago"),
    *(
        "tell {} the time",
        "{} is in {}",
        "switch on {}",
        "describe {}",
        "undo",
        "yes",
        "continue",
        "why",
        "the {n} one",
    ),
]
DETERMINERS = ["the", "the", "the", "a", "my", "that", "all the", "two", "the other", "Maya's", ""]
ADJECTIVES = ["", "", "", "", "white", "biggest", "second", "leftmost", "nearest", "waving", "non-red", "heavier"]
NOUNS = ["cup", "books", "kettle", "table", "kitchen", "person", "Leo", "one", "it", "me", "thing", "corner", "blick"]
LINKS = [
    "on",
    "in",
    "left of",
    "between the sink and",
    "next to",
    "not near",
    "of",
    "and",
    "or",
    "farthest from",
    "but",
]
NUMBERS = ["0", "2", "-3", "0.0001", "1e9", "9" * 400, "half a", "a million", "1/0", "nan", "2,5", "0th", "99th", "²"]


def description(chance):
    phrase = " ".join(chance.choice(words) for words in (DETERMINERS, ADJECTIVES, NOUNS))
    return f"{phrase} {chance.choice(LINKS)} {description(chance)}" if chance.random() < 0.35 else phrase


def sentence(chance):
    text = chance.choice(FRAMES).format(*(description(chance) for _ in range(3)), n=chance.choice(NUMBERS))
    return damaged_text(text, chance) if chance.random() < 0.25 else text


def test_sentences_and_descriptions():
    statuses = Counter()
    for chance in chances(25):
        stage, said = Stage(HOME), []
        for _ in range(8):
            said.append(sentence(chance))
            with showing(said):
                turn = stage.say(said[-1], chance.choice([1, 1, 1, 0.6]))
                assert turn.reply or turn.status == "ignored"
                assert turn.reply.isprintable()
            statuses[turn.status.value] += 1
        with showing(said):
            assert stage.say("stop").status == "stopped" and not stage.simulator.moving
    assert statuses.keys() >= {"done", "asked", "answered", "refused"}


def test_phrasings():
    loaded = 0
    for chance in chances(100):
        phrasing = damaged_text("[please] (wipe|dust [off]) {it} [{amount} times]", chance)
        with showing(phrasing):
            try:
                entry = SkillEntry(name="wipe", phrasings=phrasing, slots={"it": "thing", "amount": "number"}, say="OK")
            except ValidationError:
                continue
            loaded += 1
            grammar_of((entry.to_skill(),)).parse("please wipe the desk two times", HOME.scene.world.index)
    assert loaded
