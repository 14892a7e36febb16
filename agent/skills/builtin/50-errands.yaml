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
  ask: {direction: "Which way?"}
  plan: moving:move
- name: turn
  slots:
    direction: {left: [counterclockwise, anticlockwise], right: clockwise, around: round}
    amount: amount
  phrasings:
    - (turn|rotate) [to (the|your)] {direction} [[by] {amount}]
    - (turn|rotate) [by] {amount} [to (the|your)] {direction}
  ask: {direction: "Which way?"}
  plan: moving:turn
- name: go
  slots: {destination: place}
  phrasings:
    - (come [back]|return|(come|go|get) back to me|return to me) {destination=me}
    - (<go>|come|get|return) [back|over] (to|towards|toward|into) {destination}
    - (<go>|come|stand|wait|park) [back] {destination:area}
    - (enter|approach|visit|reach|goto) {destination}
    - go home {destination=home}
  ask: {destination: "Where should I go?"}
  plan: moving:go

- name: follow
  slots: {object: person, destination: place}
  phrasings:
    - (follow|come with|go with|come after|go after) {object} [(to|into) {destination}]
  ask: {object: "Whom should I follow?"}
  plan: people:follow
- name: guide
  slots: {object: person, destination: place}
  phrasings:
    - (guide|lead|escort|accompany) {object} [(to|into) {destination}]
    - (take|walk) {object:person} (to|into) {destination}
  ask: {object: "Whom should I guide?", destination: "Where to?"}
  plan: people:guide
- name: greet
  slots: {object: person}
  phrasings:
    - (greet|meet [with]|salute|welcome|introduce yourself to|say (hello|hi) to) {object}
  ask: {object: "Whom should I greet?"}
  plan: people:greet
- name: answer
  slots: {destination: person}
  phrasings:
    - answer (a|the|my) (question|quiz) [(of|from|for|to) {destination}]
    - answer (their|his|her) (question|quiz) {destination=him}
  plan: people:answer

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
    - (bring|fetch|retrieve) [back|over] {object} [back|over]
    - (<carry>|fetch|get|give|hand|pass) {object} [back|over] (to|into|onto) {destination}
    - (bring|fetch|get) {object} (for {destination:person} | [over] here {destination=me})
    - (hand over | i (want|need|would like) | (can|could|may) i (have|get)) {object} {destination=me}
    - go [and] (fetch|retrieve) {object} | go [and] (get|fetch) {destination:person} {object}
  ask: {object: "What should I bring?"}
  plan: carrying:bring
- name: put
  slots: {object: portable, destination: place, where: [back]}
  phrasings:
    - (<put> {object} back|return {object} [back]) [[to] where (it was|it belongs|it came from|you (found|got) it)] {where=back}
    - <put> [down] {object} [down|back] {destination:area}
    - (move|bring|carry|throw) {object} {destination:area}
    - <put> {object} (to|into) {destination}
    - (put|set|lay) (down {object}|{object} down) | (drop|release|let go of) {object}
  ask: {object: "What should I put down?"}
  plan: carrying:put
- name: take
  slots: {object: portable}
  phrasings:
    - (pick up|pickup|pick|take|grab|grasp|get|lift [up]|collect) {object}
    - go [and] (get|grab|pick up) {object}
    - (pick|lift) {object} up [{object:narrowing}]
  ask: {object: "What should I pick up?"}
  plan: carrying:take

- name: switch
  slots: {object: switchable, state: ["on", "off"]}
  phrasings:
    - (turn|switch|power|put) ({state} {object} | {object} {state} [{object:narrowing}])
    - (press|push|toggle|switch|flip) {object}
  ask: {object: "What should I switch?"}
  plan: showing:switch
- name: open
  slots: {object: thing}
  phrasings:
    - open [up] {object}
  ask: {object: "What should I open?"}
  plan: showing:open
- name: close
  slots: {object: thing}
  phrasings:
    - (close|shut) {object}
  ask: {object: "What should I close?"}
  plan: showing:close
- name: check
  slots: {object: thing, state: {"on": , "off": , open: , closed: shut}}
  phrasings:
    - (check [on]|inspect) {object} | (check|see) (if|whether) {object} (is|are) [still] [turned|switched] {state}
  ask: {object: "What should I check?"}
  plan: showing:check
- name: show
  slots: {object: place}
  phrasings:
    - show [me|us] {object} [to me]
    - show (me|us) where {object} (is|are)
  ask: {object: "What should I show you?"}
  plan: showing:show
- name: point
  slots: {object: place}
  phrasings:
    - point ((at|to|towards|toward|out) {object} | {object:area})
  ask: {object: "What should I point at?"}
  plan: showing:point
- name: look
  slots: {object: place}
  phrasings:
    - (look|take a look|have a look) at {object}
  ask: {object: "What should I look at?"}
  plan: showing:look
- name: find
  slots: {object: thing}
  phrasings:
    - "[go [and]] (find|locate|look for|search for) {object}"
    - search {object:source} for {object}
  ask: {object: "What should I look for?"}
  plan: showing:find

- name: say
  slots: {message: text, destination: person}
  phrasings:
    - tell {destination:person} {message} | (say|tell) {message} to {destination} | (say|tell) {message}
    - what (time is it|is the time) {message=the time}
    - what (day is (it|today)|is (the date|todays date)) [today] {message=what day is today}
  ask: {message: "What should I say?"}
  plan: people:say
- name: count
  slots: {object: things, destination: person}
  phrasings:
    - "[<tell>] how many [of] {object} [(are|is) [there]|there (are|is)|(do|can) you see] [{object:narrowing}]"
    - (count [the number of]|tell me the number of) {object}
  ask: {object: "What should I count?"}
  plan: answering:count
- name: compare
  slots:
    object: thing
    other: thing
    measure: {bigger: larger, smaller: , taller: , shorter: , heavier: , lighter: }
  phrasings:
    - (is|are) {object} {measure} than {other}
  plan: answering:compare
- name: describe
  slots:
    object: things
    question: [what, which, where, whether, holding, name, pose, gesture, activity, clothes, color, weight, state]
    destination: person
  phrasings:
    - what (are you (holding|carrying)|do you have) {question=holding}
    - (what|which) (room|place) (are you in|is this) {object=you} {question=where}
    - "[<tell>] (where (is|are) {object} | where {object} (is|are)) {question=where}"
    - "[<tell>] what (color|colour) (is|are) {object} {question=color}"
    - (tell [me]|what is) the {question} of {object} [to {destination}]
    - "[<tell>] what (is|are) {object} (doing {question=activity}|wearing {question=clothes})"
    - "[<tell>] (which|what) {object} (are there|do (we|you) have) [{object:narrowing}] {question=what}"
    - (is|are) {object} [still] [turned|switched] (on|off|open|closed|shut) {question=state}
    - where am i {object=me} {question=where} | am i {object=me} {object:narrowing} {question=whether}
    - "[<tell>] what ((is|are) [there]|(do|can) you see) {object=everything} {object:narrowing} {question=what}"
    - "[<tell>] who is {object=everyone} {object:narrowing} {question=what}"
    - "[<tell>] (what|who) (is|are) {object} {question=what}"
    - "[<tell>] (which|what) {object} (is|are) ({object:narrowing}|{object}) {question=which}"
    - (which (is|are)|describe) {object} {question=which}
    - "[<tell>] (how heavy (is|are) {object} | how much (does|do) {object} weigh) {question=weight}"
    - ((is|are) there {object} | (is|are) {object} [still] {object:narrowing}) {question=whether}
  plan: answering:describe
