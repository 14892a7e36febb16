"""The dialogue core: events go in and effects come out. It has no I/O and no clock."""

from collections.abc import Sequence
from dataclasses import replace

from agent.dialogue.beliefs import Beliefs
from agent.dialogue.conversation import Conversation
from agent.dialogue.deliberation import Deliberation
from agent.dialogue.effects import Effect
from agent.dialogue.events import (
    ConversationEnded,
    Event,
    Heard,
    Learned,
    LinkLost,
    Misheard,
    Ordered,
    Returned,
    Stored,
    Tick,
)
from agent.dialogue.executor import Executor
from agent.dialogue.expectations import common_words, plausibility, vocabulary
from agent.dialogue.goals import Goals
from agent.dialogue.outbox import Outbox
from agent.dialogue.replies import reply
from agent.dialogue.roster import Roster
from agent.dialogue.utterances import Utterances
from agent.robot.protocol import ControllerHello, Detections, Pointing
from agent.skills.catalog import SymbolExamples, grammar_of
from agent.skills.definition import Request, Skill
from agent.skills.examples import examples
from grammar.cascade import Grammar
from grounding.discourse import Discourse
from grounding.scene import Scene


class Dialogue:
    """Only `handle` changes it. Each `Heard` leads to exactly one `TurnEnded`, at once or after later events."""

    def __init__(self, scene: Scene, skills: Sequence[Skill], goal_prefix: str = "goal", dry_run: bool = False) -> None:
        self._skills = skills
        self._grammar = grammar_of(skills, scene.world.learned(SymbolExamples))
        self._outbox = outbox = Outbox()
        self._beliefs = beliefs = Beliefs(scene)
        self._conversation = conversation = Conversation()
        self._deliberation = deliberation = Deliberation(
            {skill.name: skill for skill in skills}, self._grammar, beliefs, conversation, outbox
        )
        goals = None if dry_run else Goals(outbox, goal_prefix)
        self._executor = Executor(beliefs, conversation, outbox, goals, deliberation.decide)
        self._utterances = Utterances(self._grammar, beliefs, conversation, outbox, deliberation, self._executor)
        self._dry_run = dry_run
        self._before_dry_run: Scene | None = None
        self._link_lost = False

    @property
    def scene(self) -> Scene:
        return self._beliefs.scene

    @property
    def asking(self) -> bool:
        """Whether a question of the robot's is open."""
        return self._conversation.asked.value is not None

    @property
    def confirming(self) -> bool:
        """Whether the open question wants a yes or a no."""
        asked = self._conversation.asked.value
        return asked is not None and asked.question.about is None

    @property
    def busy(self) -> bool:
        return self._executor.under_way

    @property
    def grammar(self) -> Grammar:
        return self._grammar

    def examples(self) -> list[str]:
        """Commands that would work now. Any thread may ask."""
        planner, grounder = self._deliberation.present()
        return examples(Request(grounder, {}, {}, situation=planner.situation))

    def vocabulary(self) -> list[str]:
        return vocabulary(self.scene.world, self._skills)

    def words(self) -> frozenset[str]:
        """Every word that can stand in a command, apart from those of the `vocabulary`."""
        return frozenset(self._grammar.words | common_words(self.scene.world))

    def answers(self, text: str) -> bool:
        return self._utterances.answers(text)

    def plausibility(self, text: str) -> float:
        """Any thread may ask. The result rests on the scene and the open question as they were at the call."""
        asked = self._conversation.asked.value
        question = asked.question if asked else None
        return plausibility(text, self._grammar, *self._deliberation.present(), question)

    def handle(self, event: Event, now: float) -> list[Effect]:
        """`now` is in seconds, on any clock that never goes back."""
        self._conversation.age(now, self.busy)
        if self._dry_run and isinstance(event, Heard | Ordered):
            self._before_dry_run = self._before_dry_run or self.scene
        match event:
            case Heard():
                self._conversation.set_clock(event.clock)
                self._beliefs.tick(now)
                self._utterances.hear(event)
                self._conversation.last_heard = event.text
            case Ordered():
                self._utterances.obey(event)
            case Misheard():
                self._utterances.misheard()
            case ConversationEnded():
                self._beliefs.tick(now)
                self._start_afresh(now)
            case LinkLost():
                if self._beliefs.abilities is not None and not self.busy:
                    self._outbox.say(None, reply("link_lost"))
                self._beliefs.abilities, self._link_lost = None, True
            case Learned(update, remark):
                self._beliefs.scene = replace(self.scene, world=update(self.scene.world))
                self._outbox.say(None, remark)
            case Stored() | Returned() | Tick():
                pass
            # A dry run carries on from what it pretended, which the real robot's reports would undo.
            case _ if self._before_dry_run is None or isinstance(event, ControllerHello | Pointing):
                roster = self.scene.world.learned(Roster)
                self._beliefs.take_in(
                    roster.categorised(event) if roster and isinstance(event, Detections) else event, now
                )
                if isinstance(event, ControllerHello) and self._link_lost:
                    self._outbox.say(None, reply("link_back"))
        self._executor.handle(event, now)
        return self._outbox.drain()

    def _start_afresh(self, now: float) -> None:
        if self.busy:
            self._executor.abandon(None, now)
        self._conversation.drop()
        self._beliefs.discourse = Discourse()
        self._beliefs.scene, self._before_dry_run = self._before_dry_run or self.scene, None
