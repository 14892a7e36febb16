to_learn: remember this place as {place}
to_relearn: forget where {place} was, {metres} metres from here, and remember it here
to_learn_another: remember another {name} here, besides the one {where}
one_in: in {place}
one_away: "{metres} metres away"
named_inside: "{place} in {wider}"
learned: OK, this is {place}.
learned_another: OK, this is another {name}.
not_a_place_name: I can only learn the names of places, as in "this is the kitchen".
place_known: Yes, I know. This is {place}.
place_elsewhere: My world file says that {place} is somewhere else.
place_declared: "{place} is in my world file, so it can only be changed there."
too_many_places: I already know {limit} taught places, which is my limit. Ask me to forget one first.

which_place: I don't know which place you mean. Please say its name.
not_a_place: That is not a place that I was taught.
name_taken: I already know a place called {name}.
name_known: Yes, I know that name.
to_alias: also call {place} "{name}"
aliased: OK, {place} is also called {name}.
to_rename: rename {place} to "{name}"
renamed: OK, {place} is now {name}.
to_forget_place: forget {place}
place_forgotten: OK, I've forgotten {place}.
the_name: the name "{name}"
to_nest: remember that {place} is in {wider}
nested: OK, {place} is in {wider}.
nested_in_itself: "{place} cannot be in {wider}, because it holds it."
not_in_there: By my map, {place} is not in {wider}.

map_changed: The map has changed since I learned {place}.
to_keep_places: trust the places that I learned on the earlier map
places_kept: OK, I'll use the places as they are on this map.
places_undoubted: Good. I have no doubt about any place.

to_undo: undo what you told me about {topic}
undone: OK, I've undone what you told me about {topic}.
nothing_to_undo: There is nothing that I was taught to undo.
