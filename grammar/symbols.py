"""The last stage: a row of bare words, such as "kitchen cup me", to the likeliest of six tasks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache

from grammar.markov import Labelled, Symbol, Task, TaskClassifier
from grammar.matching import combined, found_at
from grammar.meaning import Filler, Step
from grammar.semantic_tree import Description, Determiner
from grammar.vocabulary import NO_NAMES, Names, names_a
from lexicon.names import key_of, name_key, singular
from lexicon.nouns import Trait, kind_of, lookup
from lexicon.source import load_data
from lexicon.tokens import Token, tokenize
from lexicon.words import COLORS, EXTREMES, by_phrase

MAX_SYMBOLS = 10
MAX_NAME_WORDS = 4


@dataclass(frozen=True)
class _Words:
    words: dict[str, list[str]]
    fetching: frozenset[str]
    deictic: frozenset[str]
    silent: frozenset[str]


_WORDS = load_data("grammar", "data/symbols.yaml", _Words)
_SYMBOLS = {word: Symbol[name.upper()] for word, name in by_phrase(_WORDS.words).items()}
_SPEAKER = Description("", "speaker", Determiner.PRONOUN)
_HELD_OUT = Description("", "thing", Determiner.THIS)


class ExampleError(ValueError):
    """An example is no row of symbols."""


@dataclass(frozen=True)
class Sign:
    """A symbol, and what was said or pointed at."""

    symbol: Symbol
    description: Description


@dataclass(frozen=True)
class Guess:
    signs: tuple[Sign, ...]
    task: Task
    probability: float
    step: Step


def guess(classifier: TaskClassifier, text: str, tokens: Sequence[Token], names: Names, pointed: str) -> Guess | None:
    signs = read_signs(text, tokens, names, pointed)
    if not 0 < len(signs) <= MAX_SYMBOLS:
        return None
    task, probability = classifier.classify([sign.symbol for sign in signs])
    return Guess(signs, task, probability, _step(task, signs))


def read_signs(text: str, tokens: Sequence[Token], names: Names, pointed: str = "") -> tuple[Sign, ...]:
    """No signs unless every word is a symbol or a silent one. `pointed` is the name of what is pointed at."""
    if any(token.quoted for token in tokens):
        return ()
    words = [token.word for token in tokens]
    gesture = (_symbol_of(name_key(pointed), names) or Symbol.GRASPABLE) if pointed else None
    signs: list[Sign] = []
    start = index = 0
    while index < len(words):
        ends = range(min(index + MAX_NAME_WORDS, len(words)), index, -1)
        end, symbol = next(
            ((e, s) for e in ends if (s := _symbol_of(key_of(words[index:e]), names))), (index + 1, None)
        )
        said = text[tokens[start].start : tokens[end - 1].end]
        if words[index] in _WORDS.deictic and gesture:
            signs.append(Sign(gesture, replace(_HELD_OUT, text=said)))
            gesture = None
        elif (words[index] in COLORS or words[index] in EXTREMES) and end == index + 1 and _noun_follows(words, end):
            index = end
            continue
        elif words[index] in _WORDS.fetching and not symbol:
            signs += [Sign(symbol, Description(said, words[index])) for symbol in (Symbol.GRASP, Symbol.RETURN)]
        elif symbol:
            signs.append(Sign(symbol, Description(said, key_of(words[index:end]), modifiers=tuple(words[start:index]))))
        elif words[index] not in _WORDS.silent or start < index:
            return ()
        start = index = end
    if gesture and signs and all(sign.symbol < Symbol.GRASPABLE or sign.symbol is Symbol.USER for sign in signs):
        signs.append(Sign(gesture, replace(_HELD_OUT, text="that")))
    return tuple(signs)


def labelled(examples: Mapping[Task, Sequence[str]], names: Names = NO_NAMES) -> Iterator[Labelled]:
    for task, texts in examples.items():
        for text in texts:
            if not (signs := read_signs(text, tokenize(text), names)):
                raise ExampleError(f'{task}: "{text[:60]}" has a word that is no symbol')
            yield task, [sign.symbol for sign in signs]


@cache
def builtin_examples() -> list[Labelled]:
    return list(labelled(load_data("grammar", "data/examples.yaml", dict[Task, list[str]])))


def _noun_follows(words: Sequence[str], index: int) -> bool:
    return index < len(words) and _SYMBOLS.get(words[index], Symbol.PRESSABLE) is Symbol.PRESSABLE


def _symbol_of(key: str, names: Names) -> Symbol | None:
    if key in _WORDS.silent or key in _WORDS.deictic:
        return None
    if symbol := _SYMBOLS.get(key):
        return symbol
    if names_a("switchable", key, names) or _SYMBOLS.get(singular(key)) is Symbol.PRESSABLE:
        return Symbol.PRESSABLE
    if key not in names and not lookup(key):
        return None
    traits = kind_of(key).traits
    if traits & {Trait.ANYTHING, Trait.AREA, Trait.ROBOT}:
        return None
    located = names_a("place", key, names) or names_a("person", key, names)
    return Symbol.LOCATION if located or traits & {Trait.PLACE, Trait.FIXED, Trait.PERSON} else Symbol.GRASPABLE


def _step(task: Task, signs: Sequence[Sign]) -> Step:
    """A role that no sign fills is left for the dialogue. Locations that are not the goal tell where the object is."""
    things = [sign.description for sign in signs if sign.symbol in (Symbol.GRASPABLE, Symbol.PRESSABLE)]
    places = [sign.description for sign in signs if sign.symbol is Symbol.LOCATION]
    user = next((replace(_SPEAKER, text=sign.description.text) for sign in signs if sign.symbol is Symbol.USER), None)
    roles: dict[str, Filler] = {}
    if task in (Task.CARRY, Task.RECEIVE) and places:
        roles["destination"] = places.pop()
    if task is Task.FETCH:
        roles["destination"] = user or _SPEAKER
    if not things and places and task is not Task.FETCH:
        # The narrower of two is said with the wider in either order: "kitchen table", "table kitchen".
        places.sort(key=lambda place: Trait.PLACE in kind_of(place.noun).traits)
        things = [places.pop(0)]
    target = things[0] if things else None
    for place in places if target else ():
        target = combined(target, found_at(place))
    if task is Task.GO:
        returns = any(sign.symbol is Symbol.RETURN for sign in signs)
        target = target or user or (_SPEAKER if returns else None)
    if task is Task.RECEIVE:
        target = target or _HELD_OUT
    if target:
        roles = {"destination" if task is Task.GO else "object": target, **roles}
    states = [sign.description.noun for sign in signs if sign.description.noun in ("on", "off")]
    if task is Task.SWITCH and states:
        roles["state"] = states[-1]
    if task is Task.CARRY and "destination" not in roles:
        return Step("put", roles)
    return Step("bring" if task in (Task.FETCH, Task.CARRY) else task.value, roles)
