"""Reads a long or untidy description: several sentences, a stated viewpoint, words that say nothing.

It parses what it can and passes over the rest, so what it finds may rank objects but must never move a robot.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, product

from grammar.descriptions import DescriptionParser, narrowed
from grammar.function_words import function_phrases
from grammar.phrases import Phrases
from grammar.pruning import Names, Stretch, stretches
from grammar.semantic_tree import AROUND, ONE, ROOM, Description, Determiner, Relation
from grammar.settling import is_kin, settled
from grammar.tails import Tail, is_area
from grammar.views import views
from lexicon.names import singular
from lexicon.nouns import Noun, Trait, kind_of, lookup
from lexicon.words import ADJECTIVES, EXTREMES

MAX_CHARACTERS = 1000
MAX_READINGS = 5
MAX_CHOICES = 200
MAX_MENTIONS = 3
"""How many of the things that are only mentioned are taken as landmarks."""
_SHARED = frozenset({"far_from", "farthest_from", "near", "next_to"})
"""The prepositions that carry over to a second landmark: "far from the stove and the window"."""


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

    @property
    def whole(self) -> Description:
        """With all that is said of it, each phrase attached to the noun itself."""
        return narrowed(self.readings[-1], sum((tails[-1] for tails in self.tails), Tail()), self.readings[0].text)


class ProseReader:
    def __init__(self) -> None:
        self._phrases = Phrases(function_phrases())

    def read(self, text: str, names: Names) -> tuple[Description, ...]:
        """The readings, likeliest first; none if no thing is spoken of, or the text is too long."""
        subject = _Mention([Description("", ONE)])
        mentions = [subject]
        for stretch in stretches(text, names, self._phrases) if len(text) <= MAX_CHARACTERS else ():
            parser = DescriptionParser(stretch.sentence, names, prose=True)
            mentions += _chunks(parser, stretch, subject, names)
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
        choices = sorted(
            islice(product(range(len(head.readings)), *map(range, map(len, pieces))), MAX_CHOICES), key=sum
        )
        readings = []
        for first, *rest in choices[:MAX_READINGS]:
            tail = sum((piece[row] for piece, row in zip(pieces, rest, strict=True)), Tail())
            readings.append(settled(narrowed(head.readings[first], tail, text)))
        return tuple(dict.fromkeys(readings))


def _chunks(parser: DescriptionParser, stretch: Stretch, subject: _Mention, names: Names) -> Iterator[_Mention]:
    """The longest phrase at each word. What is said before any noun phrase of a stretch is said of `subject`."""
    words, current, index, opening = parser.words, subject, 0, True
    while index < len(stretch.sentence):
        negated = "not" in (words.word(index - 1), words.word(index - 2)) or words.word(index - 1) == "no"
        bare = (opening or words.word(index - 1) in ("and", "then")) and words.word(index - 1) not in ("is", "not")
        seen = max(views(words, parser.things, index, bare), key=lambda found: found[0], default=None)
        tails, things = parser.tails(index), parser.things(index)
        tail_end, thing_end = max(tails, default=0), max(things, default=0)
        if seen:
            index = seen[0]
            subject.tails.append([Tail(view=seen[1])])
            current, opening = subject, True
        elif tail_end and tail_end >= thing_end:
            current.tails.append(tails[tail_end])
            index = tail_end
        elif thing_end:
            readings = [_known_noun(reading, names) for reading in things[thing_end] if not is_area(reading)]
            said_of = words.word(index - 1) in ("is", "are", "be")
            earlier = current.whole.relations[-1:] if words.word(index - 1) in ("and", "or") else ()
            if readings and earlier and earlier[0].preposition in _SHARED and not _is_vague(readings[0]):
                current.tails.append([Tail((replace(earlier[0], landmarks=(reading,)),)) for reading in readings])
            elif not readings or (said_of and readings[0].noun == ONE):
                current.tails.append([_as_tail(reading) for reading in things[thing_end]])
            else:
                marked = stretch.sentence.tokens[index].start in stretch.marked or _is_pointed(readings[0])
                marked |= words.word(index - 1 - said_of) in ("it", "this") and not current.readings[0].relations
                yield (current := _Mention(readings, marked, negated))
                opening = False
            index = thing_end
        elif words.word(index) == "not" and words.word(index + 1) in ADJECTIVES:
            current.tails.append([Tail(excluded=(words.word(index + 1),))])
            index += 2
        else:
            index += 1


def _head(mentions: list[_Mention], names: Names) -> _Mention | None:
    """The thing that is spoken of. Words that narrow are spent on a noun that names several."""
    said = [mention for mention in mentions[1:] if not mention.negated]
    parts = [part for mention in mentions for part in mention.whole.walk() if not _is_vague(part)]
    scenery = {part.noun for part in parts if kind_of(part.noun).traits & {Trait.WALL, Trait.FLOOR}}

    def merit(mention: _Mention) -> tuple[bool, bool, bool, bool]:
        bearers = _bearers(mention.noun, names)
        return bearers > 0, mention.noun not in scenery, bearers > 1, mention.marked

    best = max((mention for mention in said if not _is_vague(mention.readings[0])), key=merit, default=None)
    pointed = [part for part in parts if _is_pointed(part)]
    if pointed and not (best and best.marked):
        return _Mention([replace(pointed[0], relations=(), view=())])
    # In "facing the two chairs, the one on the left", the noun is that of a group.
    groups = [part for part in parts if _bearers(part.noun, names) > 1 and part.noun not in scenery]
    group = max(groups, key=lambda part: (bool(part.count), singular(part.noun) != part.noun), default=None)
    one = any(mention.noun == ONE for mention in said)
    outdone = best is None or (one and (not all(merit(best)[:3]) or bool(group and group.count and not best.marked)))
    if group and outdone and not (best and singular(best.noun) == singular(group.noun)):
        kinds = tuple(word for word in group.modifiers if word not in EXTREMES)
        return _Mention([Description("", group.noun, modifiers=kinds, among=group.count)])
    return best or next((mention for mention in said if mention.readings[0].determiner is not Determiner.PRONOUN), None)


def _known_noun(description: Description, names: Names) -> Description:
    """Of "the picture box" in a world without boxes, the picture."""
    for row in range(len(description.modifiers))[::-1] if not _bearers(description.noun, names) else ():
        word = description.modifiers[row]
        if word not in ADJECTIVES and _bearers(word, names):
            others = description.modifiers[:row] + description.modifiers[row + 1 :]
            return replace(description, noun=word, modifiers=others)
    return description


def _bearers(noun: str, names: Names) -> int:
    return sum(names.count(key) for key in {singular(key) for key in (noun, *(lookup(noun) or Noun()).synonyms)})


def _is_pointed(description: Description) -> bool:
    return description.determiner is Determiner.THIS and description.text.lower().startswith(("this", "these"))


def _is_vague(description: Description) -> bool:
    generic = kind_of(description.noun).traits & {Trait.ANYTHING, Trait.AREA}
    return description.determiner is Determiner.PRONOUN or description.noun in (ONE, "ones", ROOM) or bool(generic)


def _corefers(mention: _Mention, head: _Mention) -> bool:
    first = mention.readings[0]
    same = is_kin(first, head.noun) and "other" not in first.modifiers
    another = first.determiner is Determiner.ANY and first.noun != head.noun and not first.count and not mention.marked
    return (same and not another) or _is_vague(first)


def _as_tail(description: Description) -> Tail:
    modifiers = tuple(word for word in description.modifiers if word in ADJECTIVES or " " in word)
    return Tail(description.relations, modifiers, description.excluded, description.view)


def _as_landmark(mention: _Mention, noun: str) -> Tail:
    """As in "there is a jacket next to it". Where no relation is said, the thing is probably somewhere about."""
    said = mention.whole
    for relation in said.relations:
        landmark = relation.landmarks[0]
        if (landmark.determiner is Determiner.PRONOUN or landmark.noun == noun) and len(relation.landmarks) == 1:
            other = replace(said, relations=tuple(rest for rest in said.relations if rest is not relation))
            compares = relation.preposition in ("closest_to", "farthest_from")
            return Tail((Relation(relation.preposition, (other,), relation.negated, converse=not compares),))
    return Tail((Relation(AROUND, (said,)),), view=said.view)
