# Rules that any phrasing can use as <name>. Each line of a rule is one more choice.

# Before a clause, any number of times.
opener: |
  please | kindly | robot | hey | hi | hello | ok | okay | now | just | first | next | so | well | also | um | uh
  (can|could|would|will|may) you | i (want|need|would like) you to | go ahead and | let us | excuse me | you (should|must)
# After a clause, any number of times.
closer: please | robot | thanks | thank you | now | right now | for me | again | and (stop|wait|stay) [there]
# Between two clauses. A comma or a full stop does as well.
connector: and | then | and then | [and] (after that|afterwards|finally)
negation: do not | never
# Before an answer to a question.
answer: i (mean|meant|said|want) | it is | (yes|no) [i (mean|meant)]
# Between slots that come in any order.
filler: |
  a | an | the | some | with | and | of | plus | also | in it | in there | please | um | uh | me | us | that has | add
  (can|could|may) (i|we) (get|have|order) | (i|we) (want|need|would like) [to (have|order|get)] | i will (have|take) | ill (have|take)
  get | give | make | order | prepare | brew
correction: no | sorry | actually | i (mean|meant) | make (it|that) | [or] rather | no wait

# These five guard the parser. Outside any description, the first two make a sentence no command...
negating: not | never | shouldnt | mustnt | didnt | wouldnt | neednt | nor | no need | no longer | under no | refuse | avoid | forbid
reporting: said | says | keeps saying | told | asked | shouted | wrote | whispered | yelled | pretend | imagine | suppose | kidding | joking
# ...and these make it a guess...
hedging: |
  or | but | except | other than | apart from | without | instead of | rather than | maybe | perhaps | might | if | unless | until | when | whenever | while
  later | tomorrow | tonight | (should|did|have|had) you | anywhere
# ...unless they are part of one of these.
harmless: |
  why (do not you|not) | do not forget | you (do not|wouldnt|would not) mind | can not you | will not you | or not | not too much
  i (can not|could not|do not) (find|see|reach|remember|know where) | i (said|(told|asked) you to) | asked by | (be|is|are) asked | (is|are) not
  if (you (can|could|would|do not|please|like)|possible|it is) | when you (can|get|find|have|are|arrive|reach|see)
  (can|could) you (maybe|perhaps) | (check|see|control|verify|out|know|me) if | (sorry|me) but | but first
# An aside that begins so gives a reason, and changes nothing.
reason: because | since | as | so | for | i | we | my | our | it | they | the | there | you | thanks | thank you

go: go | move | drive | navigate | head | walk | travel | proceed
carry: bring | take | carry | deliver | move | return | transport | transfer
put: put | place | set | leave | drop | lay | store | release
tell: (tell me|do you know|let me know)
# What a robot is asked to tell people about.
topic: |
  the (time|date|day [of the (week|month)]) | what (day|time|date) (it is|is it|is today|is tomorrow|today is) | a joke
  [something] about (yourself|you) | your name | your (team|teams) (name|country|affiliation)
