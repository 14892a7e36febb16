"""Planners for "you are portside of the sofa" and "forget the word portside"."""

from functools import partial

from agent.dialogue.planning import refusal_for
from agent.dialogue.replies import phrase, reply
from agent.skills.definition import Plan, Refusal, Request
from agent.teachings.spatial_words import ForgottenWord, TaughtWords
from grammar.semantic_tree import Description, Determiner
from grounding.naming import definite
from grounding.rascam.landmarks import in_range, landmark_of
from grounding.rascam.meanings import Example
from grounding.rascam.systems import LANDMARK_RANGE
from grounding.rascam.words import SpatialWords, Usage
from grounding.results import ACT_THRESHOLD, Ambiguous, Candidate
from grounding.scene import Scene
from grounding.world.entities import ROBOT, Entity, Person, Place
from lexicon.coinages import CARRIERS, Coinage
from lexicon.tokens import tokenize


def name_side(request: Request) -> Plan | Refusal:
    scene, known = request.scene, SpatialWords.of(request.scene.world)
    words, described = _parts(request)
    coinage = Coinage.among(words)
    if coinage.spelling in CARRIERS:
        return Refusal(reply("not_understood"), try_other_readings=True)
    if coinage.built_in:
        return Refusal(reply("side_built_in", word=coinage.text), try_other_readings=True)
    if not coinage.well_formed or described.determiner is Determiner.ANY:
        return Refusal(reply("not_a_side"), try_other_readings=True)
    if scene.pose is None:
        return Refusal(reply("no_pose"))
    landmark = request.slots.get("landmark") or _landmark(request, words, described)
    if isinstance(landmark, Refusal):
        return landmark
    if isinstance(landmark, Place) or landmark.id == ROBOT:
        return Refusal(reply("not_a_side"), try_other_readings=True)
    if not in_range(scene, landmark):
        return Refusal(reply("side_out_of_range", landmark=definite(landmark), metres=LANDMARK_RANGE))
    example = _example(scene, landmark)
    word = known.word_for(words, example, request.spoken)
    usage = Usage(word or coinage.spelling, coinage, example)
    called = known.preposition_of(word) if word else coinage.text
    return Plan(
        summary=phrase("to_learn_side", word=called, landmark=definite(landmark)),
        closing=_progress(known, usage, definite(landmark)),
        teaching=TaughtWords(usages=(usage,)),
        confirm=word is None and (coinage.everyday or isinstance(landmark, Person)),
    )


def forget_word(request: Request) -> Plan | Refusal:
    known, said = SpatialWords.of(request.scene.world), request.slots["word"].text
    preposition = known.coinages.exactly(Coinage.among(_words(said)).spelling)
    if preposition is None:
        return Refusal(reply("no_such_word", word=said), try_other_readings=True)
    word = known.by_preposition[preposition][0].word
    summary, closing = phrase("to_forget_word", word=preposition), reply("forgot_word", word=preposition)
    return Plan(summary, closing=closing, teaching=ForgottenWord(word=word))


def _parts(request: Request) -> tuple[list[str], Description]:
    """The words between "you are" and the landmark, and the landmark's description."""
    if "area" not in request.slots:
        readings = request.said.get("landmark") or request.said["thing"]
        return _words(f"{request.slots['word'].text} {request.slots.get('link', '')}"), readings[0]
    # A new word in "on the portside of the sofa" was parsed as a noun, so its landmark lies one level deeper.
    whole: Description = request.slots["area"]
    splits = [(_words(whole.text.removesuffix(part.text)), part) for part in list(whole.walk())[1:]]
    return next((split for split in splits if not Coinage.among(split[0]).built_in), [*splits, (["at"], whole)][0])


def _landmark(request: Request, words: list[str], described: Description) -> Entity | Refusal:
    """Of several that are near, the one about which the word already holds."""
    scene, known = request.scene, SpatialWords.of(request.scene.world)
    found = request.grounder.one([described], partial(in_range, scene))
    if isinstance(found, Candidate):
        return found.entity
    if not isinstance(found, Ambiguous):
        return refusal_for(found)
    word = known.coinages.nearly(words)
    fitting = [one.entity for one in found.candidates if word and known.fits(word, _example(scene, one.entity))]
    return fitting[0] if len(fitting) == 1 else Refusal(reply("side_of_which", text=described.text))


def _example(scene: Scene, landmark: Entity) -> Example:
    assert scene.pose is not None
    # A speaker with no size only stands in for one whom nobody has located.
    speaker = scene.speaker.position if scene.speaker and any(scene.speaker.size) else None
    return Example(scene.pose.position, speaker, landmark_of(scene, landmark))


def _words(text: str) -> list[str]:
    return [token.word for token in tokenize(text)]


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
