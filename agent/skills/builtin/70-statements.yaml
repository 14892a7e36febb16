# Being told where things are.

- name: inform
  slots: {object: words, place: place}
  phrasings:
    - "[(remember|note) [that]|i think|by the way] {object} (is|are) [now|still|lying] {place:area}"
    - there (is|are) {object} {place:area}
    - i [have] [just] (left|put|moved) {object} {place:area}
    - you (will|can) find {object} {place:area}
  plan: informing:inform
