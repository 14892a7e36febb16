world: flat.yaml
cases:
  - name: stop on the way
    turns:
      - {say: go to the bedroom, status: stopped, ends: lounge}
      - {say: stop, after: 1, status: stopped, reply: Stopped}
  - name: stop drops the later steps
    turns:
      - {say: go to the kitchen and pick up the milk, status: stopped, ends: lounge}
      - {say: "oh no, stop, stop!", after: 1, status: stopped}
  - name: stop at rest
    turns:
      - {say: stop, status: stopped}
  - name: no on the way is a stop
    turns:
      - {say: go to the bedroom, status: stopped, ends: lounge}
      - {say: "no", after: 1, status: stopped}
  - name: an objection that is not understood is a stop
    turns:
      - {say: go to the bedroom, status: stopped, ends: lounge}
      - {say: no no no you are getting it all wrong, after: 1, status: stopped}
  - name: continue takes up where it stopped
    turns:
      - {say: bring me the milk, status: stopped, does: []}
      - {say: wait, after: 2, status: stopped}
      - {say: what are you doing, reply: continue}
      - {say: continue, status: done, does: [pick milk, handover milk], ends: speaker}
  - name: continue does not pick up twice
    turns:
      - {say: bring me the milk, status: stopped, does: pick milk}
      - {say: stop, after: 14, status: stopped}
      - {say: go on, status: done, does: handover milk}
  - name: continue goes on to the later steps
    turns:
      - {say: go to the kitchen and then go to the study, status: stopped, does: []}
      - {say: stop, after: 1}
      - {say: carry on, status: done, ends: study}
  - name: never mind leaves nothing to continue
    turns:
      - {say: go to the bedroom, status: stopped, ends: lounge}
      - {say: never mind, after: 1, status: stopped}
      - {say: continue, status: ignored, reply: nothing to continue}
  - name: never mind after a stop
    turns:
      - {say: go to the bedroom, status: stopped, ends: lounge}
      - {say: stop, after: 1}
      - {say: forget it, status: ignored}
      - {say: continue, status: ignored}
  - name: another errand leaves nothing to continue
    turns:
      - {say: go to the bedroom, status: stopped, does: []}
      - {say: stop, after: 1}
      - {say: go to the sofa, ends: sofa}
      - {say: continue, status: ignored}
  - name: an old task is not continued
    turns:
      - {say: go to the bedroom, status: stopped, does: []}
      - {say: stop, after: 1}
      - {say: continue, after: 400, status: ignored}
  - name: a new command takes over
    turns:
      - {say: go to the bedroom, status: stopped, does: []}
      - {say: go to the study, after: 1, status: done, ends: study}
  - name: a refused command does not end the errand
    turns:
      - {say: go to the bedroom, status: done, ends: bedroom}
      - {say: pick up the sofa, after: 1, status: refused}
  - name: a correction on the way
    turns:
      - {say: bring me the red cup, status: stopped, does: []}
      - {say: "no, the blue one", after: 2, status: done, does: [pick blue-cup, handover blue-cup]}
  - name: the wrong thing is put back first
    turns:
      - {say: pick up the red cup, does: pick red-cup}
      - {say: "no, the blue one", status: done, does: [place red-cup, pick blue-cup]}
      - {say: which cup is left of the teapot, reply: red cup}
  - name: the other one as a correction
    turns:
      - {say: pick up the red cup, does: pick red-cup}
      - {say: "not that one, the other one", does: [place red-cup, pick blue-cup]}
  - name: the other one, on the way
    turns:
      - {say: bring me the red cup, status: stopped, does: []}
      - {say: "no, the other one", after: 2, does: [pick blue-cup, handover]}
  - name: it means the same after the halt
    turns:
      - {say: go to the bedroom, status: stopped, does: []}
      - {say: where is the cola, after: 1, status: answered}
      - {say: put the remote next to it, after: 1, does: [pick remote, place remote], ends: counter}
  - name: a denial and then the right words
    turns:
      - {say: bring me the milk, status: stopped, does: []}
      - {say: "not the milk, the cola", after: 1, does: [pick cola, handover]}
  - name: the destination is corrected
    turns:
      - {say: go to the kitchen, status: stopped, does: []}
      - {say: I meant the study, after: 1, status: done, ends: study}
  - name: the receiver is corrected, and the thing stays the same
    turns:
      - {say: take the remote to Ines, status: stopped, does: pick remote}
      - {say: "sorry, to Omar", after: 5, status: done, does: handover remote omar}
  - name: where to put it is corrected
    turns:
      - {say: put the remote on the desk, does: [pick remote, place remote]}
      - {say: "no, on the bed", does: [pick remote, place remote], ends: bed}
  - name: a direction is corrected
    turns:
      - {say: turn left, confidence: 0.5, status: asked}
      - {say: "no, right", status: asked, reply: turn right}
  - name: a correction after a stop
    turns:
      - {say: bring me the red cup, status: stopped, does: []}
      - {say: stop, after: 1}
      - {say: I meant the blue one, does: [pick blue-cup, handover]}
  - name: a correction of a question's subject
    turns:
      - {say: bring me the cup, status: asked}
      - {say: "no, the milk", does: [pick milk, handover]}
  - name: a correction keeps the later steps
    turns:
      - {say: pick up the red cup and put it on the desk, status: stopped, does: []}
      - {say: "no, the blue one", after: 1, does: [pick blue-cup, place blue-cup], ends: desk}
  - name: a correction that fits nothing still halts
    turns:
      - {say: bring me the red cup, status: stopped, ends: lounge}
      - {say: "no, the green one", after: 1, status: refused}
  - name: a correction of nothing moves nothing
    turns:
      - {say: "no, the blue one"}
  - name: a late correction moves nothing
    turns:
      - {say: point at the remote, does: point remote}
      - {say: "no, the radio", after: 90}
  - name: a correction within the sentence
    turns:
      - {say: "go to the study, no, the kitchen", status: done, ends: kitchen}
