from agent.speech.prompt import PROMPT_TOKENS, build_prompt


def test_the_first_names_that_fit_are_taken_once_each():
    names = ["far too long " * 100, "", "kettle", "kettle", *(f"box{number}" for number in range(1000))]
    prompt = build_prompt(names, str.split)
    assert len(prompt) == PROMPT_TOKENS
    assert prompt.count("kettle,") == 1
    assert "box0," in prompt
    assert not {"box999,", "far", ","} & set(prompt)
    assert prompt[-1] == "Stop."
