# The peer of benchmarks.language: a hassil template set for the same actions, with wildcards for the roles.
language: en
skip_words: [please, kindly, robot, thanks, thank you, can you, could you, would you, will you, i want you to, i need you to,
  for me, um, uh, now, hey]
lists:
  object: {wildcard: true}
  destination: {wildcard: true}
  rest: {wildcard: true}
  person: {values: [me, us, him, her, them]}
expansion_rules:
  go: (go|move|drive|navigate|head|walk|travel|come|get|make your way)
  at: (on|onto|in|into|inside|at|under|behind|near|by|next to|in front of|on top of|left of|right of)
  ask: (tell me|let me know|do you know)
  way: (forward|forwards|ahead|straight|back|backward|backwards|left|right)
intents:
  go: {data: [{sentences: ["<go> [back|over] (to|into|towards|<at>) {destination}", "(enter|approach|come) {destination}"]}]}
  move: {data: [{sentences: ["(move|go|drive|step) <way> [{rest}]", "(back up|reverse) [{rest}]"]}]}
  turn: {data: [{sentences: ["(turn|rotate|spin) [to (the|your)] (left|right|around) [{rest}]", "rotate {rest}"]}]}
  take: {data: [{sentences: ["(pick up|take|grab|grasp|get|lift|collect) {object}", "pick {object} up"]}]}
  bring:
    data:
      - sentences:
          - (bring|fetch|get|give|hand|pass) {person:destination} {object}
          - (bring|fetch|get|give|hand|pass|take|carry|deliver|move) {object} [over] to {destination}
          - (bring|fetch|retrieve|i want|i need|i'd like) {object}
  put: {data: [{sentences: ["(put|place|set|leave|drop) {object} [down|back] <at> {destination}", "(drop|put down) {object}"]}]}
  receive: {data: [{sentences: ["take {object} from me", "hold {object}"]}]}
  find: {data: [{sentences: ["[go] (find|locate|look for|search for) {object}", "(search|look in) {rest} for {object}"]}]}
  look: {data: [{sentences: ["(look|take a look|have a look) at {object}"]}]}
  point: {data: [{sentences: ["point (at|to|out) {object}"]}]}
  show: {data: [{sentences: ["show (me|us) {object}"]}]}
  check: {data: [{sentences: ["(check|inspect) {object}", "[go] (check|see) (if|whether) {object} (is|are) {rest}"]}]}
  switch: {data: [{sentences: ["(turn|switch|power|put) (on|off|down) {object}", "(turn|switch|put) {object} (on|off)"]}]}
  open: {data: [{sentences: ["open {object}"]}]}
  close: {data: [{sentences: ["(close|shut) {object}"]}]}
  follow: {data: [{sentences: ["(follow|come with|go with) {object} [to {destination}]"]}]}
  guide: {data: [{sentences: ["(guide|lead|escort|accompany|walk) {object} [to {destination}]"]}]}
  greet: {data: [{sentences: ["[go] (greet|meet|say hello to) {object}"]}]}
  say:
    data:
      - sentences:
          - (say|tell) {rest} to {destination}
          - (tell|inform) {destination} (the time|a joke|what day it is|something about yourself|that {rest})
  answer: {data: [{sentences: ["(answer|respond to) (a|the) question [(of|from) {destination}]", "answer {destination} question"]}]}
  count: {data: [{sentences: ["[<ask>] how many {object}", "(count|tell me the number of) {object}"]}]}
  describe: {data: [{sentences: ["[<ask>] (what is|what's|what are|which|where is|where are|who is) {object}"]}]}
