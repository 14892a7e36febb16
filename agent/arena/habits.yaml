# What a made-up layout goes by.

# The nouns that tell which room a location is in, if the arena has that room.
rooms:
  kitchen: [dishwasher, fridge, sink, stove, oven, microwave, counter, dinner table, dining table, pantry, dinner]
  living room: [sofa, couch, coffee table, tv, television, lounge chair, armchair, lamp, side table, trashcan]
  office: [desk, shelf, bookshelf, bookcase, printer]
  study: [desk, shelf, bookshelf, bookcase, printer]
  bedroom: [bed, bedside table, nightstand, wardrobe, dresser]
  bathroom: [toilet, shower, bathtub]
  hallway: [entrance, coathanger, coat rack, coatrack, shoe rack]

poses: [standing, sitting, lying]
gestures: [waving, raising their left arm, raising their right arm, pointing to the left, pointing to the right]
colors: [blue, yellow, black, white, red, orange, gray]
clothes: [t shirt, shirt, blouse, sweater, coat, jacket]
