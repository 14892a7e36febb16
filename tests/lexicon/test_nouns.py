from collections import Counter

from lexicon.nouns import ALIKE, Trait, kind_of, lookup
from lexicon.tokens import tokenize
from lexicon.words import WORDS


def test_a_name_is_known_by_its_longest_known_ending():
    assert {"chair", "seat", "furniture"} <= kind_of("Big Red Armchairs").categories
    assert Trait.CONTAINER in kind_of("old trash can").traits
    assert not kind_of("glorp").synonyms


def test_nothing_that_is_fetched_passes_for_another_thing():
    loose = {key for key in ALIKE if not lookup(key).traits & {Trait.FIXED, Trait.PLACE}}
    assert loose == set()


def test_each_phrase_of_a_preposition_is_as_the_tokeniser_gives_it_and_has_one_meaning():
    phrases = Counter(phrase for phrases in WORDS.prepositions.values() for phrase in phrases)
    assert [phrase for phrase, count in phrases.items() if count > 1] == []
    assert [phrase for phrase in phrases if [token.word for token in tokenize(phrase)] != phrase.split()] == []
