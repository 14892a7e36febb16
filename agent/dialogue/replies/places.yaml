to_learn: remember this place as {place}
to_relearn: forget where {place} was, and remember it here
learned: OK, this is {place}.
not_a_place_name: I can only learn the names of places, as in "this is the kitchen".
place_known: Yes, I know. This is {place}.
place_elsewhere: My world file says that {place} is somewhere else.
