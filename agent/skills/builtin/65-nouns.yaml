# Teaching what things look like.

- name: name_thing
  slots: {name: words}
  phrasings:
    - (this|that|here) is [called] {name}
    - (this|that) (thing|object|one) is [called] {name}
    - (call|remember) (this|that) (thing|object|one) [as] {name}
    - this is what {name} looks like
  plan: nouns:name_thing
