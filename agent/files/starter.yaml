# A Deixis world. Every section is optional. Metres and radians, z up, in the frame of the map.
# For completion in an editor, save the output of `deixis schema` beside this file as world.schema.json.
# yaml-language-server: $schema=world.schema.json
name: my world

# A ROS map_server YAML, relative to this file. Without one the floor is open, apart from the objects.
# map: map.yaml

# Where the simulated robot starts. A real robot reports its own pose.
robot: {position: [1, 1], yaw: 0}

# Where "me" is. Without it, "me" is where the robot stood when it was spoken to.
speaker: {position: [1, 2.5]}

# A room has an outline, and a spot has a position. You can also teach them: drive there and say "this is the kitchen".
places:
  - {name: living room, aliases: [lounge], outline: [[0, 0], [4, 0], [4, 4], [0, 4]]}
  - {name: kitchen, outline: [[4, 0], [8, 0], [8, 4], [4, 4]]}
  - {name: charger, inside: living room, position: [0.5, 0.5], yaw: 0}

# `position` is the centre, and `size` is along the map's axes. `front` is the direction that furniture faces.
# Also: id, aliases, category, weight, state (on, off, open, closed), graspable, container.
objects:
  - {name: table, position: [6, 3.4, 0.37], size: [1.4, 0.8, 0.74], front: [0, -1]}
  - {name: cup, color: red, position: [5.7, 3.3, 0.79], size: [0.08, 0.08, 0.1]}
  - {name: plant, position: [3.4, 3.5], size: [0.4, 0.4, 0.9]}

# Also: pose, gesture and clothes, in your own words.
people:
  - {name: Sam, position: [7, 1]}

# Your own commands. `send` is the action that your controller gets, with the slots added.
skills:
  - name: wave
    phrasings: ["wave [your hand]", "say goodbye"]
    send: {type: wave}
    say: Goodbye!

# Questions that the robot can answer.
answers:
  When do you close?: At six.
