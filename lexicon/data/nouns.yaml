# Nouns by category. An inner list is a set of synonyms. A category is itself a noun, and passes its traits down.
# Traits: fixed (never picked up), container (things go in it), surface (things are set down on it unasked),
# legs (things fit under it), passable (no obstacle to the robot), wall, worn, place, person, robot,
# and the wildcards: anything, area, floor.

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
  words: [[man, gentleman], [woman, lady]]
- category: [child, kid]
  is: person
  words: [boy, girl]

- category: [room, place]
  traits: [place]
  words: [kitchen, [living room, lounge, sitting room, livingroom], dining room, bedroom, [bathroom, restroom, washroom],
    [office, study], [hallway, hall, corridor], garage, [garden, yard], balcony, [basement, cellar], attic, pantry,
    laundry, [lab, laboratory], lobby, entrance, exit, reception, workshop, studio, library, corner, station, dock,
    porch, terrace, nook, zone]
- category: [home, house, flat, apartment]
  traits: [place]

- category: [furniture]
  traits: [fixed]
  words: [bed, mattress, headboard, crib, [coat rack, coatrack, coat stand], [bathtub, tub], toilet, urinal, piano, divider]
- category: [seat]
  is: furniture
  words: [[stool, barstool], bench, [sofa, couch, settee, loveseat, love seat], [ottoman, footrest, footstool, pouf]]
- category: [chair]
  is: seat
  words: [[armchair, easy chair, sofa chair], recliner]
- category: [surface]
  is: furniture
  traits: [surface]
  words: [table, desk, [counter, countertop, worktop], [shelf, bookshelf, bookcase, shelving, shelving unit, shelf unit],
    sideboard, [dresser, chest of drawers], [nightstand, night stand, bedside table, night table], [end table, side table],
    stand, rack, bar, island, [trolley, cart], vanity, [windowsill, window sill, sill], ledge]
- category: [legged furniture]
  is: furniture
  traits: [legs]
  words: [table, desk, chair, stool, bench]
- category: [storage]
  is: furniture
  traits: [container]
  words: [[cabinet, cupboard, cabinetry], [file cabinet, filing cabinet], drawer, [wardrobe, closet, armoire], [sink, basin],
    [hamper, laundry basket], locker, mailbox, [recycling bin, recycle bin],
    [bin, trash can, trash bin, trashbin, trash, garbage can, garbage bin, garbage, wastebasket, waste bin, dustbin,
      rubbish bin]]
- category: [appliance]
  traits: [fixed]
  words: [[television, tv, telly], [stove, cooker, hob], [coffee machine, coffee maker], printer, heater, radiator, fan,
    [copier, copy machine, photocopier], [lamp, light], switch, monitor, screen, projector, dispenser, water cooler,
    [computer tower, tower, pc, cpu], [vacuum cleaner, vacuum], air conditioner]
- category: [white goods]
  is: appliance
  traits: [container]
  words: [[fridge, refrigerator], freezer, oven, microwave, dishwasher, [washing machine, washer], dryer]
- category: [fixture]
  traits: [fixed]
  words: [window, mirror, [picture, painting, artwork, mural, photo, photograph], poster, sign, [curtain, drape], blind, fireplace,
    [stairs, staircase], shower, [tap, faucet], board, whiteboard, [blackboard, chalkboard], [pillar, column],
    [rail, handrail, railing], [outlet, socket]]
- category: [wall]
  is: fixture
  traits: [wall]
- category: [passage]
  traits: [fixed, passable]
  words: [door, [doorway, doorframe, entryway], [rug, carpet], mat, ceiling]

- category: [container]
  traits: [container]
  words: [bowl, box, basket, bag, [backpack, rucksack, bookbag], bucket, jar, vase, pot, pan, [cup, mug], glass]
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
- category: [food, edible]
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
  traits: [worn]
  words: [coat, jacket, shirt, t shirt, blouse, hoodie, dress, skirt, suit, [trousers, pants], jeans, shorts, cap,
    [sweater, jumper], hat, scarf, glove, sock, shoe, slipper]
- category: [device, gadget]
  words: [[phone, mobile, cellphone, cell phone, mobile phone, smartphone, telephone], [laptop, computer], tablet,
    [remote, remote control], charger, keyboard, mouse, headphones, camera, radio, clock, [torch, flashlight]]
- category: [stationery]
  words: [pen, pencil, marker, notebook, paper, folder, stapler, scissors, tape, envelope, letter]
- category: [tool]
  words: [hammer, screwdriver, [wrench, spanner], pliers]
- category: [toy]
  words: [ball, doll, [teddy, teddy bear], dice, puzzle]
- category: [reading matter]
  words: [book, magazine, newspaper]
- category: [belonging]
  words: [key, [wallet, purse], [glasses, spectacles], watch, umbrella, [medicine, pills],
    [pillow, cushion], [blanket, comforter, quilt, duvet], candle, flower, plant, [suitcase, luggage], [parcel, package]]
