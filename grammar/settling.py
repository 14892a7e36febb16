"""Makes one description of the phrases that were gathered from prose."""

from dataclasses import replace

from grammar.semantic_tree import ONE, Description, Determiner, Relation
from lexicon.names import singular
from lexicon.words import EXTREMES, WORDS

_SIDES = frozenset({"left", "right", "front", "back"})


def settled(description: Description) -> Description:
    """With each phrase once, a noun for each "one", and "facing" as a viewpoint where a side needs one."""
    sided = any(EXTREMES.get(word) in _SIDES for word in description.modifiers) or any(
        relation.preposition.startswith(("left", "right")) for relation in description.relations
    )
    named = dict.fromkeys(_with_noun(relation, description.noun) for relation in description.relations)
    relations = tuple(relation for relation in named if not _is_idle(relation, description.noun))
    amid = [it for it in relations if it.preposition == "middle_of" and is_kin(it.landmarks[0], description.noun)]
    holders = (relation for relation in named if relation in amid or relation.preposition in ("at", "in", "on"))
    groups = [part for relation in holders for part in relation.landmarks[0].walk() if is_kin(part, description.noun)]
    view = tuple(dict.fromkeys(_with_noun(said, description.noun) for part in description.walk() for said in part.view))
    if sided and not view:
        view = tuple(said for said in relations if said.preposition == "facing" and not said.negated)
    return replace(
        description,
        determiner=Determiner.THE,
        relations=tuple(relation for relation in relations if relation not in (*view, *amid)),
        modifiers=description.modifiers + ("middle",) * bool(amid),
        view=view,
        among=description.among or description.count or next((part.count for part in groups if part.count), None),
        count=None,
    )


def is_kin(description: Description, noun: str) -> bool:
    return singular(description.noun).split()[-1] == singular(noun).split()[-1]


def _is_idle(relation: Relation, noun: str) -> bool:
    """As in "of the two desks, the smaller one", or "near it" with nothing for "it" to be."""
    landmark = relation.landmarks[0]
    own = relation.preposition in ("at", "in") and is_kin(landmark, noun)
    return own or (landmark.determiner is Determiner.PRONOUN and landmark.noun == "thing")


def _with_noun(relation: Relation, noun: str) -> Relation:
    def named(landmark: Description) -> Description:
        same = landmark.noun in (ONE, "ones", *WORDS.numbers) or (
            relation.preposition == "facing" and landmark.noun == "thing"
        )
        inner = tuple(_with_noun(nested, noun) for nested in landmark.relations)
        if same:
            count = WORDS.numbers.get(landmark.noun) if landmark.noun != ONE else landmark.count
            return replace(
                landmark,
                noun=noun,
                count=count and count + ("other" in landmark.modifiers),
                determiner=Determiner.THE,
                relations=inner,
                view=(),
            )
        return replace(landmark, relations=inner, view=())

    return replace(relation, landmarks=tuple(map(named, relation.landmarks)))
