"""Planners for "you are portside of the sofa" and "forget the word portside"."""

from agent.dialogue.replies import phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from agent.teachings.spatial_words import ForgottenWord, TaughtWords
from grammar.meaning import Determiner
from grounding.frames.landmarks import in_range, landmark_of
from grounding.frames.meanings import Example
from grounding.frames.systems import LANDMARK_RANGE
from grounding.frames.words import SpatialWords, Usage
from grounding.naming import definite
from grounding.results import ACT_THRESHOLD
from grounding.world.entities import ROBOT, Person, Place
from lexicon.coinages import Coinage
from lexicon.tokens import tokenize


def name_side(request: Request) -> Plan | Refusal:
    scene, landmark = request.scene, request.slots["landmark"]
    words = [token.word for token in tokenize(f"{request.slots['word'].text} {request.slots.get('link', '')}")]
    coinage, known = Coinage.among(words), SpatialWords.of(scene.world)
    if coinage.built_in:
        return Refusal(reply("side_built_in", word=coinage.text), try_other_readings=True)
    anyone = request.said["landmark"][0].determiner is Determiner.ANY
    if anyone or isinstance(landmark, Place) or landmark.id == ROBOT or not coinage.well_formed:
        return Refusal(reply("not_a_side"), try_other_readings=True)
    if scene.pose is None:
        return Refusal(reply("no_pose"))
    if not in_range(scene, landmark):
        return Refusal(reply("side_out_of_range", landmark=definite(landmark), metres=LANDMARK_RANGE))
    # A speaker with no size only stands in for one whom nobody has located.
    speaker = scene.speaker.position if scene.speaker and any(scene.speaker.size) else None
    example = Example(scene.pose.position, speaker, landmark_of(scene, landmark))
    word = known.word_for(words, example)
    usage = Usage(word or coinage.spelling, coinage, example)
    # "You are blocking the door" and "you are making fun of me" have the form of a teaching too.
    doubtful = coinage.link != "of" or isinstance(landmark, Person) or "ing " in coinage.text
    return Plan(
        summary=phrase("to_learn_side", word=coinage.text, landmark=definite(landmark)),
        closing=_progress(known, usage, definite(landmark)),
        teaching=TaughtWords(usages=(usage,)),
        confirm=doubtful and word is None,
    )


def forget_word(request: Request) -> Plan | Refusal:
    known, said = SpatialWords.of(request.scene.world), request.slots["word"].text
    preposition = known.coinages.exactly(Coinage.among([token.word for token in tokenize(said)]).spelling)
    if preposition is None:
        return Refusal(reply("no_such_word", word=said), try_other_readings=True)
    word = known.by_preposition[preposition][0].word
    summary, closing = phrase("to_forget_word", word=preposition), reply("forgot_word", word=preposition)
    return Plan(summary, closing=closing, teaching=ForgottenWord(word=word))


def _progress(before: SpatialWords, usage: Usage, landmark: str) -> str:
    """Confirms the word, and says what is still open about it."""
    after = before.having([usage])
    word = after.preposition_of(usage.word)
    best, remark = after.meaning(word)[0], ""
    if best.share < 1 and not before.fits(before.preposition_of(usage.word), usage.example):
        remark = reply("side_differs", word=word, spelling=usage.word)
    elif best.probability < ACT_THRESHOLD * best.share:
        remark = reply("side_open", word=word)
    return f"{reply('learned_side', word=word, landmark=landmark)} {remark}".strip()
