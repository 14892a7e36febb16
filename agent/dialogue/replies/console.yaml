marked_point: the point that you marked
drive_there: Drive to {x:.1f}, {y:.1f}
mark_place: Mark "{name}" on the map
to_redraw: remember {place} as you have now drawn it
drawn: OK, I know where {place} is.
encloses_nothing: That outline encloses nothing. Please draw at least three corners.
not_floor: By my map, there is no free floor there.
