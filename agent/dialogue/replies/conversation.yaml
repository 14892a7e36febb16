# Understanding
not_understood: Sorry, I didn't understand that.
unknown_words: Sorry, I didn't understand that. I don't know {words}.
too_long: That is too long for me. Please keep it to {limit} words.
unknown: I don't know what "{word}" means.
absent: I don't know where to find {text}.
several: I can only deal with one at a time, and "{text}" is more than one.
negated: OK, I won't.
dropped: OK, never mind.
nothing_asked: I have no open question.

# Questions
which: "Which {noun} do you mean: {options}?"
which_of_many: Which {noun} do you mean? I know of {count}. Tell me where it is or what it looks like.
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
