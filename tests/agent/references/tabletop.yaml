# A table like that of Guadarrama et al. 2013, with the robot at its south side.
name: tabletop
robot: {position: [0, -0.75], yaw: 1.5708}
speaker: {position: [1.5, -1.5]}
objects:
  - {id: table, name: table, position: [0, 0.1, 0.375], size: [1.8, 1.0, 0.75]}
  - {id: tea-box, name: tea box, position: [0, -0.35, 0.79], size: [0.14, 0.08, 0.08]}
  - {id: plate, name: plate, position: [0.05, 0.28, 0.76], size: [0.22, 0.22, 0.02]}
  - {id: near-cup, name: cup, position: [-0.55, -0.33, 0.8], size: [0.08, 0.08, 0.1]}
  - {id: far-cup, name: cup, position: [-0.75, 0.5, 0.8], size: [0.08, 0.08, 0.1]}
  - {id: pasta-box, name: pasta box, position: [0.6, 0.5, 0.84], size: [0.12, 0.06, 0.18]}
  - {id: green-works, name: green works, position: [0.82, 0.5, 0.87], size: [0.08, 0.08, 0.24]}
  - {id: bowl, name: bowl, position: [0.4, 0.38, 0.79], size: [0.2, 0.2, 0.08]}
