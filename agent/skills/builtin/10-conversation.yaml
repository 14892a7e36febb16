# Skills that are about the conversation itself.

- name: stop
  phrasings:
    - (stop|halt|freeze|abort) [it|that|there|moving|everything|right there]
    - wait | hold on | hold it | stand still | stay [there|here|still] | do not move | whoa | pause
  say: ""
- name: "yes"
  phrasings:
    - yes | yeah | yep | yup | sure | ok | okay | correct | exactly | that is (right|correct) | go ahead | do it | please do
  say: ""
- name: "no"
  phrasings:
    - no | nope | nah | neither [one|of them] | none [of them] | [that is] wrong
  say: ""
- name: cancel
  phrasings:
    - never mind | nevermind | forget (it|that|about it) | cancel [it|that] | leave it
  say: ""

- name: help
  phrasings:
    - help [me] | what can (you do|i say)
  say: >-
    I can go to places, fetch things, put them down, point, look and work switches. Ask me what is where, or teach me
    a place with "this is the reading corner". Say "stop" at any time.
- name: hello
  phrasings:
    - (hello|hi|hey|good (morning|afternoon|evening)) [there]
  say: Hello.
- name: thanks
  phrasings:
    - thanks [a lot] | thank you [very much]
  say: You're welcome.
