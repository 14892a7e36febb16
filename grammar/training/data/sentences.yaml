# Whole utterances: commands with what surrounds them, and everything that must not be taken for one.

sentence: |
  34* <open_> <command> <close_>
  24* <open_> <sequence> <close_>
  4* <reason> (,|, so|so|and) <open_> <command> <close_>
  2* <open_> <command> (,|because|, since|as) <reason>
  <open_> <command> {chat (so [that] i can|so we can|because i want to|for me to) (<chore> it|relax|sleep|read|cook|eat|work|watch tv)}
  3* <inform> (,|and|, so) <open_> (3* <bring_it>|<take_it> [<then> <bring_it>]|<find_it>|<put_it>|<command>) <close_>
  {inform {OBJ {NP <name>}} is {DST <stands>}} (,|and) [please] <with_person>
  {chat (i need|i want|i would like) (a|some|my) <item>} , <open_> <bring_it>
  3* <open_> (<find>|<bring>|<take>) , <hint> <close_>
  <open_> (<greet>|{find <seek> {OBJ {NP <name>}}}) , <hint_person> [<then> <with_person>]
  4* [[<address>]] (3* <inform>|<naming>) [[(and|,) <inform>]]
  4* <open_> <corrected>
  4* [[<address>]] <negated>
  <negated> (,|, just|but|, instead) <simple>
  <open_> <simple> (, but|but|and|,) {negated (do not|don't|try not to) (drop it|spill it|<chore> it|touch anything|<plain>)}
  4* <reported>
  2* <conditional>
  3* <open_> <other> <close_>
  2* <open_> (<go>|<take>|<find>) <then> {other <chore> (it|them|the <item>|the <furniture>)}
  14* [[<address>]] <chat>
  3* <fragment>
  <gerund>
  before you <simple> , <simple>|<simple> (after|before) you <simple>|(after|once) you <simple> , <simple>

command: |
  7* <go>
  2* <move>
  2* <turn>
  5* <take>
  15* <bring>
  5* <put>
  <receive>
  7* <find>
  2* <look>
  <point>
  <show>
  4* <check>
  5* <switch>
  2* <open>
  2* <close>
  4* <follow>
  4* <guide>
  <greet>
  5* <say>
  3* <answer>
  5* <count>
  13* <describe>
simple: "3* {go go to {DST <room_np>}}|{take <grab> {OBJ <thing_np>}}|2* {bring <give> <ME> {OBJ <thing_np>}}|<switch>|<open>|<close>|{find find {OBJ <thing_np>}}"
then: 10* and|3* ,|3* then|3* and then|2* , then|2* , and|, after that|and after that|, next|and also|, and finally|and please|, once there|, now|, when you get there|and afterwards||, can you
with_thing: 5* <bring_it>|4* <put_it>|2* <take_it> <then> (<bring_it>|<put_it>)|<take_it>
with_person: 4* <say_it>|4* <answer_it>|4* <follow_it>|4* <guide_it>|2* <describe_them>|<greet_it>|{bring (give|hand|bring) {DST <him>} {OBJ <thing_np>}}
fetching: "3* {take <grab> {OBJ <thing_np> [<from_spot>|<on_spot>]}}|<take>|2* {find <seek> {OBJ <thing_np> [<whereabouts>]}}|{bring (fetch|retrieve) (<OS>|<IT>)}"
meeting: "3* {find <seek> <OP>}|2* <greet>|{go go to {DST <person>}}"
brief_meeting: "{find (find|locate|look for) {OBJ ({NP <name>}|<human_np> [<trait>])}} [[[there]]]|{greet (meet|greet) {OBJ {NP <name>}}}"
going: "5* {go <walk> to {DST (<room_np>|<furniture_np>)}}|2* <go>|{find (find|locate) {OBJ (<room_np>|<furniture_np>)}}"
sequence: |
  7* <fetching> <then> <with_thing>
  7* <meeting> (9* <then>|to) <with_person>
  5* <going> (6* <then>|to) <brief_meeting> <then> <with_person>
  3* <going> <then> <fetching> <then> <with_thing>
  7* <going> (8* <then>|to|in order to) <command>
  2* <going> <then> (2* <describe_there>|<count_it>|<switch_it>|<handle_it>)
  <going> <then> ({take <grab> {OBJ (<thing_np>|<extreme_np>)} (from it|there|out of it|on it)} [<then> <bring_it>]|{bring <give> <ME> {OBJ (<thing_np>|<extreme_np>)} (from there|on it|in it)}|{put <lay> {OBJ <thing_np>} {DST ({PP (on|in) {NP it}}|{NP there})}})
  2* (<find>|<look>|{find <seek> <best>}) <then> (3* <describe_it>|<count_it>|<handle_it>)
  (<count>|<describe>|<check>) (and|then|, and) (tell me|let me know|report back|come back and tell me|report to me|come tell me|get back to me|tell me the (answer|result|number))
  <receive> <then> (<put_it>|<bring_it>)
  3* <command> <then> <command>
  (<take>|<put>|<switch>) <then> {go (come back|return) [to <ME>|<HERE>]}
  (<move>|<turn>) <then> (<move>|<turn>|<command>)
  <going> and when you <brief_meeting> , <with_person>

address: 6* robot|hey robot|hey|hi|ok|okay|hello|listen|excuse me|sorry|2* <name>|hey <name>|well|so|um|uh|alright|buddy|now|good morning|yes|oh
polite: >-
  10* please|6* can you|5* could you|3* can you please|3* could you please|2* would you|will you|would you please|i want you to
  |i need you to|i would like you to|i'd like you to|kindly|you should|you need to|you must|you can|you have to|may you|let's|just|now
  |go ahead and|why don't you|do you think you could|would you be so kind as to|would you be able to|is it possible for you to
  |try to|be a dear and|do me a favour and|i was wondering if you could|it would be great if you could|how about you|if you can ,
  |if you don't mind ,|when you get a chance ,|don't forget to|make sure to|remember to|your task is to|it is time to|first|can't you
  |quickly|carefully|slowly|go|go and|come and|can you maybe|could you possibly|are you able to|i am asking you to|please can you|help me
open_: 9*|8* <polite>|2* <address> [,]|2* <address> [,] <polite>
close_: >-
  28*|5* [,] please|[,] thanks|[,] thank you|for me|for me please|, robot|now|right now|<manner>|<manner>|if you can|, will you|, okay
  |please thanks|if possible|when you can|if you don't mind|, would you|and (do it|be) (slowly|quick|careful|quickly)|and wait there|again|as well|asap
gerund: |
  (would you mind|do you mind|how about) ({go (going|moving|heading) <TO>}|{bring (bringing|getting|fetching|handing|passing) <ME> <OS>}|{take (picking up|grabbing) <OS>}|{switch turning (on|off) <OD>}|{put putting {OBJ <thing_np>} <AREA>}|{find (finding|looking for) <O>}|{close closing <OO>}|{open opening <OO>}|{follow following {OBJ (<me>|<person>)}}|{bring taking <OS> <TO>}|{say telling {DST <person>} <MSG>}) <close_>
reason: |
  4* {chat (i am|i'm|i feel|we are|<name> is) [so|really|very|a bit] <feeling>}
  3* {chat (i want|i would like|i need|i'd really like|i am going|we have|it is time|i'd love) to (watch tv|take a shower|take a bath|read|sleep|cook|eat|work|go out|leave|relax|make (tea|dinner|a call)|have (breakfast|a drink|a rest)|listen to (music|the radio)|wash my hands|go to bed|write something|do the laundry|<chore> the <item>)}
  2* {chat (it is|it's) [too|so|getting|very] (dark|cold|hot|late|noisy|bright|stuffy) [in here]}
  2* {chat (my hands are full|i can not get up|i can't see anything|we have guests|the guests are coming|i spilled something|my back hurts|dinner is ready|someone is knocking|i have a headache|my phone is (ringing|dead)|the <furniture> is (dirty|a mess)|i have a job for you|i need your help|i need a favour|i can't reach it)}
corrected: |
  3* {go <walk> to {DST <room_np>}} [,] {fix <oops> [,] ({OBJ <place>}|to {DST <place>})} [[instead]]
  3* ({bring <give> <ME> {OBJ <thing_np>}}|{take <grab> {OBJ <thing_np>}}|<find>|<switch>) [,] {fix <oops> [,] {OBJ (2* <thing>|{NP the <quality> one})}} [[instead]]
  2* {bring <carry> {OBJ <thing_np>} <TO>} [,] {fix <oops> [,] (<TO_ANY>|{OBJ <place>})}
  <put> [,] {fix <oops> [,] <AREA>}
  3* <simple> [,] <retract> [,] <simple> [[instead]]
  <simple> [,] <retract>
  <simple> [,] {negated [and|but] not (the <quality> one|the <item>|the <room>)}

# The words of a command with no structure, for sentences that only mention one.
plain: <~command>|2* <~simple>
negated: |
  8* [[please]] {negated (6* do not|6* don't|3* never|you must not|you should not|you shouldn't|i don't want you to|no need to|you don't have to|do not ever|let's not|you are not allowed to|try not to|you can not|there is no need to|better not|i would rather you did not|could you not|i did not ask you to|under no circumstances|you mustn't|i forbid you to|refuse to|don't you dare|i told you not to|remember not to) <plain>}
  {negated (i do not|i don't|i no longer) (want|need) (the|a|any) <item> [[anymore]]}
  {negated (stay out of|keep away from|avoid|avoid going to|stay away from|keep out of|no going to|quit going to) the (<room>|<furniture>)}
speaker: 3* <name>|he|she|they|my <relative>|someone|the <human>
reported: |
  4* {chat (i|<speaker>) (told|asked|wanted|ordered|reminded|begged|will ask|expected) (him|her|them|<name>|my <relative>|the <human>|the other robot) to <plain>}
  3* {chat (<speaker>|the (sign|note|manual)) (said|says|shouted|wrote|keeps saying|yelled|whispered|was like) [,] <plain>}
  {chat <speaker> (told|asked|wants) me to <plain>}
  {chat <plain> [,] (<speaker> said|said <name>|is what <speaker> said|is an example of a command)}
  4* {chat (i will|i'll|i am going to|i have to|i might|i usually|i should|i can|i used to|i forgot to|let me|<speaker> (will|can|is going to|wants to|likes to|has to|tried to)|we might|i like to|i could) <plain>}
  3* {chat (did you|why did you|how do i|how would you|when did you|should i|why would you|have you ever tried to|what happens if i say|what if i asked you to|is it safe to|how long does it take to|who told you to|how do you say|is it hard to|do you like to|imagine you|pretend to|do robots) <plain>}
  2* {chat (i|<speaker>|you|we) (went to the <room>|(brought|took|picked up|found|bought|broke|ate|washed) the <item>|(opened|closed) the <openable>|turned (on|off) the <device>|followed <name>) [<past>]}
conditional: |
  2* {condition (if|when|unless|as soon as|in case|whenever) (it rains|<name> (comes|arrives|calls|is there)|the <openable> is open|i say so|i call you|the <device> is (on|off)|it gets dark|the bell rings|i leave|there is no <item>)} [,] <simple>
  <simple> {condition (if|when|unless|only if|until) (it rains|<name> (comes|arrives|wakes up)|the <openable> is open|i tell you|i am gone|it is empty)}
  2* <simple> {condition <when>}
  {condition <when>} [,] <simple>
other: |
  5* {other <chore> (the|my|this|some) (<item>|<furniture>|<room>) [[<upon> the <furniture>]]}
  3* {other (make|cook|prepare|brew|bake|order|buy) [me] (a|some) (coffee|tea|sandwich|dinner|breakfast|pizza|cake|<item>)}
  3* {other (dance|sing [me] a song|jump|fly [to <venue>]|do the (dishes|laundry)|make the bed|take a (picture|photo|break|nap|seat|shower|guess|note)|go to (sleep|hell|bed)|get (lost|up|ready|dressed|well)|give (up|me a (hug|break|hand|minute|massage|hint|ride))|play (music|chess|a game)|feed the (cat|dog)|walk the dog|set the table|call (<name>|the police|a taxi)|shut up|look (out|alive)|take (care|it easy|your time)|turn (up|down) the (volume|heat|music)|move on|bring it on|put on (some music|a movie)|climb the stairs|find (love|a way|peace)|follow (your heart|the rules|the recipe)|show off|pick a (number|card|color)|count to ten)}
service: check|find|get|show me|give me|tell me|look up|open|close|change|set|cancel|update|reset|bring up|pull up|send me|book|pay|read me|increase|report|find me|get me|turn off|turn up|search for|locate|track|confirm|start|put a hold on|describe|go over|list|transfer|move|switch|follow up on|take care of
chat: |
  8* [<polite>] {chat <service> (my|the|a|my current|a new|a good) <abstract> [(for|in|from|to|at) (<venue>|my <abstract>|<name>)|<when>]}
  3* [<polite>] {chat (add|put|take|remove|delete|move|place|get|cross|throw) (<item>|<abstract>|the <item>|<number> dollars) (to|on|off|from|off of|into) (my|the) (shopping list|to do list|list|calendar|playlist|account|savings|cart|order|schedule|reminders)}
  6* {chat [tell me|i want to know|do you know|let me know|i need to know] (what is|what's|what are|when is|how is|where is|how much is|what was) (my|the|a|the best|the current|the next) <abstract> [(for|in|of|on|at) (<venue>|my <abstract>|<item>|the <abstract>)|<when>]}
  3* {chat [tell me] how (many|much) (calories|points|days|miles|dollars|money|ounces|cups|minutes|time|fat|protein|people|gas|vacation days|tablespoons) (are in (a <item>|<venue>|a (gallon|pound|mile))|do i (have|need|owe) [for <abstract>]|did i spend [on <item>]|is in <item>|live in <venue>|until <when>|does it take to <chore> <item>)}
  4* {chat (how (do|can|should) i|how to|can i|should i|do i need to|when should i|is it ok to|what is the best way to|where can i|help me|i need to|i want to|i would like to|teach me to|remind me to) (<chore> (a|my|the) <item>|<service> (my|a) <abstract>|(go|get|travel|fly|drive|move) to <venue>|lose weight|learn french|jump start a car|say <item> in (spanish|german)|spell <item>) [[<when>]]}
  2* [<polite>] {chat (take me to|get me to|navigate to|give me directions to|book a flight to|find a hotel in|get me a (taxi|cab|ride|table|flight|room) (to|at|in)|how far is|what time is it in|tell me about|find things to do in) <venue>}
  3* {chat (are you (a robot|real|human|alive|married|happy|listening|ok)|who (made|built|owns|programmed) you|how (old are you|are you [doing]|is it going|was your day|do you work)|do you (like|love|have|know|eat|want) (<item>|pets|me|feelings|<name>|music)|what (is your favourite (<abstract>|color|food)|do you think (of|about) <abstract>|are your hobbies|should i (eat|wear|do|cook) [<when>])|where (are you from|were you born|do you live))}
  4* {chat (i|we|<speaker>) (like|love|hate|likes|prefer|enjoy|miss|had|bought|never eat|am allergic to|dreamt of|am thinking about|was talking about|paid for) [the|my|a|this] (<item>|<room>|<furniture>|<abstract>|<venue>) [[<past>]]}
  3* {chat (this|that|it|the <abstract>|<item>|my <abstract>|life|your <abstract>|<name>) (is|was|seems|sounds|looks) [so|really|not|very|a bit] (<verdict>|a <verdict> (idea|day|thing|question))}
  2* <reason>
  2* {chat (who (is|was) the (president|king|author|inventor|best player) of <venue>|who (won|invented|wrote|sang) (the game|the <item>|this song)|what is (<number> (times|plus|divided by) <number>|the (capital|population|tallest building|biggest city) (of|in) <venue>|the meaning of <any>)|what does <any> mean|why is the sky blue|did you (see|watch|hear) the (game|news|movie) [<past>]|will it (rain|snow) <when>|is (<item>|<venue>) (healthy|safe|expensive|open)|(is there|are there|do i have) (a|any) <abstract> [<when>|in <venue>]|can i (use|substitute) <item> (instead of|for) <item>|how long (does <item> last|should i cook <item>) [in the (fridge|oven)])}
  2* [<polite>] {chat (set (a timer|an alarm) for <number> [minutes]|wake me up <when>|(call|text|email) <name>|(flip a coin|roll a dice|roll the dice)|(speak|talk) (slower|louder|faster|in french)|call me <name>|(change|switch) (your|my) <abstract> [to <any>]|(play|skip|go to|go back to) the (next|last|previous) (song|track|page)|send my <abstract> to <name>|go back to your (default|original) <abstract>|convert <distance> to (miles|inches))}
  2* {chat (i need|i want|i would like|can i get|give me|i'd like) (a|some|my|a new|more) <abstract> [[(for|on|about) (<venue>|<item>|my <abstract>)]]}
  {chat (good (night|job|bye)|see you [later]|nice to meet you|oh (dear|well|my god)|what a (day|mess)|never mind then|that is all|you are (<verdict>|welcome)|have a nice day|no (way|problem|idea)|maybe|i do not know|hmm|thanks for (the help|the <item>|bringing the <item>|everything)|my name is <name>)}
  2* {chat <any> <any> [<any>] [<any> <any>] [[<any> <any> <any>]]}
  {chat (va dans la cuisine|apporte moi (la tasse|le livre)|geh in die kuche|bring mir (die tasse|das buch|bitte ein glas)|ve a la cocina|traeme (la taza|el libro) por favor|vai in cucina|portami il libro|ga naar de keuken|wo ist (die|der|mein) <coined>|donde esta (el|la) <coined>|<coined> <coined> [<coined>] [<coined>])}
symbol: 3* <item>|2* <room>|2* <furniture>|me|<device>
verb: go|move|fetch|bring|grasp|grab|see|show|release|put|press|return|take|switch
fragment: |
  3* {fragment <symbol> [<symbol>] [[<symbol>]]}
  3* {fragment <symbol> [<symbol>] <verb> [[<symbol>]]}
  2* {fragment (move|go) <room> <verb> <item> [<verb> [<symbol>]]}
  {fragment (<room> <item> me|<item> (on|off|here|there|please|to <room>)|<device> (on|off))}
  2* {fragment (the <quality> (one|<item>)|the (<item>|<room>|<furniture>)|(in|on|near) the (<room>|<furniture>)|the one <beside> the <item>)}
