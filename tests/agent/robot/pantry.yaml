# A simulated floor for errands, each a few seconds long.
name: pantry
robot: {position: [0, 0], yaw: 0}
speaker: {position: [0, -2]}
places: [{name: hall, position: [0, 1]}]
objects:
  - {id: table, name: table, position: [1.5, 0, 0.35], size: [0.6, 0.8, 0.7]}
  - {id: shelf, name: shelf, position: [-1.5, 0, 0.35], size: [0.6, 0.8, 0.7]}
  - {id: red, name: cup, color: red, position: [1.4, 0, 0.75]}
  - {id: green, name: cup, color: green, position: [-1.4, 0, 0.75]}
people: [{name: Ida, position: [1, 2.5]}]
