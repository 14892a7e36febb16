# A small open floor, so that real-time drives are short.
name: <b>studio</b>
robot: {position: [1.0, 1.0], yaw: 0.0}
speaker: {position: [0.2, 1.0]}
places:
  - {name: kitchen, outline: [[1.6, 0], [3.4, 0], [3.4, 2], [1.6, 2]]}
  - {name: garage, outline: [[8, 0], [10, 0], [10, 2], [8, 2]]}
objects:
  - {id: table, name: table, position: [1.0, 2.2, 0.35], size: [1.6, 0.7, 0.7], front: [0, -1]}
  - {id: red-cup, name: cup, color: red, position: [0.5, 2.1, 0.75], size: [0.08, 0.08, 0.1]}
  - {id: blue-cup, name: cup, color: blue, position: [1.5, 2.1, 0.75], size: [0.08, 0.08, 0.1]}
  - {id: plate, name: plate, position: [1.0, 2.1, 0.71], size: [0.2, 0.2, 0.02]}
  - {id: shelf, name: shelf, position: [5.0, 3.0, 0.5], size: [1.0, 0.4, 1.0]}
  - {id: markup, name: "<img src=x onerror=alert(1)>", position: [5.0, 3.0, 1.05], size: [0.1, 0.1, 0.1]}
