"""The planner for "the keys are on the desk"."""

from agent.dialogue.planning import refusal_for
from agent.dialogue.replies import phrase, reply
from agent.entries import MAX_NAME_CHARACTERS
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.recalling import repeated
from agent.teachings.statements import Statement
from grammar.semantic_tree import Description, Determiner
from grounding.areas import area_at
from grounding.beliefs.history import Claim, history_of
from grounding.naming import area_text, definite, whereabouts
from grounding.results import Area
from grounding.world.entities import ROBOT, SPEAKER, Entity, Person, Place, Thing
from lexicon.names import singular
from lexicon.nouns import Trait, kind_of

_NO_THINGS = {Trait.PLACE, Trait.AREA, Trait.FLOOR, Trait.ROBOT, Trait.ANYTHING}
_DENIALS = {"no", "not", "none", "nothing", "nobody", "neither"}


def inform(request: Request) -> Plan | Refusal:
    said, area, grounder = request.slots["object"], request.slots["place"], request.grounder
    area = area_at(area) if isinstance(area, Place) else area
    constraints = area.constraints if isinstance(area, Area) else ()
    landmarks = [landmark for constraint in constraints for landmark in constraint.landmarks]
    fitting = grounder.every([said])
    if not constraints or any(constraint.negated for constraint in constraints) or not _may_be_told(said, fitting):
        return Refusal(reply("not_understood"), try_other_readings=True)
    if any(landmark.id in (ROBOT, SPEAKER) or landmark in fitting[:1] for landmark in landmarks):
        return Refusal(reply("not_understood"))
    unknown = None if fitting else grounder.unknown_word(said)
    # "The party is in the kitchen" has the form of a statement too.
    if unknown and not any(isinstance(landmark, Thing) for landmark in landmarks):
        return refusal_for(unknown)
    one = fitting[0] if len(fitting) == 1 and said.determiner is not Determiner.ANY else None
    sentence = _sentence(said, one, area_text(area))
    if _is_believed(request, said, fitting):
        return Plan(closing=reply("statement_known", statement=sentence))
    if isinstance(one, Thing) and (one.holder == ROBOT or not one.graspable):
        key = "statement_held" if one.holder == ROBOT else "statement_fixed"
        return Plan(closing=reply(key, thing=definite(one), whereabouts=whereabouts(request.scene, one) or "elsewhere"))
    claim = Claim(
        name=one.name if one and said.determiner is Determiner.PRONOUN else " ".join([*said.modifiers, said.noun]),
        sentence=sentence,
        landmarks=tuple(landmark.id for landmark in landmarks),
        at=history_of(request.scene.world).now,
        about=one.id if one else None,
    )
    return Plan(
        summary=phrase("to_note", statement=sentence),
        closing=reply("noted", statement=sentence),
        teaching=Statement(claim=claim),
        confirm=unknown is not None,
    )


def _may_be_told(said: Description, fitting: list[Entity]) -> bool:
    """Not "I am in the kitchen", "everything is on the table" or "the kitchen is next to the hallway"."""
    if len(said.text) > MAX_NAME_CHARACTERS or not said.text.isprintable():
        return False
    if said.count == 0 or _DENIALS.intersection(said.text.lower().split()):
        return False
    if any(isinstance(entity, Place) or entity.id in (ROBOT, SPEAKER) for entity in fitting):
        return False
    if said.determiner is Determiner.PRONOUN:
        return bool(fitting)
    return not kind_of(said.noun).traits & _NO_THINGS


def _is_believed(request: Request, said: Description, fitting: list[Entity]) -> bool:
    relations = request.said["place"][0].relations
    for entity in fitting:
        there = request.grounder.every([Description(said.text, entity.name.lower(), relations=relations)])
        if entity in there:
            return True
    return False


def _sentence(said: Description, one: Entity | None, where: str) -> str:
    words = definite(one) if one and (isinstance(one, Person) or said.determiner is Determiner.PRONOUN) else None
    noun = one.name if one and said.determiner is Determiner.PRONOUN else said.noun
    many = not isinstance(one, Person) and singular(noun) != noun
    return phrase("they_are" if many else "it_is_there", thing=words or repeated(said), where=where)
