world: flat.yaml
cases:
  - name: following ends its turn once it has begun
    turns:
      - {say: follow me, status: done, does: follow speaker}
      - {say: what are you doing, reply: follow you}
      - {say: stop, status: stopped, reply: Stopped}
  - name: talking does not end the following
    turns:
      - {say: follow Omar, does: follow omar}
      - {say: greet Omar, reply: Hello Omar}
      - {say: what are you doing, reply: trying to follow Omar}
  - name: a command ends the following
    turns:
      - {say: follow Omar, does: follow omar}
      - {say: go to the kitchen, status: done, ends: kitchen}
  - name: nothing can come after following
    turns:
      - {say: follow me and then go to the kitchen, status: refused, reply: no end}
  - turns:
      - {say: follow Omar to the kitchen, does: follow omar, ends: kitchen}
      - {say: where is Omar, reply: kitchen}
  - turns:
      - {say: guide Ines to the lounge, reply: Please follow me, ends: lounge}
      - {say: who is in the lounge, reply: Ines}
  - turns:
      - {say: take me to the bedroom, ends: bedroom}
      - {say: where am I, reply: bedroom}
  - turns:
      - {say: greet Yuki, status: done, reply: Hello Yuki, ends: yuki}
  - turns:
      - {say: follow the sofa, status: refused, reply: not a person}
  - turns:
      - {say: give the cola to the sitting person, does: [pick cola, handover cola ines]}
  - turns:
      - {say: find the waving person, reply: Omar, ends: omar}
  - turns:
      - {say: greet the person wearing a green jacket, reply: Hello Ines, ends: ines}
  - turns:
      - {say: greet the person raising their left arm, reply: Hello Yuki, ends: yuki}
  - turns:
      - {say: greet the person raising their right arm, status: refused}
  - turns:
      - {say: how many people are in the study, status: answered, reply: "2"}
  - turns:
      - {say: tell me the name of the person in the bedroom, status: answered, reply: Yuki}
  - turns:
      - {say: tell the pose of the person in the bedroom to Omar, reply: lying, ends: omar}
  - turns:
      - {say: tell me the gesture of Ines, status: answered, reply: don't know}
  - turns:
      - {say: tell Omar the time, status: done, reply: It is, ends: omar}
  - turns:
      - {say: tell Ines that dinner is ready, reply: Dinner is ready, ends: ines}
  - turns:
      - {say: say your teams name to Omar, reply: Test Flat Robots, ends: omar}
  - turns:
      - {say: say your teams country to Omar, status: refused, reply: no answer}
  - name: a quiz
    turns:
      - {say: greet Omar and answer a question, reply: [Hello Omar, What is your question], ends: omar}
      - {say: "Which river flows through Paris?", status: answered, reply: The Seine}
  - name: another question gets no answer that is merely close
    turns:
      - {say: "Which river flows through Turin?", status: refused}
