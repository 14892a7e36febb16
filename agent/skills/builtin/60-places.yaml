# Teaching places, and taking a teaching back.

- name: undo
  phrasings:
    - undo [it|that|this|the last (one|thing|teaching)] | (scratch|unlearn) that | [i] take that back
    - forget what i [just] (said|told you|taught you)
  plan: teaching:undo
- name: keep_places
  phrasings:
    - (the|your) places are [all] [still] (right|correct|the same) | keep (the|your) places
  plan: teaching:keep_places
- name: alias_place
  slots: {place: place, name: words, which: [this]}
  phrasings:
    - (it|that|this [place|room|spot] {which=this}) is also (called|known as|named) {name}
    - "[you can|we|i] also call (it|this {which=this}) {name}"
    - "{place} is also (called|known as|named) {name}"
    - another name for {place} is {name}
    - "{name} is another name for {place}"
    - "[you can|we|i] also call {place} {name}"
  plan: revising:alias_place
- name: rename_place
  slots: {place: place, name: words, which: [this]}
  phrasings:
    - rename (it|this [place|room|spot] {which=this}) [to|as] {name}
    - rename {place} (to|as) {name}
    - change the name of {place} to {name}
    - "{place} is now (called|named) {name}"
  plan: revising:rename_place
- name: forget_place
  slots: {place: place, which: [this]}
  phrasings:
    - (forget [about]|unlearn) this (place|room|spot) {which=this}
    - (forget [about|the place|the name]|unlearn|(delete|remove) the place) {place}
    - forget where {place} is
  plan: revising:forget_place
- name: name
  slots: {name: words, known: [same, another, moved], of: [place]}
  phrasings:
    - (this|here) is (also|still|part of) {name} {known=same}
    - (this|here) is (another|a second) {name} {known=another}
    - "{name} (is here now|is now here|has moved here) {known=moved}"
    - this (place|room|spot|area) is [called] {name} {of=place}
    - (this|here) is [called] {name}
    - (we|you) are [now] (in|at) {name} {of=place}
    - (call this [place|room|spot]|remember this [place|room|spot] as) {name} {of=place}
  plan: teaching:name_place
