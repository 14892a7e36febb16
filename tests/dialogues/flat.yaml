# A simulated flat with no walls, for the dialogues beside this file.
name: test flat
robot: {position: [3.0, 2.0], yaw: 0}
speaker: {position: [2.0, 1.2]}
places:
  - {name: lounge, aliases: [living room], outline: [[0, 0], [6, 0], [6, 5], [0, 5]]}
  - {name: kitchen, outline: [[6, 0], [12, 0], [12, 5], [6, 5]]}
  - {name: study, outline: [[0, 5], [6, 5], [6, 10], [0, 10]]}
  - {name: bedroom, outline: [[6, 5], [12, 5], [12, 10], [6, 10]]}
  - {name: lab 2, position: [5, 9]}
objects:
  - {id: sofa, name: sofa, position: [0.6, 3, 0.4], size: [0.9, 2, 0.8], front: [1, 0]}
  - {id: low-table, name: table, position: [4, 4, 0.22], size: [1, 0.6, 0.44]}
  - {id: remote, name: remote, color: black, position: [3.8, 4, 0.45], size: [0.05, 0.17, 0.02]}
  - {id: lamp, name: lamp, state: "off", position: [0.4, 0.4, 0.8], size: [0.3, 0.3, 1.6]}
  - {id: radio, name: radio, state: "on", position: [4.25, 4, 0.5], size: [0.2, 0.1, 0.12]}
  - {id: dinner-table, name: table, position: [9, 4, 0.37], size: [1.8, 0.8, 0.74], front: [0, -1]}
  - {id: red-cup, name: cup, color: red, position: [8.5, 4, 0.79], size: [0.08, 0.08, 0.1]}
  - {id: teapot, name: teapot, position: [9, 4, 0.83], size: [0.2, 0.16, 0.18]}
  - {id: blue-cup, name: cup, color: blue, position: [9.5, 4, 0.79], size: [0.08, 0.08, 0.1]}
  - {id: counter, name: counter, position: [11.6, 2, 0.45], size: [0.6, 2.4, 0.9], front: [-1, 0]}
  - {id: milk, name: milk, weight: 1.0, position: [11.55, 2.9, 1.01], size: [0.08, 0.08, 0.22]}
  - {id: cola, name: cola, weight: 0.35, position: [11.55, 2.5, 0.96], size: [0.06, 0.06, 0.12]}
  - {id: apple-1, name: apple, weight: 0.2, position: [11.55, 2.1, 0.94], size: [0.08, 0.08, 0.08]}
  - {id: apple-2, name: apple, weight: 0.2, position: [11.55, 1.7, 0.94], size: [0.08, 0.08, 0.08]}
  - {id: bowl, name: bowl, weight: 0.5, position: [11.55, 1.2, 0.95], size: [0.3, 0.3, 0.1]}
  - {id: fridge, name: fridge, state: closed, position: [7, 0.4, 0.9], size: [0.7, 0.7, 1.8], front: [0, 1]}
  - {id: bin, name: bin, position: [9.5, 0.3, 0.3], size: [0.4, 0.4, 0.6]}
  - {id: desk, name: desk, position: [2, 9.5, 0.37], size: [1.8, 0.7, 0.74], front: [0, -1]}
  - {id: desk-book, name: book, position: [1.4, 9.4, 0.76], size: [0.15, 0.2, 0.04]}
  - {id: keys, name: keys, position: [1.8, 9.4, 0.75], size: [0.06, 0.04, 0.02]}
  - {id: pen-1, name: pen, color: black, position: [2.2, 9.35, 0.745], size: [0.01, 0.14, 0.01]}
  - {id: pen-2, name: pen, color: green, position: [2.45, 9.35, 0.745], size: [0.01, 0.14, 0.01]}
  - {id: pen-3, name: pen, color: black, position: [2.7, 9.35, 0.745], size: [0.01, 0.14, 0.01]}
  - {id: bed, name: bed, position: [10.9, 8, 0.25], size: [2, 1.6, 0.5], front: [-1, 0]}
  - {id: bed-book, name: book, position: [10.2, 8.4, 0.52], size: [0.15, 0.2, 0.04]}
  - {id: pen-4, name: pen, color: black, position: [10.15, 7.6, 0.505], size: [0.01, 0.14, 0.01]}
  - {id: pen-5, name: pen, color: black, position: [4, 3.85, 0.445], size: [0.01, 0.14, 0.01]}
  - {id: fern, name: fern, graspable: false, position: [6.6, 9.5, 0.4], size: [0.4, 0.4, 0.8]}
people:
  - {id: ines, name: Ines, position: [1, 7], pose: sitting, clothes: green jacket}
  - {id: omar, name: Omar, position: [4.5, 6.5], pose: standing, gesture: waving, clothes: white shirt}
  - {id: yuki, name: Yuki, position: [8, 7], pose: lying, gesture: raising their left arm, clothes: white shirt}
answers:
  What is your team's name?: We are the Test Flat Robots.
  Which river flows through Cairo?: The Nile.
  Which river flows through Paris?: The Seine.
skills:
  - name: water
    phrasings: ["water {plant}", "give {plant} some water"]
    slots: {plant: thing}
    go_to: plant
    send: pour
    say: I watered {plant}.
  - name: brew
    phrasings: ["make [me] [a] [{size}] {drink}"]
    slots: {drink: [tea, coffee], size: {small: little, large: big}}
    ask: {size: "Small or large?"}
    confirm: true
    send: {type: brew, machine: 1}
