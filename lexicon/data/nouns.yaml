# Nouns by category. An inner list is a set of synonyms. A category is itself a noun, and passes its traits down.
# Traits: fixed (never picked up), container (things go in it), surface (things are set down on it unasked),
# passable (no obstacle to the robot), place, person, robot, and the wildcards: anything, area, floor.

- category: [thing, object, item, stuff]
  traits: [anything]
- category: [area, spot, space, location, position]
  traits: [area]
- category: [floor, ground]
  traits: [floor, fixed, passable]
- category: [robot, pr2, tiago, hsr]
  traits: [robot]
- category: [person, human, guest, guy]
  traits: [person]

- category: [room, place]
  traits: [place]
  words: [kitchen, [living room, lounge, sitting room, livingroom], dining room, bedroom, [bathroom, restroom, washroom],
    [office, study], [hallway, hall, corridor], garage, [garden, yard], balcony, [basement, cellar], attic, pantry,
    laundry, [lab, laboratory], lobby, entrance, exit, reception, workshop, studio, library, corner, station, dock,
    [home, house, flat, apartment], porch, terrace, nook, zone]

- category: [furniture]
  traits: [fixed]
  words: [[bed], [wardrobe, closet], coat rack, bathtub, toilet, piano]
- category: [seat]
  is: furniture
  words: [chair, armchair, stool, bench, [sofa, couch, settee]]
- category: [surface]
  is: furniture
  traits: [surface]
  words: [table, desk, [counter, countertop, worktop], [shelf, bookshelf, bookcase], sideboard, dresser,
    [nightstand, night stand, bedside table], stand, rack, bar, island, trolley]
- category: [storage]
  is: furniture
  traits: [container]
  words: [[cabinet, cupboard], drawer, [wardrobe, closet], [sink, basin],
    [bin, trash can, trash bin, trashbin, trash, garbage can, garbage, wastebasket, dustbin, rubbish bin]]
- category: [appliance]
  traits: [fixed]
  words: [[television, tv, telly], [stove, cooker, hob], [coffee machine, coffee maker], printer, heater, radiator, fan,
    [lamp, light], switch, monitor]
- category: [white goods]
  is: appliance
  traits: [container]
  words: [[fridge, refrigerator], freezer, oven, microwave, dishwasher, [washing machine, washer], dryer]
- category: [fixture]
  traits: [fixed]
  words: [wall, window, mirror, picture, painting, curtain, fireplace, [stairs, staircase], shower, [tap, faucet]]
- category: [passage]
  traits: [fixed, passable]
  words: [door, doorway, [rug, carpet], mat, ceiling]

- category: [container]
  traits: [container]
  words: [bowl, box, basket, bag, [backpack, rucksack], bucket, jar, vase, pot, pan, [cup, mug], glass]
- category: [dish, tableware]
  words: [[cup, mug], glass, plate, bowl, saucer, tray, teapot, [jug, pitcher]]
- category: [cutlery, silverware]
  words: [fork, knife, spoon]
- category: [kitchenware]
  words: [kettle, pot, pan, bottle, can, toaster, [napkin, serviette]]

- category: [drink, beverage]
  words: [[water, water bottle, bottle of water], [milk, milk bottle, bottle of milk, carton of milk],
    [coke, cola, coca cola, coke can, can of coke, cola bottle], [juice, juice can], [soda, soft drink], lemonade, beer,
    wine, coffee, tea, smoothie]
- category: [food]
  words: [bread, cheese, butter, egg, pasta, rice, [cereal, cornflakes], soup, sandwich, pizza, [yogurt, yoghurt], jam,
    honey, sugar, salt, ketchup, mustard, tuna, cake]
- category: [fruit]
  is: food
  words: [apple, banana, orange, pear, peach, plum, lemon, lime, grape, strawberry, melon, mango, kiwi]
- category: [vegetable]
  is: food
  words: [carrot, tomato, potato, onion, cucumber, lettuce]
- category: [snack]
  is: food
  words: [[crisps, chips], [cookie, biscuit], cracker, chocolate, [candy, sweets], nuts, popcorn]

- category: [cleaning supply]
  words: [sponge, soap, detergent, cloth, broom, mop, brush]
- category: [toiletry]
  words: [towel, toothbrush, toothpaste, shampoo, comb, tissue, toilet paper]
- category: [clothing, clothes]
  words: [coat, jacket, shirt, [sweater, jumper], hat, scarf, glove, sock, shoe, slipper]
- category: [device, gadget]
  words: [[phone, mobile, cellphone, cell phone, mobile phone, smartphone, telephone], [laptop, computer], tablet,
    [remote, remote control], charger, keyboard, mouse, headphones, camera, radio, clock, [torch, flashlight]]
- category: [stationery]
  words: [pen, pencil, marker, notebook, paper, folder, stapler, scissors, tape, envelope, letter]
- category: [tool]
  words: [hammer, screwdriver, [wrench, spanner], pliers]
- category: [toy]
  words: [ball, doll, [teddy, teddy bear], dice, puzzle]
- category: [belonging]
  words: [key, [wallet, purse], [glasses, spectacles], watch, umbrella, book, magazine, newspaper, [medicine, pills],
    [pillow, cushion], blanket, candle, flower, plant, [suitcase, luggage], [parcel, package]]
