# A simulated floor with no walls. Each place is a short drive from the others, but for the garage.
name: flat
robot: {position: [0, 0], yaw: 0}
places:
  - {name: kitchen, position: [0.6, 0]}
  - {name: bedroom, position: [0, 0.6]}
  - {name: office, position: [-1.8, 0]}
  - {name: garage, position: [0, -12]}
