world: flat.yaml
cases:
  - turns:
      - {say: go to the kitchen, status: done, ends: kitchen}
      - {say: come back, status: done, ends: speaker}
  - turns:
      - {say: go to Lab-2, ends: lab 2}
      - {say: go to lab two, ends: lab 2}
  - turns:
      - {say: take the cola to the desk, does: [pick cola, place cola], ends: desk}
      - {say: where is the cola, reply: [desk, study]}
  - turns:
      - {say: take this from me and put it on the bed, does: [receive, place], ends: bed}
  - turns:
      - {say: show me the fridge, does: point fridge, ends: fridge}
  - turns:
      - {say: switch on the lamp, does: press lamp on}
      - {say: turn the lamp on, status: done, reply: already on}
  - turns:
      - {say: open the fridge, does: open fridge}
      - {say: check if the fridge is closed, does: look fridge, reply: "No, the fridge is open"}
      - {say: close it, does: close fridge}
  - turns:
      - {say: check whether the radio is on, does: look radio, reply: "Yes"}
  - turns:
      - {say: put the cola in the bowl, does: [pick cola, place cola]}
      - {say: what is in the bowl, reply: cola}
      - {say: pick up the bowl, status: refused, reply: cola}
  - name: a phrase with "to" is a destination, unless it tells which
    turns:
      - {say: bring the teapot to the right of the red cup, does: [pick teapot, place teapot]}
      - {say: bring the cup to the left of the teapot, does: [pick red-cup, handover]}
  - name: a place named after furniture that is elsewhere is confirmed
    turns:
      - {say: this is the desk, status: asked}
  - name: yes or no
    turns:
      - {say: is the milk heavier than the cola, reply: "Yes."}
      - {say: is the milk shorter than the cola, reply: "No."}
      - {say: is the milk lighter than the teapot, reply: don't know the weight of the teapot}
      - {say: am I in the lounge, reply: "Yes."}
      - {say: is there a book in the kitchen, reply: "No,"}
  - name: control characters are never said back
    turns:
      - {say: "tell Omar dinner\e[2J is ready", does: [], reply: "Dinner[2J is ready"}
  - name: a place may be named after a small thing, once that is confirmed
    turns:
      - {say: this is the charger, status: asked, reply: remember this place}
      - {say: "yes", status: learned}
      - {say: go to the study, ends: study}
      - {say: go to the charger, ends: lounge}
      - {say: this is the teapot, status: refused}
      - {say: this is the piano, status: learned}
  - name: three steps in order
    turns:
      - say: "go to the kitchen, pick up the milk and then give it to Yuki"
        does: [pick milk, handover milk yuki]
        ends: yuki
  - name: a later step is grounded when its turn comes
    turns:
      - {say: go to the bedroom and pick up the nearest book, does: pick bed-book}
  - name: a later step may ask
    turns:
      - {say: go to the kitchen and pick up the cup, status: asked, ends: kitchen}
      - {say: the red one, does: pick red-cup}
  - name: two things take two trips
    turns:
      - {say: bring me two apples, does: [pick, handover, pick, handover]}
  - name: all of them
    turns:
      - {say: put all the cups on the counter, does: [pick, place, pick, place]}
      - {say: how many cups are on the counter, reply: "2"}
  - name: more than there are
    turns:
      - {say: bring me three apples, status: refused, reply: I know of 2}
  - name: one gripper holds one thing
    turns:
      - {say: pick up the cups, status: refused, reply: one thing at a time}
  - name: a full gripper
    turns:
      - {say: pick up the remote, does: pick remote}
      - {say: pick up the milk, status: refused, reply: already holding}
      - {say: what are you holding, reply: remote}
      - {say: put it down, does: place remote}
  - name: a plan that would overfill the gripper is not begun
    turns:
      - {say: pick up the remote and then pick up the milk, status: refused, reply: already holding}
  - name: a plan with an unknown place is not begun
    turns:
      - {say: go to the kitchen and then go to the orangery, status: refused, reply: orangery}
  - turns:
      - {say: drop the milk, status: refused, reply: not holding}
  - turns:
      - {say: bring me the fridge, status: refused, reply: can't pick up}
  - turns:
      - {say: turn on the teapot, status: refused, reply: no switch}
  - turns:
      - {say: open the sofa, status: refused, reply: can't open}
  - turns:
      - {say: bring me the umbrella, reply: umbrella}
  - turns:
      - {say: bring me the zibbet, status: refused, reply: zibbet}
  - turns:
      - {say: bring me the cup under the sofa, status: refused}
  - turns:
      - {say: do not go to the kitchen}
      - {say: she asked me to bring her the milk}
      - {say: he said "go to the kitchen"}
  - turns:
      - {say: move forward one metre, status: done, does: []}
      - {say: turn around, status: done, does: []}
      - {say: move forward 60 metres, status: refused}
  - turns:
      - {say: how many drinks are on the counter, status: answered, reply: "2"}
      - {say: what is the heaviest object on the counter, status: answered, reply: milk}
      - {say: what is the smallest drink on the counter, status: answered, reply: cola}
  - name: a skill of one's own is grounded and gone to
    turns:
      - {say: water the fern, status: done, does: pour fern, ends: fern, reply: I watered the fern}
  - name: a skill of one's own in a sequence
    turns:
      - {say: water the fern and then come back, does: pour fern, ends: speaker}
  - name: a skill of one's own asks which
    turns:
      - {say: water the table, status: asked, reply: Which table}
  - name: a skill of one's own can be stopped
    turns:
      - {say: water the fern, status: stopped, does: []}
      - {say: stop, after: 1, status: stopped}
  - name: a skill of one's own asks for a slot, and then for a yes
    turns:
      - {say: make me a tea, status: asked, reply: Small or large}
      - {say: a purple one, status: asked, reply: Small or large}
      - {say: a big one please, status: asked, reply: ["Should I brew", large]}
      - {say: "yes", status: done, does: brew tea large}
  - name: a skill of one's own is declined
    turns:
      - {say: make a small coffee, status: asked}
      - {say: "no", status: ignored}
