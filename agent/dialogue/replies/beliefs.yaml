# What the robot sees and has seen
i_see: I see {things}.
i_saw: When I last looked, {ago}, I saw {things}.
nothing_known: nothing that I recognise
last_saw: I last saw {thing} {ago}, {whereabouts}.
beside: "{whereabouts}, next to {thing}"
only_expected: I haven't seen {thing} myself. My world file says {whereabouts}.
never_seen: I haven't seen {thing}.
just_now: just now
ago: "{count} {unit} ago"

# Statements
it_is_there: "{thing} is {where}"
they_are: "{thing} are {where}"
to_note: remember that {statement}
noted: OK, {statement}.
was_told: I was told {ago} that {statement}.
statement_known: Yes, {statement}.
statement_held: But I'm holding {thing}.
statement_fixed: I know {thing} to be {whereabouts}, and I'll keep to that until I see otherwise.

# A lost pose
lost_but_near: I have lost my position, but from what I see I am near {thing} {room}.
in_room: in {room}
lost_for_good: I have lost my position, and I can't tell it from what I see.
