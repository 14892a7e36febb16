import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grammar.cascade import MAX_WORDS
from grammar.meaning import Stage
from grammar.training.checking import checked_cases
from grounding.results import ACT_THRESHOLD
from tests.grammar.reading import NAMES, grammar, short


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("enter the kitchen", "go destination=the kitchen"),
        ("back up half a metre", "move direction=back, amount=half a metre"),
        ("turn left by 60 degrees", "turn direction=left, amount=60 degrees"),
        ("pick up the apple from the shelf", "take object=the apple from the shelf"),
        ("give me the keys", "bring object=the keys, destination=me"),
        ("put it in the sink", "put object=it, destination=in the sink"),
        ("drop the bag", "put object=the bag"),
        ("search the bedroom for my phone", "find object=the bedroom my phone"),
        ("look at Anna", "look object=Anna"),
        ("show me the kitchen", "show object=the kitchen"),
        ("check if the lights are off", "check state=off, object=the lights"),
        ("take this from me and put it on the shelf", "receive object=this, destination=on the shelf"),
        ("turn the oven on", "switch state=on, object=the oven"),
        ("close the door on the right", "close object=the door on the right"),
        ("follow me", "follow object=me"),
        ("take Anna to the exit", "guide object=Anna, destination=the exit"),
        ("take dubbelfris to the exit", "bring object=dubbelfris, destination=the exit"),
        ("tell Anna the time", "say message=the time, destination=Anna"),
        ("how many cups are there", "count object=cups"),
        ("where is it", "describe question=where, object=it"),
        ("the keys are on the desk", "inform place=on the desk, object=the keys"),
        ("this is the kitchen", "name name=the kitchen"),
        ("fetch the cup and put it on the desk", "take object=the cup; put object=it, destination=on the desk"),
        ("meet Anna and take them to the snug", "greet object=Anna; guide object=them, destination=the snug"),
        ("go to the kitchen, no, go to the snug", "go destination=the snug"),
        ("bring me the cup. it is on the desk", "bring object=the cup on the desk, destination=me"),
        ("what time is it", "say message=the time"),
        ("is the zapper on", "describe question=state, object=the zapper"),
        ("say the time and go to the snug", "say message=the time; go destination=the snug"),
    ],
)
def test_a_template_decides_what_it_covers(text, meant):
    meaning = grammar().parse(text, NAMES)
    assert (short(meaning), meaning.stage) == (meant, Stage.TEMPLATE)
    assert meaning.confidence >= ACT_THRESHOLD


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("i'm thirsty, so would you mind getting me a coke", "bring object=a coke, destination=me"),
        ("make your way to the bedroom as fast as you can", "go destination=the bedroom"),
        ("bring me the cup quickly", "bring object=the cup, destination=me"),
        ("go to the pantry, no, the balcony", "go destination=the balcony"),
        ("take the cup to Anna, sorry, the apple", "bring object=the apple, destination=Anna"),
        ("from the shelf, grab the apple", "take object=the apple from the shelf"),
        ("find the cup. it should be in the snug", "find object=the cup in the snug"),
        (
            "there is a cup on the desk, would you mind bringing it to me",
            "bring object=a cup on the desk, destination=me",
        ),
        (
            "bring me the cup and the apple",
            "bring object=the cup, destination=me; bring object=the apple, destination=me",
        ),
        ("before you go to the snug, close the door", "close object=the door; go destination=the snug"),
        ("answer Anna's question", "answer destination=Anna's"),
        ("please start the dishwasher", "switch state=on, object=the dishwasher"),
        ("be a dear and hand the florbix over to Zed", "bring object=the florbix, destination=Zed"),
    ],
)
def test_the_parser_takes_free_wording(text, meant):
    meaning = grammar().parse(text, NAMES)
    assert (short(meaning), meaning.stage) == (meant, Stage.PARSER)
    assert meaning.confidence >= ACT_THRESHOLD


@pytest.mark.parametrize(
    "text",
    [
        "don't go to the cellar",
        "you mustn't pick up the cup",
        "We told her to go to the attic",
        "Anna said, go to the kitchen",
        '"go to the kitchen"',
        'the sign says "open the door"',
        "if it rains, close the window",
        "go to the kitchen tomorrow",
        "i like apples",
        "did you go to the kitchen",
        "take a break",
        "the cup is in the kitchen?",
        "geh in die Küche",
        "把杯子拿给我",
        "🙂🤖",
        "",
    ],
)
def test_what_is_no_command_gives_no_step(text):
    assert grammar().parse(text, NAMES).steps == ()


def test_a_request_that_no_skill_does_is_reported_and_the_rest_is_only_a_guess():
    meaning = grammar().parse("go to the kitchen and wash the kettle", NAMES)
    assert (short(meaning), meaning.skipped) == ("go destination=the kitchen", ("wash the kettle",))
    assert meaning.confidence < ACT_THRESHOLD


def test_both_attachments_are_kept_for_the_scene():
    (clause,) = grammar().parse("would you mind fetching me the book on the desk in the snug", NAMES).clauses
    assert [len(step.roles["object"].relations) for step in clause[:2]] == [1, 2]


def test_the_parser_mends_a_description_that_a_template_takes_blindly():
    (step,) = grammar().parse("enter the room on your right slowly", NAMES).steps
    assert step.roles["destination"].text == "the room on your right"
    (step,) = grammar().parse("how many people in the snug are women", NAMES).steps
    assert (step.roles["object"].noun, len(step.roles["object"].relations)) == ("women", 1)


def test_a_non_word_is_repaired_without_a_question():
    meaning = grammar().parse("pikc up the aple", NAMES)
    assert (meaning.steps[0].action, meaning.steps[0].roles["object"].noun) == ("take", "apple")
    assert meaning.confidence >= ACT_THRESHOLD and not meaning.replaced


@pytest.mark.parametrize(
    ("text", "said", "meant"), [("pick up the cattle", "cattle", "kettle"), ("look at Anha", "anha", "anna")]
)
def test_a_real_word_or_a_name_is_replaced_only_as_a_guess(text, said, meant):
    meaning = grammar().parse(text, NAMES)
    assert (meaning.steps[0].roles["object"].noun, meaning.replaced) == (meant, ((said, meant),))
    assert meaning.confidence < ACT_THRESHOLD


def test_a_coat_is_no_coke_and_a_new_name_is_left_alone():
    assert grammar().parse("pick up the coat", NAMES).steps[0].roles["object"].noun == "coat"
    assert grammar().parse("this is the kettel corner", NAMES).steps[0].roles["name"].modifiers == ("kettel",)


def test_a_view_before_the_command_goes_with_its_descriptions():
    (step,) = grammar().parse("facing the kettle, bring me the cup on the left", NAMES).steps
    assert [(view.preposition, view.landmarks[0].noun) for view in step.roles["object"].view] == [("facing", "kettle")]


def test_past_the_limit_only_stop_is_heard():
    long = "go to the kitchen and " * MAX_WORDS
    assert grammar().parse(long).too_long and not grammar().parse(long).steps
    assert short(grammar().parse(long + "stop")) == "stop"


def test_an_answer_is_read_as_a_description():
    assert [(it.noun, it.modifiers) for it in grammar().descriptions("I mean the red aple", NAMES)] == [
        ("apple", ("red",))
    ]
    assert grammar().descriptions("why not") == ()


def test_sentences_that_the_parser_never_saw():
    judged = [(meaning := grammar().parse(case.text), case.is_met_by(meaning)) for case in checked_cases()[1]]
    assert sum(right for _, right in judged) >= 0.88 * len(judged)
    assert sum(meaning.confidence >= ACT_THRESHOLD and not right for meaning, right in judged) <= 3


_WORDS = """go bring me the cup to kitchen and it not no , . " on left of that is three 2.5 which tell say how many her
    then put facing between with sorry before you after one what 's ? ° 🙂 there"""


@settings(max_examples=400, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(_WORDS.split()), max_size=14).map(" ".join) | st.text(max_size=40))
def test_any_text_gives_a_meaning(text):
    meaning = grammar().parse(text, NAMES, pointed="cup")
    assert meaning.to_json()["text"] == text and all(meaning.clauses)
    assert (0 < meaning.confidence < 1) == bool(meaning.clauses)
