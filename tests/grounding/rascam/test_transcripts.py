from grounding.rascam.transcripts import word_sequences

NAMES = {"sofa", "coffee table", "bed"}


def test_names_and_short_runs_of_new_words_are_one_word_each():
    assert word_sequences(["You're port side of the Coffee Table."], NAMES) == [
        ("you", "are", "port side", "of", "the", "coffee table")
    ]


def test_another_language_keeps_its_words():
    assert word_sequences(["isu no migi"], NAMES) == [("isu", "no", "migi")]


def test_english_without_spaces_is_cut_around_what_is_known():
    texts = [f"youare{word}ofthe{name}" for word in ("portside", "hither") for name in ("sofa", "coffeetable", "bed")]
    found = word_sequences(texts * 3, NAMES)
    assert found[1] == ("you", "are", "portside", "of", "the", "coffee table")
    assert found[5] == ("you", "are", "hither", "of", "the", "bed")
