# "It's in the kitchen" is about a place only if it is about no thing.

- name: place_inside
  slots: {place: place, name: words, which: [this]}
  phrasings:
    - (it|that|this [place|room|spot] {which=this}) is (in|inside|part of) {name}
    - "{place} is (in|inside|part of) {name}"
  plan: revising:place_inside
