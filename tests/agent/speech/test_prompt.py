from agent.speech.recognizer import Expectation
from agent.speech.whisper.prompt import PROMPT_TOKENS, alike_first, build_prompt

BOXES = [f"box{number}" for number in range(1000)]


def test_the_first_names_that_fit_are_taken_once_each():
    prompt = build_prompt(
        Expectation(("far too long " * 100, "", "kettle", "kettle", *BOXES), wake_word="robot"), str.split
    )
    assert len(prompt) == PROMPT_TOKENS
    assert prompt.count("kettle,") == 1
    assert "box0," in prompt
    assert not {"box999,", "far", ","} & set(prompt)
    assert prompt[-1] == "Stop."


def test_a_name_far_down_the_list_gets_in_when_something_like_it_was_heard():
    assert "Zbigniew," in build_prompt(Expectation(alike_first([*BOXES, "Zbigniew"], "follow Spignew")), str.split)
