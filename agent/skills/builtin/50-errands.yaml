# Moving, carrying, showing and answering.

- name: move
  slots:
    direction: {forward: [forwards, ahead, straight, straight ahead], back: [backward, backwards], left: , right: }
    amount: amount
  phrasings:
    - (move|drive|step|roll) [to the] {direction} [[by|for] {amount}]
    - (<go>|step|roll) {amount} [to the] {direction}
    - <go> [to the] {direction} [by|for] {amount}
    - (go (forward|forwards|straight|straight ahead)) {direction=forward}
    - (back up|reverse|go backward|go backwards) {direction=back} [[by|for] {amount}]
  plan: moving:move
- name: turn
  slots:
    direction: {left: [counterclockwise, anticlockwise], right: clockwise, around: round}
    amount: amount
  phrasings:
    - (turn|rotate) [to (the|your)] {direction} [[by] {amount}]
    - (turn|rotate) [by] {amount} [to (the|your)] {direction}
  plan: moving:turn
- name: go
  slots: {destination: place}
  phrasings:
    - (come [back]|return|(come|go|get) back to me|return to me) {destination=me}
    - (<go>|come|get|return) [back|over] (to|towards|toward|into) {destination}
    - (<go>|come|stand|wait|park) [back] {destination:area}
    - (enter|approach|visit|reach) {destination}
    - go home {destination=home}
  plan: moving:go

- name: receive
  slots: {object: words, destination: place}
  phrasings:
    - >-
      ((take|get|receive|accept|grab|collect) {object} from (me|my hand) | (receive|hold) {object} | [here] take this {object=this})
      [[and|then|and then] (<put> (it|them) [down] {destination:area} | <carry> (it|them) to {destination})]
  plan: carrying:receive
- name: bring
  slots: {object: portable, destination: place}
  phrasings:
    - (bring|fetch|get|give|hand|pass|grab) {destination:person} {object}
    - (bring|fetch) [back|over] {object} [back|over]
    - (<carry>|fetch|get|give|hand|pass) {object} [back|over] (to|into|onto) {destination}
    - (bring|fetch|get) {object} (for {destination:person} | here {destination=me})
    - (hand over | i (want|need|would like) | (can|could|may) i (have|get)) {object} {destination=me}
    - go [and] (get|fetch) {object}
  plan: carrying:bring
- name: put
  slots: {object: portable, destination: place}
  phrasings:
    - <put> [down] {object} [down|back] {destination:area}
    - (move|bring|carry|throw) {object} {destination:area}
    - <put> {object} (to|into) {destination}
    - (put|set|lay) (down {object}|{object} down) | (drop|release|let go of) {object}
  plan: carrying:put
- name: take
  slots: {object: portable}
  phrasings:
    - (pick up|pickup|pick|take|grab|grasp|get|lift [up]|collect) {object}
    - (pick|lift) {object} up [{object:narrowing}]
  plan: carrying:take

- name: switch
  slots: {object: switchable, state: ["on", "off"]}
  phrasings:
    - (turn|switch|power|put) ({state} {object} | {object} {state} [{object:narrowing}])
    - (press|push|toggle|switch|flip) {object}
  plan: showing:switch
- name: show
  slots: {object: place}
  phrasings:
    - show [me|us] {object} [to me]
    - show (me|us) where {object} (is|are)
  plan: showing:show
- name: point
  slots: {object: place}
  phrasings:
    - point ((at|to|towards|toward|out) {object} | {object:area})
  plan: showing:point
- name: look
  slots: {object: place}
  phrasings:
    - (look|take a look|have a look) at {object}
  plan: showing:look
- name: find
  slots: {object: thing}
  phrasings:
    - (find|locate|look for|search for) {object}
    - search {object:source} for {object}
  plan: showing:find

- name: count
  slots: {object: things}
  phrasings:
    - "[<tell>] how many {object} [(are|is) [there]|there (are|is)|(do|can) you see] [{object:narrowing}]"
    - count {object}
  plan: answering:count
- name: describe
  slots: {object: things, question: [what, which, where, holding]}
  phrasings:
    - what (are you (holding|carrying)|do you have) {question=holding}
    - (what|which) (room|place) (are you in|is this) {object=you} {question=where}
    - "[<tell>] (where (is|are) {object} | where {object} (is|are)) {question=where}"
    - where am i {object=me} {question=where}
    - "[<tell>] what ((is|are) [there]|(do|can) you see) {object=everything} {object:narrowing} {question=what}"
    - "[<tell>] who is {object=everyone} {object:narrowing} {question=what}"
    - "[<tell>] (what|who) (is|are) {object} {question=what}"
    - "[<tell>] (which|what) {object} (is|are) ({object:narrowing}|{object}) {question=which}"
    - (which (is|are)|describe) {object} {question=which}
    - (is|are) there {object} {question=what}
  plan: answering:describe
