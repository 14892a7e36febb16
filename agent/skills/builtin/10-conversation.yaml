# Skills that are about the conversation itself. The dialogue deals with the first seven before anything is planned.

- name: stop
  phrasings:
    - (stop|halt|freeze|abort) [it|that|there|moving|everything|right there|following [me]]
    - wait | hold on | hold it | stand still | stay [there|here|still] | do not move | whoa | pause
  say: ""
- name: "yes"
  phrasings:
    - yes | yeah | yep | yup | sure | ok | okay | correct | exactly | that is (right|correct) | go ahead | do it | please do
    - of course | affirmative | (yes|yeah) (that one|do|do that|you should|it is)
  say: ""
- name: "no"
  phrasings:
    - no | nope | nah | negative | neither [one|of them|of those] | none [of them|of those|of these] | [that is] wrong
    - "[no] (not (that|this) [one]|[that is the] wrong one|not there)"
  say: ""
- name: cancel
  phrasings:
    - never mind | nevermind | forget (it|that|about it) | cancel [it|that] | leave it | do not bother | skip it
  say: ""
- name: continue
  phrasings:
    - continue | resume | proceed | (go|carry) on | keep going | try [it|that] again | retry | you can (continue|go on)
  say: ""
- name: either
  phrasings:
    - (either|any|whichever) [one|of them] [is fine|will do|you like] | [it] (does not|doesnt) matter | i do not (care|mind)
    - you (choose|pick|decide)
  say: ""
- name: both
  phrasings:
    - both [of them] | all [of them]
  say: ""

- name: status
  phrasings:
    - what are you (doing|up to|working on) | where are you going | are you busy | status
  plan: reflecting:doing
- name: heard
  phrasings:
    - what did (you (hear|understand)|i [just] say)
  plan: reflecting:heard
- name: repeat
  phrasings:
    - (say|repeat) (that|it) [again] | say again | repeat | pardon [me] | come again | what did you [just] say
  plan: reflecting:repeat
- name: why
  phrasings:
    - why [did you (choose|pick|take|get|bring|go (to|for))] [(that|this) [one]|there] | how come
  plan: reflecting:why
- name: help
  phrasings:
    - help [me] | what (can|do) you do | what can i (say|ask [you])
  plan: reflecting:help
- name: introduce
  phrasings:
    - who are you | what are you | what is your name | introduce yourself
  plan: reflecting:introduce
- name: hello
  phrasings:
    - (hello|hi|hey|good (morning|afternoon|evening)) [there]
  say: Hello.
- name: thanks
  phrasings:
    - thanks [a lot] | thank you [very much]
  say: You're welcome.
