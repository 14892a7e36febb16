# Correcting what a preposition means.

- name: judge
  slots: {object: thing, relation: place, holds: ["yes", "no"]}
  phrasings:
    - "{object} [still|also] (counts|does count) as [being] {relation:area} {holds=yes}"
    - "{object} does not count as [being] {relation:area} {holds=no}"
    - i would [still|also] (say [that] {object} is|call {object}) {relation:area} {holds=yes}
    - i would not (say [that] {object} is|call {object}) {relation:area} {holds=no}
    - that is not what i (call|mean by|meant by) {relation:area} {object=it} {holds=no}
  plan: judging:judge
