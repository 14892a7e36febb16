import tracemalloc

import numpy as np

from agent.speech.activity import Segmenter
from agent.speech.recognizer import SAMPLE_RATE
from tests.agent.speech.synthetic import silence, speech


def utterances(*parts, blocks=1):
    segmenter = Segmenter()
    found = [each for block in np.array_split(np.concatenate(parts), blocks) for each in segmenter.feed(block)]
    return found + segmenter.finish()


def test_a_second_of_silence_ends_an_utterance_and_a_breath_does_not():
    assert len(utterances(speech("bring me the cup"), silence(1), speech("go to the kitchen"))) == 2
    assert len(utterances(speech("bring me the cup"), silence(0.4), speech("go to the kitchen"))) == 1


def test_the_size_of_the_blocks_does_not_matter():
    parts = silence(1), speech("bring me the cup")
    (whole,), (pieced,) = utterances(*parts), utterances(*parts, blocks=997)
    assert np.array_equal(whole.samples, pieced.samples)
    assert 0.9 < whole.start < 1.2


def test_talk_without_a_pause_is_dropped_in_bounded_memory():
    talk, segmenter = speech("go to the kitchen"), Segmenter()
    tracemalloc.start()
    found = [each for _ in range(180 * SAMPLE_RATE // len(talk)) for each in segmenter.feed(talk)]
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert found + segmenter.finish() == []
    assert peak < 60 * SAMPLE_RATE * talk.itemsize
    assert len(segmenter.feed(talk) + segmenter.finish()) == 1
