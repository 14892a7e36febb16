# What the rewrite rules need to know of words.

# Each key stands in for its phrases inside a description.
phrases:
  leftmost: [left most, far left, furthest to the left, farthest to the left, most to the left, most on the left, furthest left,
    farthest left, all the way to the left, furthest on the left, farthest on the left]
  rightmost: [right most, far right, furthest to the right, farthest to the right, most to the right, most on the right,
    furthest right, farthest right, all the way to the right, furthest on the right, farthest on the right]
  heaviest: [most heavy, most massive, least light, weighs the most, weigh the most, weighs most, weigh most, weights the most, weight the most,
    the most weight, the greatest weight]
  lightest: [most light, most lightweight, least heavy, weighs the least, weigh the least, weighs least, weigh least,
    weights the least, weight the least, the least weight, the lowest weight]
  biggest: [most big, most large, least small, bulkiest, the greatest size]
  smallest: [most small, least big, least large, least bulky, littlest, tiniest]
  some: [a lot of, lots of, a few, many, a couple of]
  a: [another, also a]
  "": [very, quite, really]

# Each key stands in for its phrases where they are a whole noun phrase.
heads:
  him: [he, she, his, her, their, the persons, that person]
  them: [they, some, those, these]
  me: [my, i]
  the thing: [what, whatever]
  someone: [whoever]

# They mark a destination without being part of it.
goals: [to, into, onto, on to, in to, towards, toward, over to, back to, up to, for]
# These add nothing when they trail a description or a clause.
idle: [me, us, here, there, in there, from there, on it, in it, from it, out of it, you find, you see, you can find, i mention]
# Cropping these loses nothing: "the cup that I left on the desk" is on the desk.
light: [that, which, who, is, are, was, were, be, been, has, have, will, should, can, i, you, we, it, they, he, she, the, a, my,
  located, placed, situated, sitting, sits, lying, lies, standing, stands, resting, waiting, kept, stored, found, find, see, left,
  put, keep, hanging, just, right, directly, somewhere, currently, now, there, over, up, down, and, or, "on", in, at, of, to, um, uh]

# The words of a clause that say a closed role, where a skill's own values do not.
cues:
  state:
    "on": [activate, start, enable, boot, fire, up, running, working]
    "off": [deactivate, shut, disable, kill, cut, down]
  direction:
    back: [reverse, away]
    forward: [advance]
    around: [u, spin]
