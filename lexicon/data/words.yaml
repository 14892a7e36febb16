# The closed classes. Every phrase is in lower case, with contractions written out.

contractions:
  what is: [what's, whats]
  where is: [where's, wheres]
  who is: [who's, whos]
  that is: [that's, thats]
  it is: [it's]
  here is: [here's]
  there is: [there's]
  what are: [what're]
  you are: [you're, youre]
  we are: [we're]
  i am: [i'm]
  i would: [i'd]
  let us: [let's, lets]
  do not: [don't, dont]
  does not: [doesn't, doesnt]
  is not: [isn't, isnt]
  are not: [aren't, arent]
  can not: [can't, cant, cannot]
  will not: [won't, wont]

determiners:
  the: [the, my, your, our, his, her, their]
  any: [a, an, any, some, one of the, either, another]
  all: [all, all the, all of the, every, each, both, both of the]
  this: [this, that, these, those]

pronouns:
  speaker: [me, us, myself]
  robot: [you, yourself]
  thing: [it, them]
  person: [him, her]
  here: [here, over here]
  there: [there, over there]

# A word that is a determiner and a noun in one.
indefinites:
  something: [any, thing]
  anything: [any, thing]
  everything: [all, thing]
  someone: [any, person]
  somebody: [any, person]
  anyone: [any, person]
  anybody: [any, person]
  everyone: [all, person]
  everybody: [all, person]

# The first phrase of each is the one that the robot says.
prepositions:
  "on": ["on", onto, on to, upon, on top of, on the top of, top of, atop, at the top of]
  in: [in, into, in to, inside, inside of, within]
  outside: [outside, outside of]
  at: [at, from, of, "off", off of, out of, from inside]
  above: [above, over, overtop, over top of]
  under: [under, underneath, below, beneath, from under, in under]
  left_of: [left of, to the left of, on the left of, at the left of, left to, left from, to left of, to the left from]
  right_of: [right of, to the right of, on the right of, at the right of, right from, to right of, to the right from]
  in_front_of: [in front of, front of, in the front of, infront of, ahead of]
  behind: [behind, back of, in back of, from behind, in behind]
  near: [near, near to, close to, close by, nearby, by, on the same side as, on the same wall as,
    on the same side of the room as, on the side of the room with, on the side with]
  next_to: [next to, beside, besides, alongside, adjacent to, at the side of, to the side of, on the side of, by the side of]
  against: [against, up against, touching, along, attached to, connected to]
  far_from: [far from, far away from, away from]
  between: [between, in between, inbetween]
  across_from: [across from, opposite, opposite to, opposite of, opposite from, across the room from, across the table from,
    on the opposite side of, on the other side of, on the opposite side from]
  facing: [facing, faces, facing towards, facing toward, faces towards, turned towards]
  facing_away: [facing away from, faces away from, turned away from, with its back to]
  corner_of: [in the corner of, at the corner of, on the corner of, in a corner of, corner of]
  middle_of: [in the middle of, at the middle of, on the middle of, middle of, in the centre of, in the center of,
    at the centre of, at the center of, centre of, center of, in middle of, in center of]
  end_of: [at the end of, on the end of, end of, at the edge of, on the edge of, edge of]
  left_side_of: [on the left side of, left side of]
  right_side_of: [on the right side of, right side of]
  front_side_of: [at the front of, on the front of, at the foot of, foot of]
  back_side_of: [at the back of, on the back of, in the back of, at the head of, head of]
  closest_to: [closest to, nearest to, nearest, closer to, nearer to, nearer, closes to]
  farthest_from: [farthest from, furthest from, farthest away from, furthest away from, farther from, further from,
    farther away from, further away from, furthest to, farthest to]

# Words that lead up to a preposition or an adjective, and add nothing.
relatives: [that is, which is, who is, that are, which are, who are, located, placed, positioned, situated, mounted, hanging,
  hung, resting, leaning, pushed, tucked, stacked, sits, stands, lies, hangs, rests]
hedges: [directly, just, immediately, very, slightly, exactly, somewhat, almost, all the way, most, really, also]

# A side with no landmark is built from these: "in the upper left corner", "on the right-hand side".
regions:
  openers: ["on", to, at, in, from, towards, toward]
  sides: {left: left, right: right, leftmost: left, rightmost: right, middle: middle, centre: middle, center: middle,
    front: front, back: back, rear: back, top: highest, upper: highest, bottom: lowest, lower: lowest}
  intensifiers: [far, very, furthest, farthest, further, farther, extreme, most, hand]
  parts: [side, end, corner, row, part, half, edge]

# Where the speaker says that a thing is seen from.
views:
  conditions: [when, if, as, while, once]
  viewers: [you, you are, i am, i, we, we are, you were, one is]
  looking: [facing, face, facing towards, facing toward, face towards, face toward, looking at, look at, looking towards,
    looking toward, look towards, look toward, looking into, looking out, staring at, viewing, watching]
  standing: [standing, stand, sitting, sit, lying, laying, seated, stood]
  seen_from: [seen from, viewed from, looking from, from the point of view of, from the perspective of, entering from,
    coming in, coming through, come through, walking through, walk through, walking in, walk in, come in, entering, enter, walking into, walk into]
  standpoints: [point of view, perspective, viewpoint]
  back_to: [with your back to, with my back to, your back to, your back is to, with your back against, back to,
    your back is against, your back is towards, with your back towards]

# What a thing has about it: "the table with a cup on it", and where, when no preposition says so.
having: [with, that has, which has, that have, has, have, having, holding, containing, that contains]
whereabouts:
  "on": [on top]
  in: [inside]
  under: [underneath, below, beneath, under]
  above: [above]
  near: [nearby]
  in_front_of: [in front]

# What leads up to a thing that is ruled out: "any book except the blue one".
excepting: [except, except for, other than, apart from, but not, just not, that is not, which is not, who is not,
  that are not, which are not]

# How a person can be told apart. A gesture goes on with any of the body's words: "raising their left arm".
people:
  poses: [sitting, standing, lying, laying, seated, kneeling, sleeping]
  gestures: [waving, raising, pointing, lifting]
  body: [left, right, both, arm, arms, hand, hands, up, down]
  fillers: [a, an, the, their, his, her, to, is, with, person, at, towards]
  wearing: [wearing, dressed in, who wears, that wears]
  naming: [named, called]
  same: {seated: sitting, sit: sitting, sits: sitting, stand: standing, stands: standing, laying: lying, lie: lying,
    lies: lying, wave: waving, waves: waving, raised: raising, raise: raising, raises: raising, lifting: raising,
    point: pointing, points: pointing, hand: arm, tshirt: t shirt, jumper: sweater, pullover: sweater}

# In prose, what points out the thing that is meant among those that are mentioned, and what says nothing.
prose:
  choosing: [choose, select, pick, find, click, want, need, locate, identify, get, grab, take]
  marking: [correct, target, desired, chosen]
  idle: [only, actual, particular, entire, whole, both, kind, sort, shaped, colored, coloured, color, colour, sized, size,
    more, much, bit, all, there, here, than]
  collections: [row, part, set, pair, group, pile, stack, section, piece, bunch, cluster]

# In prose, other ways to say what the parser knows.
rewordings:
  "": [side by side, one another, each other, a little bit, little bit, pushed in, tucked in, looks like,
    look like, right now]
  it: [its]
  not: [except, except for]
  choose: [looking for, searching for, chose]
  behind: [behind the back of]
  ones: [others]
  one: [option]
  and: [/, "&", plus]
  head of bed: [headboard, head board, beds headboard, headboard of the bed]
  facing: [facing at, turn to face, turn towards, turn toward]
  without: [does not have, do not have, that does not have, which does not have]
  first: [1 st]
  second: [2 nd]
  third: [3 rd]
  fourth: [4 th]
  lone: [single]
  middle: [mid]

# These never belong to a name that nobody has taught.
reserved: [and, or, but, not, "no", never, then, to, for, with, without, if, when, unless, until, while, because, after,
  before, is, are, was, were, be, am, do, does, did, will, would, should, could, has, have, i, we, he, she, they, which,
  who, what, where, how, why, please, thanks, now, up, down, out, away, except, instead, later, tomorrow, again]

colors:
  red: [maroon, burgundy, reddish]
  orange: []
  yellow: [gold, golden, yellowish]
  green: [olive, greenish]
  blue: [navy, teal, turquoise, bluish]
  purple: [violet]
  pink: []
  brown: [brownish]
  beige: [tan, cream]
  black: []
  grey: [gray, silver]
  white: []

# Words that pick the extreme of a measure.
extremes:
  biggest: [big, bigger, large, larger, largest, huge, giant]
  smallest: [small, smaller, little, tiny]
  tallest: [tall, taller, vertical]
  shortest: [short, shorter]
  longest: [long, longer, rectangular, rectangle, oblong, horizontal]
  squarest: [square]
  roundest: [round, circular, circle, cylindrical, cylinder]
  widest: [wide, wider, broad]
  thinnest: [thin, thinner, slim, flat]
  narrowest: [narrow, narrower, skinny, skinnier]
  thickest: [thick, thicker]
  highest: [high, higher, upper, uppermost, top, topmost, overhead]
  lowest: [low, lower, bottom]
  heaviest: [heavy, heavier]
  lightest: [lighter]
  darkest: [dark, darker]
  palest: [pale, paler, light, bright, brighter, brightest]
  nearest: [closest, closer, nearer]
  farthest: [furthest, farther, further, far]
  left: [leftmost]
  right: [rightmost]
  middle: [centre, center, central]
  front: [frontmost]
  back: [rear, backmost]
  lone: [alone, isolated, solitary, separate, lonely]

# Qualities that are real words, but that a box and a colour do not show.
unseen: [wooden, wood, leather, metal, plastic, fabric, open, closed, folded, crumpled, striped, patterned, colorful,
  colourful, floral, dirty, clean, old, new, full, empty, soft, shiny, broken]

ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth]

numbers: {zero: 0, one: 1, two: 2, three: 3, four: 4, five: 5, six: 6, seven: 7, eight: 8, nine: 9, ten: 10, eleven: 11,
  twelve: 12, thirteen: 13, fourteen: 14, fifteen: 15, sixteen: 16, seventeen: 17, eighteen: 18, nineteen: 19,
  twenty: 20, thirty: 30, forty: 40, fifty: 50, sixty: 60, seventy: 70, eighty: 80, ninety: 90}

# Each unit in metres or in radians.
units:
  - {unit: m, scale: 1, words: [m, metre, metres, meter, meters]}
  - {unit: m, scale: 0.01, words: [cm, centimetre, centimetres, centimeter, centimeters]}
  - {unit: m, scale: 0.3048, words: [ft, foot, feet]}
  - {unit: m, scale: 0.0254, words: [inch, inches]}
  - {unit: m, scale: 0.5, words: [step, steps]}
  - {unit: rad, scale: 0.017453292519943295, words: [degree, degrees, deg, °]}
  - {unit: rad, scale: 1, words: [radian, radians]}

irregular_plurals: {people: person, persons: person, men: man, women: woman, children: child, mice: mouse, knives: knife,
  shelves: shelf, bookshelves: bookshelf, loaves: loaf, scarves: scarf, tomatoes: tomato, potatoes: potato,
  mangoes: mango, shoes: shoe, bookshelfs: bookshelf,
  cookies: cookie, smoothies: smoothie, brownies: brownie, pies: pie, ties: tie}
