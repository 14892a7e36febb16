"""Reads a long or untidy description: several sentences, a stated viewpoint, words that say nothing.

It parses what it can and passes over the rest, so what it finds may rank objects but must never move a robot.
"""

from collections.abc import Container, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, product

from grammar.descriptions import DescriptionParser, narrowed
from grammar.function_words import function_phrases
from grammar.phrases import Phrases
from grammar.pruning import Stretch, stretches
from grammar.semantic_tree import AROUND, ONE, ROOM, Description, Determiner, Relation
from grammar.tails import Tail, is_area
from grammar.views import views
from lexicon.names import singular
from lexicon.nouns import Trait, kind_of
from lexicon.words import ADJECTIVES, EXTREMES

MAX_CHARACTERS = 1000
MAX_READINGS = 5
MAX_MENTIONS = 3
"""How many of the things that are only mentioned are taken as landmarks."""
_SIDES = frozenset({"left", "right", "front", "back"})


@dataclass
class _Mention:
    """A noun phrase with its readings, and the readings of each phrase that is said of it afterwards."""

    readings: list[Description]
    marked: bool = False
    negated: bool = False
    tails: list[list[Tail]] = field(default_factory=list)

    @property
    def noun(self) -> str:
        return self.readings[0].noun


class ProseReader:
    def __init__(self) -> None:
        self._phrases = Phrases(function_phrases())

    def read(self, text: str, names: Container[str]) -> tuple[Description, ...]:
        """The readings, likeliest first; none if no thing is spoken of, or the text is too long."""
        subject = _Mention([Description("", ONE)])
        mentions = [subject]
        for stretch in stretches(text, names) if len(text) <= MAX_CHARACTERS else ():
            parser = DescriptionParser(self._phrases.find(text, stretch.tokens), names)
            mentions += _chunks(parser, stretch, subject)
        head = _head(mentions, names)
        if head is None:
            return ()
        pieces, others = list(head.tails), 0
        for mention in mentions:
            if mention is not head and _corefers(mention, head):
                said = [[_as_tail(reading) for reading in mention.readings], *mention.tails]
                pieces += [[tail.negated() for tail in tails] for tails in said] if mention.negated else said
            elif mention is not head and not mention.negated and (others := others + 1) <= MAX_MENTIONS:
                pieces.append([_as_landmark(mention, head.noun)])
        choices = sorted(islice(product(*(range(len(piece)) for piece in [head.readings, *pieces])), 200), key=sum)
        readings = []
        for first, *rest in choices[:MAX_READINGS]:
            tail = sum((piece[row] for piece, row in zip(pieces, rest, strict=True)), Tail())
            readings.append(_settled(narrowed(head.readings[first], tail, text)))
        return tuple(dict.fromkeys(readings))


def _chunks(parser: DescriptionParser, stretch: Stretch, subject: _Mention) -> Iterator[_Mention]:
    """The longest phrase at each word. What is said before any noun phrase of a stretch is said of `subject`."""
    words, current, index, opening = parser.words, subject, 0, True
    while index < len(stretch.tokens):
        negated = "not" in (words.word(index - 1), words.word(index - 2))
        bare = (opening or words.word(index - 1) in ("and", "then")) and words.word(index - 1) not in ("is", "not")
        seen = max(views(words, parser.things, index, bare), key=lambda found: found[0], default=None)
        tails, things = parser.tails(index), parser.things(index)
        tail_end, thing_end = max(tails, default=0), max(things, default=0)
        if seen:
            index = seen[0]
            subject.tails.append([Tail(view=seen[1])])
        elif tail_end and tail_end >= thing_end:
            current.tails.append(tails[tail_end])
            index = tail_end
        elif thing_end:
            readings = [reading for reading in things[thing_end] if not is_area(reading)]
            said_of = words.word(index - 1) in ("is", "are", "be")
            if not readings or (said_of and readings[0].noun == ONE):
                current.tails.append([_as_tail(reading) for reading in things[thing_end]])
            else:
                marked = index in stretch.marked or readings[0].determiner is Determiner.THIS
                marked |= said_of and words.word(index - 2) in ("it", "this")
                yield (current := _Mention(readings, marked, negated))
                opening = False
            index = thing_end
        elif words.word(index) == "not" and words.word(index + 1) in ADJECTIVES:
            current.tails.append([Tail(excluded=(words.word(index + 1),))])
            index += 2
        else:
            index += 1


def _head(mentions: list[_Mention], names: Container[str]) -> _Mention | None:
    """The first thing that is pointed out, or else the first that is mentioned, or else the one that is looked at."""
    concrete = [mention for mention in mentions if not _is_vague(mention.readings[0]) and not mention.negated]
    known = [mention for mention in concrete if mention.noun in names or kind_of(mention.noun).synonyms]
    for mention in concrete:
        tails = [tail for tails in mention.tails for tail in tails[:1]]
        for relation in (relation for part in (mention.readings[0], *tails) for relation in part.relations):
            landmark = relation.landmarks[0]
            if landmark.determiner is Determiner.THIS and not _is_vague(landmark) and not mention.marked:
                return _Mention([landmark])
    vague = next((mention for mention in mentions[1:] if mention.noun == ONE), None)
    faced = [said.landmarks[0] for tails in mentions[0].tails for said in tails[0].view]
    if known:
        return next((mention for mention in known if mention.marked), known[0])
    if looked_at := next((landmark for landmark in faced[::-1] if not _is_vague(landmark)), None):
        return _Mention([Description("", looked_at.noun, modifiers=looked_at.modifiers, among=looked_at.count)])
    nouns = [mention for mention in mentions[1:] if mention.readings[0].determiner is not Determiner.PRONOUN]
    return next(iter(concrete), vague or next(iter(nouns), None))


def _is_vague(description: Description) -> bool:
    generic = kind_of(description.noun).traits & {Trait.ANYTHING, Trait.AREA}
    return description.determiner is Determiner.PRONOUN or description.noun in (ONE, "ones", ROOM) or bool(generic)


def _corefers(mention: _Mention, head: _Mention) -> bool:
    first = mention.readings[0]
    same = singular(first.noun).split()[-1] == singular(head.noun).split()[-1] and "other" not in first.modifiers
    return same or _is_vague(first)


def _as_tail(description: Description) -> Tail:
    modifiers = tuple(word for word in description.modifiers if word in ADJECTIVES or " " in word)
    return Tail(description.relations, modifiers, description.excluded, description.view)


def _as_landmark(mention: _Mention, noun: str) -> Tail:
    """As in "there is a jacket next to it". Where no relation is said, the thing is probably somewhere about."""
    said = narrowed(mention.readings[-1], sum((tails[0] for tails in mention.tails), Tail()), mention.readings[0].text)
    for relation in said.relations:
        landmark = relation.landmarks[0]
        if (landmark.determiner is Determiner.PRONOUN or landmark.noun == noun) and len(relation.landmarks) == 1:
            other = replace(said, relations=tuple(rest for rest in said.relations if rest is not relation))
            compares = relation.preposition in ("closest_to", "farthest_from")
            return Tail((Relation(relation.preposition, (other,), relation.negated, converse=not compares),))
    return Tail((Relation(AROUND, (said,)),), view=said.view)


def _settled(description: Description) -> Description:
    """With each phrase once, a noun for each "one", and "facing" as a viewpoint where a side needs one."""
    sided = any(EXTREMES.get(word) in _SIDES for word in description.modifiers) or any(
        relation.preposition.startswith(("left", "right")) for relation in description.relations
    )
    relations = tuple(dict.fromkeys(_with_noun(relation, description.noun) for relation in description.relations))
    view = tuple(dict.fromkeys(_with_noun(said, description.noun) for part in description.walk() for said in part.view))
    if sided and not view:
        view = tuple(said for said in relations if said.preposition == "facing" and not said.negated)
    return replace(
        description,
        determiner=Determiner.THE,
        modifiers=description.modifiers,
        relations=tuple(relation for relation in relations if relation not in view),
        view=view,
        among=description.among or description.count,
        count=None,
    )


def _with_noun(relation: Relation, noun: str) -> Relation:
    def named(landmark: Description) -> Description:
        same = landmark.noun in (ONE, "ones") or (relation.preposition == "facing" and landmark.noun == "thing")
        inner = tuple(_with_noun(nested, noun) for nested in landmark.relations)
        if same:
            return replace(landmark, noun=noun, determiner=Determiner.THE, relations=inner, view=())
        return replace(landmark, relations=inner, view=())

    return replace(relation, landmarks=tuple(map(named, relation.landmarks)))
