to_learn_side: learn "{word}" as a word for where I am by {landmark}
learned_side: OK, I am {word} {landmark}.
side_open: To tell what "{word}" goes by, I need to hear it once more, at something that faces another way or with you elsewhere.
side_differs: That is not where "{word}" was before. If one of those was a slip, say "undo" or "forget the word {spelling}".
side_built_in: I know "{word}" already.
not_a_side: I can learn a word for a side of something, as in "you are portside of the sofa".
side_out_of_range: "{landmark} is too far from me for that. Bring me within {metres} metres of it first."
to_forget_word: forget the word "{word}"
forgot_word: OK, I have forgotten "{word}".
no_such_word: Nobody has taught me "{word}".
side_of_which: I can't tell which one is meant by "{text}". Say it again with what tells that one apart.
