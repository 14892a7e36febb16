# What the robot sees and has seen.

- name: see
  phrasings:
    - "[<tell>] what ((do|can) you see|you [can] see|are you (seeing|looking at)|is in (view|sight)) [right now|now|here|there|from here|from there|at the moment]"
    - (do|can) you see anything
    - describe what you [can] see
  plan: recalling:see
- name: recall
  slots: {object: words}
  phrasings:
    - "[<tell>] (where|when|where and when|when and where) (did you [last] see|have you [last] seen|you [last] saw) {object} [last|the last time]"
    - (when|where) was the last time [that] you saw {object}
    - (when|where) (was|were) {object} last seen
    - have you seen {object} [anywhere|lately|recently]
  plan: recalling:last_seen
