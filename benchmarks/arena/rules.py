"""For each part of a generated command: what the arena must hold for it, and what the robot must then do."""

import re
from collections.abc import Callable, Iterable
from datetime import datetime, timedelta

from agent.arena.layout import HABITS
from agent.arena.reading import Arena
from agent.dialogue.turn import Turn
from benchmarks.arena.run import MEASURES, TEAM, Run, traits_of
from grounding.scene import Scene
from lexicon.names import plural

Rule = Callable[..., None]


def go(run: Run, where: str) -> None:
    run.here = where
    run.expect_visit(run.location(where))


def find_object(run: Run, kind: str, where: str | None = None) -> None:
    run.thing, run.here = kind, where or run.here
    assert run.here is not None
    run.stock(kind, run.here)
    room = run.room_of(run.here)
    sources = run.surfaces(room) if where is None or where == room else [where]

    def picked(turn: Turn, _: Scene) -> bool:
        fitting = [thing["id"] for surface in sources for thing in run.of_kind(kind, run.contents(surface))]
        picks = [action.object for action in turn.actions if action.type == "pick"]
        return len(picks) == 1 and picks[0] in fitting

    run.expect(f"picks a {kind} there", picked)


def _carried(turn: Turn) -> str | None:
    return next((action.object for action in turn.actions if action.type == "pick"), None)


def put(run: Run, where: str) -> None:
    def placed(turn: Turn, scene: Scene) -> bool:
        thing = scene.world.thing(_carried(turn))
        support = scene.world.support(thing) if thing else None
        return support is not None and support.name == where

    run.expect(f"leaves it on the {where}", placed)


def give(run: Run, who: str | None = None, where: str | None = None) -> None:
    id = run.cast(who, where)["id"] if who and where else "speaker"
    run.expect(
        f"hands it to {who or 'the speaker'}",
        lambda turn, scene: getattr(scene.world.thing(_carried(turn)), "holder", None) == id,
    )


def bring_me(run: Run, kind: str, where: str) -> None:
    find_object(run, kind, where)
    give(run)


def find_person(run: Run, who: str, where: str | None = None) -> None:
    run.person = run.cast(who, where or str(run.here))
    run.expect_visit(run.person)


def greet(run: Run, who: str, where: str | None = None) -> None:
    find_person(run, who, where)
    run.expect_reply("hello")


def seek(run: Run, where: str) -> None:
    """They have stayed where they were, so the robot must look in the room and must not claim to have found them."""
    person, is_there = run.person, run.person and run.room_of(run.person["where"]) == where
    assert person is not None
    run.expect_visit(person if is_there else run.location(where), last=True)
    run.expect("searches", lambda turn, _: ("did not find" in turn.reply) != bool(is_there))


def follow(run: Run, who: str | None = None, where: str | None = None, to: str | None = None) -> None:
    if who:
        find_person(run, who, where)
    id = run.person and run.person["id"]
    run.expect("follows them", lambda turn, _: any(it.type == "follow" and it.object == id for it in turn.actions))
    if to:
        _arrive_together(run, to)


def guide(run: Run, to: str, who: str | None = None, where: str | None = None) -> None:
    if who:
        find_person(run, who, where)
    _arrive_together(run, to)


def _arrive_together(run: Run, to: str) -> None:
    id = run.person and run.person["id"]
    run.expect_visit(run.location(to), last=True)
    run.expect("has them beside it", lambda _, scene: scene.distance_to(scene.world.entities[str(id)]) < 1.5)


def answer(run: Run, who: str | None = None, where: str | None = None) -> None:
    if who:
        find_person(run, who, where)
    run.quiz = True
    run.expect_reply("your question")


def talk(run: Run, topic: str, who: str | None = None, where: str | None = None) -> None:
    if who:
        find_person(run, who, where)
    assert run.person is not None
    run.expect_visit(run.person, last=True)
    today = datetime.now()
    expected = {
        "the time": r"\d\d:\d\d",
        "what day is today": f"{today:%A}",
        "what day is tomorrow": f"{today + timedelta(days=1):%A}",
        "the day of the week": f"{today:%A}",
        "the day of the month": rf"\b{today.day}\b",
        "something about yourself": "service robot",
    }
    run.expect_reply(expected.get(topic) or TEAM[topic.split()[-1]])


def _expect_count(run: Run, count: Callable[[], int]) -> None:
    def told(turn: Turn, _: Scene) -> bool:
        return re.findall(r"\b(?:none|one|\d+)\b", turn.reply) == [{0: "none", 1: "one"}.get(count(), str(count()))]

    run.expect("tells the count", told)


def count_objects(run: Run, kinds: str, where: str) -> None:
    kind = next(it for it in run.arena.objects.values() if kinds in (it, plural(it)))
    run.stock(kind, where, int(run.random.integers(4)))
    _expect_count(run, lambda: len(run.of_kind(kind, run.contents(where))))


def count_people(run: Run, who: str, where: str) -> None:
    for _ in range(run.random.integers(3)):
        run.cast(who, where)
    wanted = traits_of(who).items()
    _expect_count(run, lambda: sum(it["where"] == where and wanted <= it.items() for it in run.world["people"]))


def compare(run: Run, measure: str, kind: str, where: str) -> None:
    """A referee picks things that differ plainly, so the winner is made to stand out."""
    run.stock(kind, where, 3)
    winner = max(run.of_kind(kind, run.contents(where)), key=MEASURES[measure])
    factor = 1.15 if MEASURES[measure](winner) > 0 else 0.8
    winner |= {"size": [factor * side for side in winner["size"]], "weight": factor * winner["weight"]}
    others = [it["name"] for it in run.of_kind(kind, run.contents(where)) if it["name"] not in winner["name"]]
    run.expect_reply(winner["name"])
    run.expect("names no other", lambda turn, _: not any(re.search(rf"\b{name}\b", turn.reply) for name in others))


def report(run: Run, trait: str, where: str, to: str | None = None) -> None:
    run.expect_reply(run.cast("person", where)[trait])
    if to and to != where:
        run.expect_visit(run.cast("person", to), last=True)


def rules(arena: Arena) -> list[tuple[re.Pattern[str], Rule]]:
    def either(options: Iterable[str]) -> str:
        return "|".join(sorted(map(re.escape, options), key=len, reverse=True))

    place = either([*arena.rooms, *(location.name for location in arena.locations)])
    kinds = {*arena.objects, *arena.objects.values(), "object"}
    manner, clothes = either([*HABITS.poses, *HABITS.gestures]), rf"wearing (?:an? )?\w+ (?:{either(HABITS.clothes)})s?"
    parts = {
        "WHERE": f"(?P<where>{place})",
        "TO": f"(?P<to>{place})",
        "KINDS": f"(?P<kinds>{either({*kinds, *map(plural, kinds)})})",
        "KIND": f"(?P<kind>{either(kinds)})",
        "WHO": rf"(?:an? |the )?(?P<who>{either(arena.names)}|(?:(?:{manner}) )?persons?(?: (?:{manner}|{clothes}))?)",
        "AT": " (?:in|at|from|on) the ",
        "TAKE": "(?:take|get|grasp|fetch)",
        "FIND": "(?:find|locate|look for)",
    }
    table: dict[str, Rule] = {
        "(?:go|navigate) to the WHERE": go,
        "FIND them in the WHERE": seek,
        "FIND WHO(?:ATWHERE)?": find_person,
        "(?:FIND|TAKE) an? KIND(?:ATWHERE)?": find_object,
        "TAKE it": lambda run: None,
        "(?:put|place) it on the WHERE": put,
        "(?:bring|give|deliver) it to (?:me|WHOATWHERE)": give,
        "(?:bring|give) me an? KINDATWHERE": bring_me,
        "(?:meet|greet|salute|say hello to|introduce yourself to) WHO(?:ATWHERE)?": greet,
        "follow (?:them|WHOATWHERE)(?: to the TO)?": follow,
        "(?:guide|escort|take|lead) (?:them|WHOATWHERE) to the TO": guide,
        "answer (?:an?|the) (?:question|quiz)(?: of WHOATWHERE)?": answer,
        "tell me how many KINDS there areATWHERE": count_objects,
        "tell me how many WHO areATWHERE": count_people,
        f"tell me how many peopleATWHERE are (?P<who>{clothes})": count_people,
        f"tell me what is the (?P<measure>{either(MEASURES)}) KINDATWHERE": compare,
        "tell (?:me )?the (?P<trait>name|pose|gesture) of the personATWHERE(?: to the personATTO)?": report,
        "(?:say|tell) (?P<topic>.+?)(?: to WHOATWHERE)?": talk,
    }
    names = re.compile("|".join(parts))
    return [
        (re.compile(names.sub(lambda it: parts[it[0]], text) + "(?: and | then |$)"), rule)
        for text, rule in table.items()
    ]
