to_learn_noun: remember the {color} thing as {noun}
learned_noun: OK, this is {noun}. Turn it and tell me again, and I'll know it from other sides too.
learned_view: OK, I've seen more of {noun} now.
not_a_name: I can learn the names of places and things, as in "this is the kitchen" or "this is my mug".
no_camera: I can learn the names of places, but I have no camera picture to learn a thing from.
nothing_shown: I see nothing on a table. Put it on one in front of me, and tell me again.
pointed_unseen: I can't see what you're pointing at on the table.
several_shown: I see {count} things. Point at the one that you mean, or show it alone.
