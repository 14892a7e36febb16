# The demo home: a simulated bungalow of 11 by 8 metres. x runs east, y north and z up.
name: demo home
map: map.yaml
robot: {position: [3.4, 2.6], yaw: 0.0}
speaker: {position: [2.2, 1.9]}

places:
  - {name: house, aliases: [home], outline: [[0, 0], [11, 0], [11, 8], [0, 8]]}
  - {name: living room, inside: house, outline: [[0, 0], [5, 0], [5, 4.5], [0, 4.5]]}
  - {name: study, inside: house, outline: [[0, 4.5], [5, 4.5], [5, 8], [0, 8]]}
  - {name: hallway, inside: house, outline: [[5, 0], [6.8, 0], [6.8, 8], [5, 8]]}
  - {name: kitchen, inside: house, outline: [[6.8, 0], [11, 0], [11, 4.5], [6.8, 4.5]]}
  - {name: bedroom, inside: house, outline: [[6.8, 4.5], [11, 4.5], [11, 8], [6.8, 8]]}
  - {name: entrance, inside: hallway, position: [5.9, 0.7], yaw: -1.57}

objects:
  # Living room
  - {id: sofa, name: sofa, color: green, position: [0.55, 2.2, 0.42], size: [0.9, 2.1, 0.84], front: [1, 0]}
  - {id: coffee-table, name: coffee table, position: [2.0, 3.2, 0.22], size: [0.9, 0.6, 0.44]}
  - {id: remote, name: remote, color: black, position: [1.8, 3.15, 0.45], size: [0.05, 0.17, 0.02]}
  - {id: novel, name: book, color: yellow, position: [2.2, 3.2, 0.455], size: [0.14, 0.21, 0.03]}
  - {id: sideboard, name: sideboard, position: [3.4, 0.35, 0.3], size: [1.6, 0.5, 0.6], front: [0, 1]}
  - {id: television, name: television, state: "off", position: [3.4, 0.3, 0.9], size: [1.0, 0.1, 0.6], front: [0, 1]}
  - {id: floor-lamp, name: lamp, state: "off", position: [0.4, 0.45, 0.8], size: [0.35, 0.35, 1.6]}

  # Kitchen
  - {id: counter, name: counter, position: [10.6, 2.0, 0.45], size: [0.6, 2.2, 0.9], front: [-1, 0]}
  - {id: white-cup, name: cup, color: white, position: [10.55, 2.4, 0.945], size: [0.08, 0.08, 0.09]}
  - {id: kettle, name: kettle, state: "off", position: [10.6, 2.0, 1.02], size: [0.16, 0.2, 0.24]}
  - {id: green-cup, name: cup, color: green, position: [10.55, 1.6, 0.945], size: [0.08, 0.08, 0.09]}
  - {id: tea-box, name: tea box, position: [10.55, 1.15, 0.94], size: [0.08, 0.14, 0.08]}
  - {id: sink, name: sink, position: [10.6, 3.45, 0.45], size: [0.6, 0.7, 0.9], front: [-1, 0]}
  - {id: fridge, name: fridge, position: [7.35, 0.45, 0.9], size: [0.7, 0.7, 1.8], front: [0, 1]}
  - {id: bin, name: bin, position: [9.6, 0.3, 0.3], size: [0.35, 0.35, 0.6]}
  - {id: dining-table, name: dining table, position: [8.5, 3.95, 0.37], size: [1.5, 0.9, 0.74], front: [0, -1]}
  - {id: plate, name: plate, weight: 0.4, position: [8.5, 3.85, 0.75], size: [0.24, 0.24, 0.02]}
  - {id: bowl, name: bowl, weight: 0.5, position: [8.95, 3.85, 0.78], size: [0.22, 0.22, 0.08]}
  - {id: banana, name: banana, color: yellow, weight: 0.12, position: [8.1, 3.75, 0.76], size: [0.18, 0.05, 0.04]}
  - {id: apple, name: apple, color: red, weight: 0.18, position: [7.95, 4.0, 0.78], size: [0.08, 0.08, 0.08]}
  - {id: water, name: water, weight: 1.0, position: [9.1, 4.2, 0.88], size: [0.08, 0.08, 0.28]}

  # Study
  - {id: desk, name: desk, position: [1.6, 7.55, 0.37], size: [1.6, 0.7, 0.74], front: [0, -1]}
  - {id: laptop, name: laptop, position: [1.5, 7.45, 0.75], size: [0.32, 0.22, 0.02]}
  - {id: glasses, name: glasses, position: [2.05, 7.4, 0.76], size: [0.14, 0.05, 0.04]}
  - {id: shelf, name: shelf, position: [4.0, 7.7, 0.55], size: [1.2, 0.4, 1.1], front: [0, -1]}
  - {id: atlas, name: book, color: blue, position: [3.8, 7.7, 1.12], size: [0.25, 0.3, 0.04]}

  # Hallway and bedroom
  - {id: shoe-rack, name: shoe rack, position: [5.9, 7.7, 0.25], size: [1.0, 0.4, 0.5], front: [0, -1]}
  - {id: keys, name: keys, position: [5.8, 7.65, 0.51], size: [0.07, 0.04, 0.02]}
  - {id: bed, name: bed, position: [9.9, 6.3, 0.27], size: [2.0, 1.5, 0.54], front: [-1, 0]}
  - {id: nightstand, name: nightstand, position: [10.65, 7.55, 0.25], size: [0.45, 0.45, 0.5], front: [-1, 0]}
  - {id: phone, name: phone, position: [10.55, 7.55, 0.505], size: [0.07, 0.15, 0.01]}

people:
  - {id: maya, name: Maya, position: [0.8, 5.9], pose: sitting, clothes: red sweater}
  - {id: leo, name: Leo, position: [7.7, 7.3], pose: standing, gesture: waving}
