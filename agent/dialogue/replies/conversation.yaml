# Understanding
not_understood: Sorry, I didn't understand that.
unknown_words: Sorry, I didn't understand that. I don't know {words}.
too_long: That is too long for me. Please keep it to {limit} words.
unknown: I don't know what "{word}" means.
absent: I don't know where to find {text}.
not_shown_yet: I don't know yet where the {name} is. Take me there and say "this is the {name}".
several: I can only deal with one at a time, and "{text}" is more than one.
too_few: I can't find {text}. I know of {count}.
too_many: That is more than {limit} things. Please ask for fewer at a time.
which_ones: I know of {count} that could be {text}. Please name them one at a time.
one_at_a_time: I can only hold one thing at a time.
misheard: Sorry, I didn't catch that.
offer_typing: If it is too loud here, you can also type it.
no_others: OK. I know of no other.
took_for: I know of no "{said}" here, but of "{meant}".
left_out: I can't do anything with "{text}".
negated: OK, I won't.
dropped: OK, never mind.
nothing_asked: I have no open question.

# Questions
which: "Which {noun} do you mean: {options}?"
which_of_many: Which {noun} do you mean? I know of {count}. Tell me where it is or what it looks like.
which_kind: "Which {noun} do you mean? I know of {count}. Is it {options}?"
by_name: the {name}
by_look: a {word} one
by_room: in {place}
by_support: on {thing}
another: another
no_answer: Sorry, that doesn't answer my question.
that_one: Do you mean {thing}?
what_is_it: What do you mean by "{text}"?
numbered: the {ordinal} one, {distance:.1f} metres from me
none_of_those: That is none of them.
confirm: Should I {summary}?
yes_or_no: Please say yes or no.
unsure_hearing: I'm not sure that I heard that right.

# Running a plan
starting: OK, I'll {summary}.
done: Done.
failed: I couldn't {summary}.
failed_because: "I couldn't {summary}: {reason}."
retrying: I missed it, so I'll try once more.
after_endless: I can't do anything after I {summary}, because that has no end. Tell me when to stop instead.
unanswered: the controller did not answer
interrupted: the controller cancelled it
unable: I can't {summary}. This robot has no "{ability}" action.
no_link: I can't {summary}. I have no link to the robot.
no_pose: I don't know where I am yet.
link_lost: I lost the link to the robot.
link_lost_moving: I lost the link to the robot. I may still be moving.
link_back: The link to the robot is back.
stopped: Stopped.
stop_unconfirmed: I can't confirm that I stopped.
stop_idle: OK. I have nothing under way.
not_stored: I couldn't save that. {error}

# About the conversation
doing: I'm trying to {summary}.
paused: Nothing now. I was going to {summary}. Say "continue", and I will.
idle: Nothing. I'm waiting for a command.
nothing_paused: I have nothing to continue.
i_heard: I heard "{text}".
heard_nothing: I haven't heard anything yet.
said_nothing: I haven't said anything yet.
chose_nothing: I haven't had to choose anything yet.
located: "{thing} {whereabouts}"
because_only: You said "{text}", and {thing} is the only one that fits.
because_best: You said "{text}", and {thing} fits that best.
because_nearest: You said "{text}", and {thing} was the nearest.
because_answered: I asked what you meant by "{text}", and your answer fitted {thing}.
because_mentioned: You said "{text}", and we had just spoken of {thing}.
because_pointed: You were pointing at {thing}.
help_examples: Try {examples}.
help_teaching: I know no places yet. Drive me somewhere and say "this is the kitchen".
help_stop: Say "stop" at any time.
example_go: go to {slot}
example_bring: bring me {slot}
example_ask: what is on {slot}
example_follow: greet {slot}
example_switch: turn on {slot}
