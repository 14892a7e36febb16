world: flat.yaml
cases:
  - name: it is what was asked about
    turns:
      - {say: where is the milk, status: answered, reply: [counter, kitchen]}
      - {say: bring it to Omar, does: [pick milk, handover milk omar]}
  - name: it is what is held
    turns:
      - {say: pick up the remote, does: pick remote}
      - {say: go to the study, ends: study}
      - {say: put it on the desk, does: place remote, ends: desk}
  - name: it with nothing before it is asked about
    turns:
      - {say: pick it up, status: asked, reply: What do you mean}
      - {say: the remote, does: pick remote}
  - name: it does not skip over a refusal
    turns:
      - {say: where is the milk, status: answered}
      - {say: where is the gizmo, status: refused}
      - {say: bring it to me, status: asked}
  - name: there is the last place
    turns:
      - {say: where is the bed, status: answered}
      - {say: go there, ends: bed}
  - name: there is where a thing was said to be
    turns:
      - {say: where is the milk, status: answered}
      - {say: go there, ends: counter}
  - name: there as a destination
    turns:
      - {say: what is on the desk, status: answered}
      - {say: put the remote there, does: [pick remote, place remote], ends: desk}
  - name: her is the last person
    turns:
      - {say: where is Ines, status: answered, reply: study}
      - {say: give her the cola, does: [pick cola, handover cola ines]}
  - name: them is a person
    turns:
      - {say: greet Omar and follow them, does: follow omar}
  - name: them is the keys
    turns:
      - {say: where is Omar}
      - {say: where are the keys}
      - {say: bring them to me, does: [pick keys, handover keys speaker]}
  - name: the other one
    turns:
      - {say: bring me the red cup, does: [pick red-cup, handover]}
      - {say: bring me the other one, does: [pick blue-cup, handover]}
  - name: that, with a gesture
    turns:
      - {say: bring me that, points_at: remote, does: [pick remote, handover]}
  - name: that, with no gesture, is asked about
    turns:
      - {say: bring me that, status: asked}
  - name: why, when only one fits
    turns:
      - {say: pick up the cup that is not blue, does: pick red-cup}
      - {say: why that one, status: answered, reply: [the cup that is not blue, red cup, only one]}
  - name: why, when any would do
    turns:
      - {say: pick up an apple, does: pick}
      - {say: "why?", status: answered, reply: nearest}
  - name: why, after a question
    turns:
      - {say: pick up the cup, status: asked}
      - {say: blue, does: pick blue-cup}
      - {say: why did you pick that one, reply: your answer}
  - name: why, before any choice
    turns:
      - {say: why that one, status: answered, reply: haven't had to choose}
  - name: a statement about a room of two words
    turns:
      - {say: my wallet is in the living room, status: learned}
      - {say: where is my wallet, reply: I was told}
  - name: what was heard
    turns:
      - {say: where is the milk}
      - {say: "what did you hear?", status: answered, reply: '"where is the milk"'}
  - name: say that again
    turns:
      - {say: where is the remote}
      - {say: say that again, status: answered, reply: remote is on the table}
  - name: what it is doing, at rest
    turns:
      - {say: what are you doing, status: answered, reply: waiting}
  - name: what it is doing, on the way
    turns:
      - {say: bring me the milk, status: done, does: [pick milk, handover]}
      - {say: what are you doing, after: 2, status: answered, reply: bring you the milk}
  - name: help offers commands of this world
    turns:
      - {say: what can you do, status: answered, reply: [go to the kitchen, bring me the black remote, water the, make small tea]}
