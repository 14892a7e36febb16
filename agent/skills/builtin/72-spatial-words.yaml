# Teaching spatial words. A sentence is first tried as the name of a place, and as a statement.

- name: name_side
  slots: {word: words, link: {of: ["off"], from: , to: }, landmark: nearby, thing: words, area: words}
  phrasings:
    - ((we|you) are [now|still|standing]|this is) {area:area}
    - ((we|you) are|this side is [called]) {word:text} {link} {landmark}
    - (we|you) are {word:text} (the|my|your|our) {thing}
  plan: spatial_words:name_side
- name: forget_word
  slots: {word: words}
  phrasings:
    - forget [about] [the word] {word} [of]
    - forget the word {word:text}
  plan: spatial_words:forget_word
