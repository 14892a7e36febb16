# Summaries, which follow "I'll" and "Should I"
to_go: go to {place}
to_come: come to you
to_stand: stand {area}
to_move: move {direction} {metres:g} metres
to_turn: turn {direction} {degrees:.0f} degrees
to_turn_around: turn around
to_take: pick up {thing}
to_bring_you: bring you {thing}
to_bring: take {thing} to {destination}
to_put: put {thing} {area}
to_put_back: put {thing} back
to_put_down: put {thing} down
to_receive: take {thing} from you
to_and: "{first} and {second}"
to_find: find {thing}
to_search: look for {text}
to_survey: go and look
to_report: come and tell you
to_check: check {thing}
to_follow: follow {person}
to_follow_to: follow {person} to {place}
to_guide: take {person} to {place}
to_greet: greet {person}
to_tell: go and tell {person}
to_answer: go and hear what {person} wants to know
to_look: look at {thing}
to_point: point at {thing}
to_show: show you {thing}
to_switch: switch {thing} {state}
the_area: the spot {area}

# Closings
arrived: I'm there.
taken: I have it.
handed_over: Here you are.
delivered: "{person} has it."
shown: Here it is.
found: I found {thing} {whereabouts}.
not_found: I looked, but I did not find {text}.
there_together: Here we are.

# To people
follow_me: Please follow me to {place}.
greeting: Hello {name}, I'm the robot here. Nice to meet you.
your_question: What is your question?
message: "{text}."
passed_on: 'I have a message for you: "{message}"'
the_time: It is {now:%H:%M}.
today: Today is {now:%A}, {now.day} {now:%B %Y}.
tomorrow: Tomorrow is {tomorrow:%A}, {tomorrow.day} {tomorrow:%B %Y}.
weekday: Today is {now:%A}.
day_of_month: Today is day {now.day} of {now:%B}.
about_myself: I'm a service robot. I fetch things, guide people and answer questions, and I need no internet for it.

# Refusals
no_way: I can't get to {place}.
no_room_to_move: I don't have room to move that far.
needs_unit: Please give that in {unit}.
out_of_reach: I can't get close enough to {thing}.
cannot_lift: I can't pick up {thing}.
loaded: I can't pick up {thing}, because it holds {load}.
gripper_full: I'm already holding {thing}. Tell me where to put it first.
gripper_empty: I'm not holding anything.
no_surface: I know where {place} is, but I know of nothing there to put it on.
no_way_back: I can't put {thing} back where it was.
no_spot: I can't find a free spot {area} that I can reach.
no_such_area: I can't find any spot {area}.
onto_itself: I can't put {thing} there, because that is the same thing.
no_switch: "{thing} has no switch that I can work."
does_not_open: I can't {verb} {thing}.
no_fact: I have no answer to "{text}".
not_a_person: "{thing} {is} not a person."
already_holding: I already have {thing}.
already_has: "{person} already has it."
you_already_have: You already have it.
already_switched: "{thing} {is} already {state}."
thats_me: That is me.

# Answers
count_none: There are none that I know of.
count_one: There is one.
count: There are {count}.
nothing: Nothing that I know of.
nobody: Nobody that I know of.
list: "{things}."
more: "{count} more"
it_is: It is {thing} {whereabouts}.
is_at: "{thing} {is} {whereabouts}."
i_am_at: I am {whereabouts}.
you_are_at: You are {whereabouts}.
at_coordinates: at x {x:.1f}, y {y:.1f} on my map
holding: I'm holding {thing}.
state_is: "{thing} {is} {state}."
state_as_asked: Yes, {thing} {is} {state}.
state_not_as_asked: No, {thing} {is} {state}.
state_unknown: I can't tell what state {thing} {is} in.
"yes": Yes, {things}.
just_yes: Yes.
just_no: No.
"no": No, not that I know of.
property_state: "{thing} {is} {value}."
property_activity: "{thing} {is} {value}."
property_name: The name is {value}.
property_pose: "{thing} {is} {value}."
property_gesture: "{thing} {is} {value}."
property_clothes: "{thing} {is} wearing: {value}."
property_color: It is {value}.
property_weight: "{thing} weighs {value:g} kilograms."
property_unknown: I don't know the {property} of {thing}.
