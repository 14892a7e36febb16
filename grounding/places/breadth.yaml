# What a name's last words suggest about its breadth. A name with no entry suggests nothing.
whole: [home, house, flat, apartment, building, bungalow, arena]
room: [room, kitchen, lounge, livingroom, bedroom, bathroom, restroom, washroom, office, study, hallway, hall, corridor,
  garage, garden, yard, balcony, basement, cellar, attic, pantry, laundry, lab, laboratory, lobby, workshop, studio,
  library, porch, terrace, nursery, classroom, canteen, cafeteria, gym, ward]
spot: [front, back, side, left, right, middle, centre, center, end, corner, nook, spot, station, dock, stop, seat, point]
