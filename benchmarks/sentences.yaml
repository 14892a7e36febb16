# What the synthetic speakers of the hearing benchmarks say, in the demo home.

commands:
  - bring me the apple
  - go to the hallway
  - pick up the white cup
  - put the banana in the bowl
  - switch on the television
  - take the remote to Maya
  - bring me the keys from the shoe rack
  - point at the fridge
  - turn left
  - go to the study and pick up the glasses
  - put the green cup in the sink
  - give the yellow book to Leo
  - bring me the cup left of the kettle
  - follow me
  - look at the laptop
  - move forward two metres
  - turn the lamp on
  - fetch my phone
  - take the plate to the coffee table
  - go to the bedroom

long_commands:
  - >-
    go to the kitchen and pick up the white cup, then go to the living room and put it on the coffee table,
    then switch on the television, and after that go to the hallway and bring me the keys from the shoe rack
    and then point at the sofa
  - >-
    go to the study and pick up the blue book, then put it on the nightstand, then go to the kitchen and switch on
    the kettle, and after that bring me the banana from the dining table and go to the entrance,
    then look at the shoe rack

# Openings and endings, in every pairing. Some are commands, but none is said to the robot.
side_talk:
  openings:
    - did you see the game last night
    - Robert told me about it yesterday
    - I think the robot is in the kitchen
    - go to the kitchen and see for yourself
    - bring me the apple
    - my brother bought a rowboat
    - "yes"
    - can you turn on the television
    - the rabbit got out again
    - robots are getting cheaper every year
    - I told the robot to go to the bedroom
    - we waited at the bus stop for an hour
  endings:
    - and nobody knew what to say
    - please
    - but the weather was terrible
    - so put the cup in the sink
    - if you have a minute
    - and then we all went home
