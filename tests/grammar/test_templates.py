import pytest

from grammar.cascade import Grammar
from grammar.templates import GapKind, PhrasingError, Phrasings, templates_of
from grounding.results import ACT_THRESHOLD


def _values(*values):
    return {value: [value] for value in values}


ORDER = Phrasings(
    "order",
    ["{*} {drink} {*}"],
    {
        "drink": _values("tea", "iced tea", "smoothie"),
        "size": _values("medium", "large", "twelve ounce"),
        "strength": _values("medium strength", "extra strong"),
        "extra": _values("honey", "a bit of honey"),
    },
    custom=True,
)
POST = Phrasings(
    "post",
    ["post (to {room}|for {person}|{count} letters|{speed}|by mail)*"],
    {"room": GapKind.THING, "person": GapKind.PERSON, "count": GapKind.NUMBER, "speed": {"urgent": ["urgent", "fast"]}},
    custom=True,
)
GRAMMAR = Grammar([ORDER, POST])


def slots(text):
    return [step.to_json()["slots"] for step in GRAMMAR.parse(text).steps]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        (
            "Can I get a large iced tea with a bit of honey?",
            [{"size": "large", "drink": "iced tea", "extra": "a bit of honey"}],
        ),
        ("A tea, medium, medium strength", [{"drink": "tea", "size": "medium", "strength": "medium strength"}]),
        ("a 12-ounce tea", [{"size": "twelve ounce", "drink": "tea"}]),
        ("12 oz. smoothies please", [{"size": "twelve ounce", "drink": "smoothie"}]),
        ("a large tea, no, a medium", [{"size": "medium", "drink": "tea"}]),
        ("a tea and a large smoothie", [{"drink": "tea"}, {"size": "large", "drink": "smoothie"}]),
        (
            "post fast three letters for Anna to the lab",
            [{"speed": "urgent", "count": 3, "person": "Anna", "room": "the lab"}],
        ),
        ("post by mail to the lab", [{"room": "the lab"}]),
    ],
)
def test_slots_come_in_any_order(text, meant):
    assert slots(text) == meant
    assert GRAMMAR.parse(text).confidence >= ACT_THRESHOLD


def test_a_garbled_order_is_a_guess():
    meaning = GRAMMAR.parse("a large extra string tea yonder")
    assert slots(meaning.text) == [{"size": "large", "strength": "extra strong", "drink": "tea"}]
    assert (meaning.replaced, meaning.skipped) == ((("extra string", "extra strong"),), ("yonder",))
    assert meaning.confidence < ACT_THRESHOLD


@pytest.mark.parametrize("text", ["I hate tea", "a large tea with no honey", "don't make me a large tea", "honey"])
def test_a_mention_is_no_order(text):
    assert slots(text) == []


def test_many_open_slots_do_not_run_away():
    roles = dict.fromkeys("abcdefghij", GapKind.THING)
    assert Grammar([Phrasings("list", ["list {*} done"], roles, custom=True)]).parse("list" + " cup" * 70).steps == ()


@pytest.mark.parametrize(
    ("phrasing", "complaint"),
    [
        ("wave (at {who}", "never closed"),
        ("wave at {who})", "closes nothing"),
        ("wave at {whom}", "no slot 'whom'"),
        ("wave at {who:colour}", "'colour' is not one of"),
        ("wave <nothing>", "neither a slot nor a rule"),
        ("wave * {who}", "neither a slot nor a rule"),
        ("[wave] {who}", "a word of its own"),
        ("{*}", "a word of its own"),
        ("(a|b|c|d) " * 8, "more than 2000 wordings"),
    ],
)
def test_a_mistake_in_a_phrasing_is_named(phrasing, complaint):
    with pytest.raises(PhrasingError, match=complaint):
        templates_of(Phrasings("wave", [phrasing], {"who": GapKind.PERSON}))
