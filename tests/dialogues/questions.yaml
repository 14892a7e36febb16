world: flat.yaml
cases:
  - name: a colour answers which
    turns:
      - {say: bring me the cup, status: asked, reply: [the red one, the blue one]}
      - {say: the blue one, status: done, does: [pick blue-cup, handover blue-cup speaker], ends: speaker}
  - name: a bare colour
    turns:
      - {say: pick up the cup, status: asked}
      - {say: red, does: pick red-cup}
  - name: a bare side
    turns:
      - {say: pick up the cup, status: asked}
      - {say: left, does: pick red-cup}
  - name: a side as a phrase
    turns:
      - {say: pick up the cup, status: asked}
      - {say: the one on the right, does: pick blue-cup}
  - name: a relation
    turns:
      - {say: pick up the cup, status: asked}
      - {say: the one right of the teapot, does: pick blue-cup}
  - name: an ordinal counts in the question's order
    turns:
      - {say: pick up the cup, status: asked, reply: the red one or the blue one}
      - {say: the second one, does: pick blue-cup}
  - name: a denial answers too
    turns:
      - {say: pick up the cup, status: asked}
      - {say: the one that is not red, does: pick blue-cup}
  - name: one of two is ruled out
    turns:
      - {say: pick up the cup, status: asked}
      - {say: not the red one, does: pick blue-cup}
  - name: some of many are ruled out
    turns:
      - {say: pick up the pen, status: asked}
      - {say: not in the study, status: asked, reply: [in the bedroom, in the lounge]}
  - name: a bare noun that is no option is no command either
    turns:
      - {say: pick up the cup, status: asked}
      - {say: milk, status: asked, reply: Which cup}
  - name: a confirmation says which of two namesakes
    turns:
      - {say: go to the table in the kitchen, confidence: 0.5, reply: "Should I go to the table in the kitchen?"}
  - name: the noun again, politely
    turns:
      - {say: pick up the cup, status: asked}
      - {say: "I mean the red cup, please", does: pick red-cup}
  - name: pointing answers
    turns:
      - {say: pick up the cup, status: asked}
      - {say: that one, points_at: blue-cup, does: pick blue-cup}
  - name: two tables are told apart by their rooms
    turns:
      - {say: go to the table, status: asked, reply: [in the lounge, in the kitchen]}
      - {say: in the kitchen, status: done, ends: dinner-table}
  - name: a room alone answers
    turns:
      - {say: fetch the book, status: asked}
      - {say: the bedroom, does: [pick bed-book, handover]}
  - name: furniture alone answers
    turns:
      - {say: fetch the book, status: asked}
      - {say: desk, does: [pick desk-book, handover]}
  - name: neither
    turns:
      - {say: bring me the cup, status: asked}
      - {say: neither, status: ignored, reply: no other}
      - {say: the red one}
  - name: either
    turns:
      - {say: pick up the cup, status: asked}
      - {say: either one, does: pick red-cup}
  - name: both
    turns:
      - {say: bring me the cup, status: asked}
      - {say: both, does: [pick red-cup, handover, pick blue-cup, handover]}
  - name: yes is no answer to which
    turns:
      - {say: bring me the cup, status: asked}
      - {say: "yes", status: asked, reply: Which cup}
  - name: an answer that fits no option
    turns:
      - {say: bring me the cup, status: asked}
      - {say: the green one, status: asked, reply: [none of them, Which cup]}
      - {say: the red one, does: [pick red-cup, handover]}
  - name: an answer with an unknown word names it
    turns:
      - {say: bring me the cup, status: asked}
      - {say: the florbish one, status: asked, reply: florbish}
  - name: a new command replaces the question
    turns:
      - {say: bring me the cup, status: asked}
      - {say: go to the study, status: done, ends: study}
      - {say: the red one}
  - name: a question in between keeps ours open
    turns:
      - {say: bring me the cup, status: asked}
      - {say: where is the teapot, status: answered, reply: [kitchen, Which cup]}
      - {say: the red one, does: [pick red-cup, handover]}
  - name: a question expires
    turns:
      - {say: bring me the cup, status: asked}
      - {say: the red one, after: 61}
  - name: stop drops the question
    turns:
      - {say: bring me the cup, status: asked}
      - {say: stop, status: stopped}
      - {say: the red one}
      - {say: "no, the blue one"}
  - name: never mind drops the question
    turns:
      - {say: bring me the cup, status: asked}
      - {say: never mind, status: ignored}
      - {say: either}
  - name: many candidates are split by what tells most of them apart
    turns:
      - {say: pick up the pen, status: asked, reply: [know of 5, in the study, in the bedroom, in the lounge]}
      - {say: in the study, status: asked, reply: the green one}
      - {say: the green one, does: pick pen-2}
  - name: of many that were not listed, none is the first
    turns:
      - {say: pick up the pen, status: asked}
      - {say: the first one, status: asked}
  - name: object and destination are asked for in turn
    turns:
      - {say: put the book on the table, status: asked, reply: Which book}
      - {say: the one on the desk, status: asked, reply: Which table}
      - {say: the one in the kitchen, does: [pick desk-book, place desk-book], ends: dinner-table}
  - name: two people fit
    turns:
      - {say: greet the person in the study, status: asked, reply: [Ines, Omar]}
      - {say: Omar, reply: Hello Omar, ends: omar}
  - name: a missing destination is asked for
    turns:
      - {say: guide Ines, status: asked, reply: Where to}
      - {say: to the kitchen, status: done, ends: kitchen}
  - name: a doubtful hearing is confirmed
    turns:
      - {say: go to the kitchen, confidence: 0.5, status: asked, reply: Should I go to the kitchen}
      - {say: "yes", status: done, ends: kitchen}
  - name: a doubtful yes is no consent
    turns:
      - {say: go to the kitchen, confidence: 0.5, status: asked}
      - {say: "yes", confidence: 0.4, status: asked}
      - {say: "no", status: ignored}
      - {say: "yes", reply: no open question}
  - name: only yes or no answers a confirmation
    turns:
      - {say: go to the kitchen, confidence: 0.5, status: asked}
      - {say: the purple one, status: asked, reply: yes or no}
  - name: an answer to no question
    turns:
      - {say: "yes", status: ignored, reply: no open question}
      - {say: both, status: ignored}
