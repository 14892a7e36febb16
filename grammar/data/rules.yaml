# Rules that any phrasing can use as <name>. The first four frame every sentence.

# Before a clause, any number of times.
opener: >-
  please | kindly | robot | hey | hi | hello | ok | okay | now | just | first | next | so | well | also | um | uh
  | (can|could|would|will) you | i (want|need|would like) you to | go ahead and | let us
# After a clause, any number of times.
closer: please | robot | thanks | thank you | now | right now | for me | again | and (stop|wait|stay) [there]
# Between two clauses. A comma or a full stop does as well.
connector: and | then | and then | [and] (after that|afterwards|finally)
negation: do not | never
# Before an answer to a question.
answer: i (mean|meant|said|want) | it is | (yes|no) [i (mean|meant)]

go: go | move | drive | navigate | head | walk | travel | proceed
carry: bring | take | carry | deliver | move | return | transport
put: put | place | set | leave | drop | lay | store
tell: (tell me|do you know|let me know)
