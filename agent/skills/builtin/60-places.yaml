# Teaching places.

- name: name
  slots: {name: words}
  phrasings:
    - ((this|here) is|this (place|room|spot|area) is) [called] {name}
    - (we|you) are [now] (in|at) {name}
    - (call this [place|room|spot]|remember this [place|room|spot] as) {name}
  plan: teaching:name_place
