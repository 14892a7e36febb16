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
  is not: [isn't, isnt]
  are not: [aren't, arent]
  can not: [can't, cant, cannot]
  will not: [won't, wont]

determiners:
  the: [the, my, your, our, his, her, their]
  any: [a, an, any, some, one of the, either]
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

prepositions:
  "on": ["on", onto, on to, upon, on top of, on the top of, top of]
  in: [in, into, in to, inside, inside of, within]
  at: [at, from, of, "off", off of, out of, from inside]
  above: [above, over]
  under: [under, underneath, below, beneath, from under]
  left_of: [left of, to the left of, on the left of, at the left of, on the left side of, to the left side of, left side of, left to, left from]
  right_of: [right of, to the right of, on the right of, at the right of, on the right side of, to the right side of, right side of, right from]
  in_front_of: [in front of, front of, in the front of, at the front of, infront of, ahead of]
  behind: [behind, back of, in back of, at the back of, from behind]
  near: [near, near to, close to, close by, nearby, by]
  next_to: [next to, right next to, beside, alongside, adjacent to]
  far_from: [far from, far away from, away from]
  between: [between, in between]
  closest_to: [closest to, nearest to, nearest, closer to, nearer to]
  farthest_from: [farthest from, furthest from, farthest away from, furthest away from, farther from, further from]

# A side with no landmark: "the cup on the left" is "the left cup".
sides:
  left: [on the left, to the left, at the left, on the left side, on your left, to your left]
  right: [on the right, to the right, at the right, on the right side, on your right, to your right]
  middle: [in the middle, in the centre, in the center]

relatives: [that is, which is, who is, that are, which are, who are, that stands, that lies, located, that is located]

# These never belong to a name that nobody has taught.
reserved: [and, or, but, not, "no", never, then, to, for, with, without, if, when, unless, until, while, because, after,
  before, is, are, was, were, be, am, do, does, did, will, would, should, could, has, have, i, we, he, she, they, which,
  who, what, where, how, why, please, thanks, now, up, down, out, away, except, instead, later, tomorrow, again]

colors:
  red: []
  orange: []
  yellow: []
  green: []
  blue: []
  purple: [violet]
  pink: []
  brown: []
  black: []
  grey: [gray, silver]
  white: []

# Words that pick the extreme of a measure.
extremes:
  biggest: [big, bigger, large, larger, largest]
  smallest: [small, smaller, little, tiny]
  tallest: [tall, taller]
  shortest: [short, shorter]
  highest: [higher, upper, top]
  lowest: [lower, bottom]
  heaviest: [heavy, heavier]
  lightest: [lighter]
  nearest: [closest, closer, nearer]
  farthest: [furthest, farther, further]
  left: [leftmost]
  right: [rightmost]
  middle: [centre, center]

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
  mangoes: mango, cookies: cookie, smoothies: smoothie, brownies: brownie, pies: pie, ties: tie}
