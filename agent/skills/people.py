"""Planners for dealing with people: following, guiding, greeting, telling and answering them."""

from agent.dialogue.replies import phrase, reply
from agent.robot.actions import Follow, Navigate
from agent.skills.definition import Plan, Refusal, Request
from agent.skills.errand import Errand
from agent.skills.facts import Facts, about
from grammar.semantic_tree import Description
from grounding.naming import definite
from grounding.world.entities import ROBOT, SPEAKER, Entity, Person
from lexicon.tokens import tokenize

_QUOTES = "\"'\u201c\u201d\u2018\u2019 "
_FIRST_PERSON = frozenset({"i", "me", "my", "we", "us", "our"})
_ASKS_FOR_A_FACT = frozenset({"your", "what", "who", "where", "when", "how", "which", "about", "something"})


def follow(request: Request) -> Plan | Refusal:
    person, destination = request.slots["object"], request.slots.get("destination")
    if refusal := _not_someone_else(person):
        return refusal
    errand = Errand(request).meet(person)
    if destination is None:
        return errand.do(Follow(object=person.id)).plan(phrase("to_follow", person=definite(person)), "")
    stance, words = errand.way_to(destination)
    if stance is not None:
        errand.do(Follow(object=person.id, position=stance.position))
    return errand.plan(phrase("to_follow_to", person=definite(person), place=words), reply("there_together"))


def guide(request: Request) -> Plan | Refusal:
    person = request.slots["object"]
    if refusal := _not_someone_else(person):
        return refusal
    errand = Errand(request).meet(person)
    stance, words = errand.way_to(request.slots["destination"])
    if stance is not None:
        errand.say(reply("follow_me", place=words))
        errand.do(Navigate(position=stance.position, yaw=stance.yaw, leading=person.id))
    return errand.plan(phrase("to_guide", person=definite(person), place=words), reply("there_together"))


def greet(request: Request) -> Plan | Refusal:
    person = request.slots["object"]
    if refusal := _not_someone_else(person):
        return refusal
    words = reply("greeting", name=_address(person)).replace(" ,", ",")
    return tell(request, person, words, phrase("to_greet", person=definite(person)))


def say(request: Request) -> Plan | Refusal:
    message = request.slots["message"]
    text = (message.text if isinstance(message, Description) else str(message)).strip(_QUOTES)
    words = about(text, request.scene.world.learned(Facts), request.situation.clock)
    tokens = tokenize(text)
    if not tokens or (words is None and tokens[0].word in _ASKS_FOR_A_FACT):
        return Refusal(reply("no_fact", text=text), try_other_readings=True)
    listener = request.slots.get("destination") or _company(request)
    is_request = tokens[0].word in ("a", "an", "the", "some", "my") if listener is None else listener.id == SPEAKER
    if words is None and is_request:
        return Refusal(reply("no_fact", text=text), try_other_readings=True)
    if words is None:
        said = text[tokens[1].start :] if tokens[0].word == "that" and tokens[1:] else text
        words = reply("message", text=said.rstrip(".")) if said[-1] not in "!?" else said
        if _FIRST_PERSON.intersection(token.word for token in tokens):
            words = reply("passed_on", message=words)
    return tell(request, listener, words)


def answer(request: Request) -> Plan | Refusal:
    """The question itself is the next thing that the robot hears."""
    listener = request.slots.get("destination") or _company(request)
    summary = phrase("to_answer", person=definite(listener)) if listener else ""
    return tell(request, listener, reply("your_question"), summary)


def tell(request: Request, listener: Entity | None, words: str, summary: str = "") -> Plan | Refusal:
    """The speaker is told on the spot, unless the robot went away to find out. To anyone else it goes first."""
    if listener is None or listener.id == SPEAKER:
        if not (request.situation.again and request.scene.speaker):
            return Plan(closing=words)
        listener, summary = request.scene.speaker, phrase("to_report")
    if refusal := _not_someone_else(listener):
        return refusal
    assert isinstance(listener, Person)
    errand = Errand(request).meet(listener).say(words)
    return errand.plan(summary or phrase("to_tell", person=definite(listener)), "")


def _company(request: Request) -> Person | None:
    """The person last spoken of, if the robot is with them: "greet Sam and say the time"."""
    person = request.scene.entity(request.grounder.discourse.person)
    return person if isinstance(person, Person) and Errand(request).is_with(person) else None


def _not_someone_else(entity: object) -> Refusal | None:
    if not isinstance(entity, Person):
        words = definite(entity) if isinstance(entity, Entity) else "that"
        return Refusal(reply("not_a_person", thing=words), try_other_readings=True)
    return Refusal(reply("thats_me")) if entity.id == ROBOT else None


def _address(person: Person) -> str:
    return person.name if definite(person) == person.name and person.id != SPEAKER else ""
