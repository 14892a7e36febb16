# The words around a new spatial word, as in "you are now on the portside of the sofa".

# Before it, any number of them.
leads: ["on", at, to, in, the, a, now, just, right, currently, exactly, directly, standing, parked, located, positioned]
# Between it and its landmark, each with the ways in which it is heard.
links:
  of: [of, "off", ov, side of]
  from: [from]
  to: [to]
  "on": ["on"]
# The rest of a teaching sentence.
others: [you, your, we, i, my, our, are, is, am, this, that, it, here, stand, place, spot, position, called, call,
  an, robot, okay, ok, so, and, please, remember]
# These follow "you are" and come before "of" in everyday talk.
idioms: [afraid, scared, frightened, terrified, tired, sick, bored, proud, ashamed, fond, jealous, envious, aware, unaware,
  sure, certain, capable, incapable, full, made, kind, sort, part, one, out, rid, free, short, guilty, worthy, charge]
