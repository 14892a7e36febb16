# One rule for each act. A rule that ends in "_it" refers back to an earlier clause.

manner: slowly|quickly|carefully|gently|fast|right away|quietly|immediately|at once|real quick|as fast as you can|safely|closely
route: (through|via|by way of|using|passing|by (passing through|crossing|going through|using|taking)|across|along|crossing) the [<quality>] (door|hallway|corridor|<room>|<room> door)
walk: 14* go|3* move|3* navigate|2* head|2* walk|drive|travel|proceed|come|run|get|roll|hurry|make your way|find your way|return
  |go back|head over|come back|go on|get yourself|take yourself|move yourself|advance|step|go straight|pop|continue|go up|go down
go: |
  16* {go <walk> [[[<manner>]]] <TO> [[[<route>]]]}
  3* {go (go|move|come|get|stand|walk|wait|stay|park|position yourself|place yourself|drive) <NEAR>}
  3* {go (enter|approach|reach|visit|get to|head for|go inside|go in|step into|go|go too|get closer to|move closer to) {DST <place>}}
  2* {go (<walk> to|approach|go up to|go see|reach|join|walk over to) {DST <person>}}
  {go (come|come back|return|get back|come over|come closer|drive back) (to <ME>|<HERE>)}
  {go (i need you|you are needed|i want you|you should be|you are wanted|meet me|wait for me) {DST {PP (in|at) <room_np>}}}
  {go (to {DST <place>} , (go|you go)|off to {DST <place>} with you|{DST <room_np>} is where (you should go|i want you)|your destination is {DST <place>})}
  {go (go|move|head) (from <place_words> <TO>|<route> <TO>|{DST {NP (there|home|upstairs|outside)}})}
place_words: the (<room>|<furniture>)
little: a bit|a little|slightly|a little bit|some more|a tad
about: "[[about|almost|roughly|around|approximately|exactly]]"
move: |
  4* {move (move|go|drive|step|roll|walk|come|keep going|shift|scoot|slide) [[<little>|<manner>]] (forward|forwards|ahead|straight|straight ahead|back|backward|backwards|left|right|to the left|to the right|to your left|to your right|around) [[<little>]]}
  3* {move (move|go|drive|step|walk) (forward|ahead|back|backwards|left|right|straight) [by|for] <about> {AMT <distance>}}
  2* {move (move|go|take|drive|make) <about> {AMT <distance>} (forward|ahead|back|backwards|to the left|to your right)}
  {move go (around|round)}
  {move (back up|reverse|back off|advance|back away) [<little>|{AMT <distance>}]}
  {move (move|go|drive|walk|keep going) (along|down|around) the (wall|corridor|hallway|<furniture>)}
turn: |
  4* {turn (5* turn|rotate|spin|swivel|veer|pivot|face|turn yourself) [[<little>|<manner>]] (2* left|2* right|around|to the left|to the right|to your left|to your right|clockwise|counter clockwise|back)}
  3* {turn (turn|rotate) (left|right|to the left|to your right|clockwise|anticlockwise) [by|of|for] <about> {AMT <angle>}}
  2* {turn (turn|rotate|spin) [by] <about> {AMT <angle>} [left|right|to the left|to the right|clockwise]}
  {turn (make|take|do) a (left|right|u) turn}

grab: 6* take|5* pick up|5* grab|4* get|2* grasp|pick|collect|lift|lift up|catch|remove|seize|hold|snatch|gather|take out|get hold of|obtain|acquire|pickup|pull out|take away
take: |
  12* {take <grab> <OS>}
  {take (pick|lift|scoop) {OBJ <thing_np>} up [<FROM>]}
  {take <FROM> , <grab> {OBJ <thing_np>}}
take_it: "4* {take (take|grab|get|grasp|collect|hold|lift) <IT> [[<FROM>]]}|{take pick <IT> up}|{take take <IT> (out|with you)}"
give: 9* bring|4* give|4* get|3* fetch|3* hand|2* pass|grab|deliver|carry|serve|take|bring back|offer|send|toss|lend|find and bring|go get
carry: 8* bring|7* take|3* carry|3* deliver|3* move|2* give|transfer|transport|hand|return|get|fetch|pass|relocate|send|run|haul|present|serve|shift|offer|hand over|distribute|drop off
wish: i want|i need|i would like|i'd like|can i have|could i get|may i have|i could use|i'd love|let me have|i'll have|i will take|i really need|can i get|i am asking for|how about bringing me|what i need is|i require
bring: |
  12* {bring <give> <ME> <OS>}
  12* {bring <carry> <OS> [[[over|back]]] <TO_ANY>}
  3* {bring (bring|fetch|retrieve|bring over|bring back|go get|go fetch|hand over|deliver|go and get) <OS>}
  2* {bring (bring|fetch|get|carry|retrieve) <OS> (<HERE>|for <ME>)}
  2* {bring (get|fetch|bring|grab) {OBJ <thing_np>} for {DST <person>}}
  3* {bring (give|bring|hand|serve|get|pass|offer|take) {DST ({NP <name>}|<him>|<person>)} {OBJ <thing_np> [[<from_spot>]]}}
  3* {bring <wish> <OS> [[[brought (to <ME>|<HERE>)]]]}
  2* {bring <carry> {OBJ <thing_np>} <TO_ANY> <FROM>}
  {bring (bring|deliver|give|carry) to {DST (<me>|<person>|<place>)} <OS>}
  {bring (<FROM>|<UPON>) , (<give> <ME> {OBJ (<thing_np>|<extreme_np>)}|<carry> {OBJ <thing_np>} <TO_ANY>)}
  {bring (<OS> (needs to go|should go|has to be taken|must be delivered|goes|should be brought) <TO_ANY>|{DST {NP <name>} [<stands>]} (needs|wants|would like|is waiting for) {OBJ <thing_np>})}
  {bring (make sure|see that) {DST <person>} (gets|receives|has) {OBJ <thing_np>}}
  {bring (provide|supply) {DST (<me>|<person>)} with <OS>}
  {bring (carry|move|bring) {OBJ <thing_np>} <NEAR>}
  {bring <give> <ME> {OBJ <thing_np>} and {OBJ <thing_np>} [[<FROM>]]}
  {bring <carry> {OBJ <thing_np>} and {OBJ <thing_np>} <TO_ANY>}
bring_it: |
  8* {bring (4* bring|3* give|2* take|2* deliver|hand|carry|pass|move|return|get|transfer|offer) <IT> [[back|over]] (2* <TO_ANY>|to <ME>)}
  2* {bring (bring|fetch) <IT> [<HERE>|back|over|for <ME>]}
  {bring (bring|give|hand|get) (<ME>|{DST <him>}) <IT>}
  {bring (bring|deliver|give|take|hand) <TO_ANY>}
  {bring (come back|return) with <IT>}
lay: 10* put|5* place|2* set|2* leave|2* drop|lay|store|stick|release|position|deposit|put down|set down|throw|stow|rest|load|put back|put away|arrange|stack|dump|hang|insert
put: |
  12* {put <lay> {OBJ (5* <thing_np>|<thing_np> (<from_spot>|{PP that is <upon> <furniture_np>}))} [[[down|back|away]]] <AREA>}
  2* {put (<lay>|move) {OBJ <thing_np>} (into|onto|on to|to) {DST <spot>}}
  2* {put ((put|set|lay) down|drop|release|let go of|leave|drop off) {OBJ (<thing_np>|<it>)} [[{DST {NP (here|there)}}]]}
  {put (put|set) {OBJ <thing_np>} down}
  {put (<AREA> , <lay> {OBJ <thing_np>}|{OBJ <thing_np>} (belongs|goes|should be put|needs to be placed) <AREA>)}
  {put i (want|need|would like) {OBJ <thing_np>} (put|placed|moved|left) <AREA>}
put_it: "8* {put <lay> <IT> [[down|back]] (4* <AREA>|(into|onto) {DST <spot>})}|{put (put|set) <IT> down}|{put (place|put|leave) <AREA>}"
receive: |
  3* {receive (take|get|grab|accept|receive|collect) {OBJ (<thing_np>|<it>)} (from me|from my hand|off me|out of my hands|off my hands|i am holding|that i am handing you)}
  {receive (here , take|here , hold|hold|hold on to|let me give you|i am giving you|i will hand you) {OBJ {NP (this|these|this <item>|my <item>)}}}

seek: 12* find|5* look for|4* locate|3* search for|go find|seek|track down|hunt for|spot|try to find|look around for|seek out|discover|help me find|go look for|detect|scan for|search|hunt down
find: |
  10* {find <seek> {OBJ (6* <thing>|<place>|{NP [the|<number>|some|all the] <items>} <whereabouts>)}}
  8* {find <seek> <OP>}
  2* {find (search|check|scan|look through|look around|comb) {LOC <place>} for {OBJ (<thing_np>|<human_np>|{NP <name>})}}
  2* {find (look|search|look around) <AT> (for|to find) {OBJ (<thing_np>|<human_np> [<trait>])}}
  {find <AT> , <seek> {OBJ (<thing_np>|<human_np>|{NP <number> <items>})}}
  {find find me <O>}
  {find (find out|see|figure out|check|discover) where {OBJ (<thing_np>|{NP <name>})} (is|are|went) [[<AT>]]}
  {find (i am looking for|i can not find|help me look for|i need to find|have you seen) {OBJ <thing_np>} [[<AT>]]}
find_it: "{find (find|look for|search for|locate) (2* <IT>|<OH>) [[<AT>]]}"
look: |
  4* {look (4* look at|take a look at|have a look at|watch|face|look towards|observe|stare at|turn to face|turn towards|glance at|keep an eye on|gaze at) {OBJ (<thing>|<person>|<spot>|<me>|<it>)}}
  {look (scan|look over|survey|look on|look in|look inside) {OBJ <spot>}}
point: "{point (5* point (at|to|out|towards)|indicate|gesture (at|towards)|point your (finger|arm) at) {OBJ (2* <thing>|<person>|<place>|<it>)}}"
show: |
  3* {show (show (me|us)|let me see|i want to see|can i see|display|give me a look at|i would like to see) {OBJ (<thing>|<place>|<it>)}}
  {show (show {OBJ (<thing>|<it>)} to me|show me where {OBJ (<thing_np>|<room_np>)} (is|are))}
condition_of: on|off|open|closed|turned on|turned off|switched on|switched off|still on|locked|empty|ready|clean|running|working|shut|full|hot|there|done
check: |
  4* {check (check|see|verify|find out|go check|look and see|check to see|tell me|control|let me know|make sure) (if|whether|that) (<OD>|<OO>) (is|are) <condition_of> [[[or not]]]}
  4* {check (4* check|2* inspect|examine|check on|check out|have a check of|investigate|control|check the (status|state) of) ({OBJ (<thing>|<spot>|<it>)}|<OD>|<OO>)}
  2* {check (check|see|find out|verify) (if|whether) (there is|there are|there's|we have) {OBJ {NP [any|some|a] <item>} [<whereabouts>]}}
  {check (check|see) (if|whether) {OBJ (<thing_np>|{NP <name>})} (is|are) [[still]] <AT>}
  {check (check for {OBJ {NP [any|new] <item>}}|(is|are) (<OD>|<OO>) [[still]] (on|off|open|closed|turned on|switched off)|did i leave <OD> on)}
switch: |
  8* {switch (5* turn|3* switch|put|power|flip) (on|off) <OD>}
  5* {switch (5* turn|3* switch|put|shut) ({OBJ {NP <the> <device>}} [[[back]]] (on|off) [[<AT>]]|<OD> (on|off))}
  3* {switch (activate|deactivate|start|start up|shut down|shut off|power up|power down|kill|fire up|boot|enable|disable|cut|toggle|press|push|flip|restart) <OD>}
  {switch (i want|i need|i would like|can i have) <OD> [turned|switched] (on|off)}
  {switch (turn|switch) (on|off) {OBJ {NP the <device>}} and {OBJ {NP the <device>}}}
switch_it: "4* {switch (turn|switch|shut|power) <IT> (on|off)}|{switch (start|activate) <IT>}"
open: "5* {open (6* open|open up|pull open|push open|unlock and open|crack open) <OO>}|{open (pull|push|get|slide) <OO> open}"
close: "5* {close (5* close|2* shut|close up|pull shut|draw) <OO>}|{close (pull|push|get|slide) <OO> (shut|closed)}"
handle_it: "{open open <IT>}|{close (close|shut) <IT>}|{check (check|inspect|examine) <IT>}"

trail: 14* follow|go after|come with|go with|walk behind|stay behind|tail|trail|come after|keep following|start following|stay with|track|walk with|pursue|go behind|come along with|keep up with|stick with|shadow|go follow|tag along with|chase after
follow: |
  6* {follow <trail> {OBJ (3* <person>|2* <me>|<him>)} [[[<manner>|around|around the (house|room|building)|wherever they go|everywhere]]]}
  4* {follow <trail> {OBJ ({NP <name>}|<me>|<human_np> [<trait>]) [{PP from (<furniture_np>|<room_np>)}]} <TO>}
  {follow <trail> {OBJ {NP <name>}} <TO> <FROM>}
follow_it: "6* {follow <trail> <OH> [<TO>]}|{follow (follow|follow along) [<TO>]}"
lead: 5* guide|5* lead|5* escort|3* take|2* accompany|2* walk|bring|direct|show|usher|conduct|steer|navigate|see
guide: |
  8* {guide <lead> {OBJ ({NP <name>}|<human_np> [<trait>]) [{PP (4* from|at|in|who is at) (<furniture_np>|<room_np>)}]} <TO>}
  {guide (guide|lead|escort|take|walk|accompany) {OBJ <me>} <TO>}
  {guide <lead> {OBJ {NP <name>}} <TO> <FROM>}
  {guide (show {OBJ ({NP <name>}|<human_np>|<him>|<me>)} (the way|how to get)|help {OBJ ({NP <name>}|<human_np>|<him>)} (get|go|find the way|walk|move)) [[<FROM>]] <TO>}
  {guide (guide|lead|escort|accompany) <OP>}
  {guide (have|ask|get|tell) {OBJ ({NP <name>}|<him>)} [to] follow you [<TO>]}
guide_it: "5* {guide (guide|lead|escort|accompany|walk|direct|show|usher) <OH> <TO>}|2* {guide (take|bring) {OBJ {NP (him|her|<name>)}} <TO>}|3* {guide (guide|lead|escort|accompany) [<OH>] [[out|back|away]]}"
hail: 7* meet|4* greet|salute|say hello to|say hi to|welcome|introduce yourself to|meet up with|meet with|wave at|go meet|contact|get acquainted with|rendezvous with|say good morning to
greet: "{greet <hail> <OP>}"
greet_it: "{greet ((greet|welcome|say hello to|introduce yourself to) <OH>|introduce yourself|say hello)}"

topic: |
  4* the [[current]] (time|date|day)
  4* (what|which) (day|time|date|day of the week|month) (it is|is it|today is|is today|is tomorrow|tomorrow is|it will be tomorrow)
  2* the day of the (week|month)
  4* (something|a bit|a little|a fact|a few words) about (yourself|you)
  about (yourself|you|your team)
  3* (a joke|a funny joke|a story|a riddle|something funny|something nice)
  3* (your name|your team's (name|country|affiliation)|the name of your team|where you are from|who you are|today's date|where your team is from)
  2* [that] (dinner is ready|i am (late|coming|waiting|busy)|the taxi is here|it is time to (go|eat)|the meeting (starts soon|is cancelled)|the <item> is <upon> the <furniture>|<name> (is here|called))
  (goodbye|good night|thank you|happy birthday|sorry|good luck)
MSG: "{MSG <topic>}"
errand: "{MSG to (come (here|to the <room>)|go to the <room>|call me|wait|hurry up|bring the <item>|close the door)}"
say: |
  7* {say (8* tell|inform|remind|let know|notify) {DST <person>} <MSG>}
  5* {say (4* say|4* tell|announce|state|report|recite|mention) <MSG> to {DST <person>}}
  2* {say (say|tell|announce|state) <MSG>}
  {say tell <ME> <MSG>}
  {say tell {DST {NP <name>}} <MSG> <IN>}
  {say (tell|ask|remind) {DST <person>} <errand>}
  {say (let {DST <person>} know <MSG>|inform {DST <person>} (of|about) <MSG>|share <MSG> with {DST <person>}|give {DST <person>} {MSG the (time|date)})}
say_it: |
  6* {say (6* tell|inform|remind) {DST <him>} <MSG>}
  5* {say (3* say|3* tell|state|announce|report) <MSG> [[to {DST <him>}]]}
  {say (let {DST <him>} know <MSG>|give [{DST <him>}] {MSG the (time|date|day of the week)}|talk [to {DST <him>}] {MSG about yourself})}
query: 5* a question|2* the question|a quiz|the quiz|questions|any questions|one question|a query
respond: 10* answer|respond to|reply to|give an answer to|take|field
answer: |
  6* {answer <respond> <query> (3* of|3* from|3* for|2* to|asked by|posed by) {DST <person>}}
  2* {answer answer {DST {NP (<name>'s|the <human>'s)}} (question|questions|quiz) [<IN>]}
  {answer (answer|respond to|reply to) {DST <person>} [[a question]]}
  {answer answer (the|a|whatever) question [that] {DST <person>} (has|asks|is asking|wants to ask)}
  {answer {DST {NP <name>} [<stands>]} (has a question|wants to ask you something|needs an answer|has a question for you) [[<IN>]]}
answer_it: |
  6* {answer <respond> <query> [[(for|from) {DST <him>}]]}
  4* {answer (answer|respond to) {DST {NP (his|her|their|my)}} (question|questions|query)}
  {answer (answer [{DST <him>}]|answer (what|whatever) {DST {NP (he|she|they)}} (asks|ask)|give {DST <him>} an answer|let {DST <him>} ask [you] a question)}

ask: 10* tell me|2* let me know|i want to know|find out|do you know|report|i need to know|i would like to know|say|inform me|report to me|figure out|check|see|i wonder|advise me|determine|show me|explain|tell us|report back
ask_for: 10* tell me|2* identify|2* name|give me|report|find out|let me know|i want to know|state|inform me of|describe|list|determine|report to me|i need to know|tell me about|list for me|specify
tally: 5* tell me|count|give me|report|find out|what is|let me know|i need|get me|determine|report to me|inform me of|i want to know
count: |
  5* {count [<ask>|count] how many {OBJ {NP <items>}} (4* are|3* are there|3* there are|can you see|do we have|are left|do you see|you can find|is|are located|are sitting) <UPON>}
  3* {count [<ask>|count] how many {OBJ <crowd>} (are|are there|there are) {LOC (<stands>|<trait> [<stands>])}}
  3* {count [<ask>] how many {OBJ <crowd> <stands>} (are|who are) {LOC (2* <trait>|{REL [[not]] (<humans>|male|female)})}}
  {count [<ask>] how many {OBJ <crowd> <trait>} (are|are there) <IN>}
  4* {count (4* count|count up|tally|<tally> the [[total]] (number|amount|quantity|count) of|do a count of|take a head count of) {OBJ ({NP [the|all the] <items>} [<on_spot>|<whereabouts>]|{NP [the] <humans>} (<stands> [<trait>]|<trait> [<stands>]))}}
  {count <UPON> , how many {OBJ {NP <items>}} (are there|do you see)}
  {count [<ask>] how (many|much) {OBJ {NP (<items>|<humans>)} [<whereabouts>]} [are there|there are|do we have]}
count_it: "{count (count <IT>|<ask> how many [{OBJ {NP (<items>|<humans>)}}] (there are|are there|you see|you find|are on it|are in there))}"
best: "{OBJ <extreme_np> (6* <on_spot>|<from_spot>|<in_room>|)}"
is: 3* is|2* are
IS_BEST: "(<is> {LOC {REL [the] [[<number>]] <extreme> [[one|ones]]}}|{LOC {REL (weighs|weigh) [the] (most|least)}})"
KIND: "{NP [[<number>]] (<anything>|<items>)}"
describe: |
  7* {what [<ask>] (what <is>|what's|which <is>) <best>}
  3* {what <ask> (what|which) <best> <is>}
  5* {what <ask_for> (3* <best>|{OBJ {NP (the|an|the <number>) <anything>} (<superlative> <on_spot>|<on_spot> <superlative>)})}
  4* {which [<ask>] (3* which|2* what|which of the) ({OBJ <KIND> <on_spot>} <IS_BEST>|{OBJ <KIND>} <IS_BEST> [<UPON>])}
  {which (<UPON>|(of|among|out of) [all] {LOC {NP the <items>} <on_spot>}) , [[<ask>]] (which|what) {OBJ (<KIND>|{NP <number>})} <IS_BEST>}
  {what <UPON> , [<ask>] what <is> {OBJ <extreme_np>}}
  {which [<ask>] which {OBJ {NP (<item>|one|<anything>)}} <is> {LOC (<whereabouts>|{REL <color>})}}
  2* {what [<ask>] (what <is> [[there]]|what's|what (do|can) you see|what lies|what (objects|things|items) are) <AT>}
  {what (describe|what is|tell me about|identify) {OBJ (<thing>|<it>|<person>)}}
  2* {what (is there|are there|do we have|do you see|can you see|have we got) {OBJ {NP [a|any|some] (<item>|<items>|anyone)} [<whereabouts>]}}
  4* {where (4* where <is>|where's|where can i find|where did (i|you) (put|leave)|whereabouts is|which room is|<ask> where <is>|(tell me|what is) the (location|position) of) {OBJ (3* <thing_np> [[<in_room>]]|<room_np>|<furniture_np>|{NP <name>}|<it>)}}
  2* {where (<ask>|any idea|do you remember) where {OBJ (<thing_np>|{NP <name>}|<it>)} (is|are|might be|is located|is kept) [[<AT>]]}
  3* {whom (<ask_for>|what is|what's|<ask> what is|get|learn|ask|ask for) the name of <OP> [[[(to|and tell it to) {DST <person>}]]]}
  2* {whom ([<ask>] who (is|is that) (<OP>|<IN>)|<ask> (who <OP> is|what the name of <OP> is)|what is <OP> (called|named)|identify <OP>)}
  {whom (<ask_for>|what is) {OBJ {NP (the|that) <human>'s}} name [<IN>]}
  3* {pose ((<ask_for>|what is|what's) the (pose|posture|position|stance) of <OP> [[to {DST <person>}]]|[<ask>] (what|which) (pose|posture) (is <OP> [in]|<OP> (is in|has))|(is <OP>|<ask> (if|whether) <OP> is) (sitting or standing|standing , sitting or lying down)|how is <OP> (positioned|posed))}
  2* {gesture ((<ask_for>|what is|tell) the gesture of <OP> [[to {DST <person>}]]|[<ask>] (what|which) gesture (is <OP>|<OP> is) (making|doing)|what is <OP> doing)}
  3* {what ((<ask_for>|what is|what's) the (gender|sex|age) of <OP>|[<ask>] (what|which) (gender|sex|age) (is <OP>|<OP> is)|(is <OP>|<ask> (if|whether) <OP> is) (male or female|a man or a woman|a boy or a girl|female or male)|how old is <OP>|what does <OP> look like)}
  {color ([<ask>] what (color|colour) (is <O>|<O> is)|(<ask_for>|what is) the (color|colour) of <O>)}
  {weight ([<ask>] (how heavy is <O>|how much does <O> weigh|how much <O> weighs)|(<ask_for>|what is) the weight of <O>)}
  {holding ([<ask>] what (are you|you are) (holding|carrying)|what (is|have you got|do you have) in your (hand|gripper)|are you (holding|carrying) anything)}
their: "{OBJ {NP (their|his|her|the person's)}}"
describe_them: |
  3* {whom ((<ask_for>|ask|ask for|get) <their> name|<ask> (who {OBJ {NP (it|he|she|they)}} <is>|what <their> name is))}
  2* {pose (<ask_for> <their> (pose|posture)|<ask> (what pose {OBJ {NP (he|she|they)}} <is> in|if {OBJ {NP (he|she|they)}} <is> sitting or standing))}
  {gesture <ask_for> <their> gesture}
  2* {what (<ask_for> <their> (gender|age|sex)|<ask> (if|whether) {OBJ {NP (it|he|she|they)}} <is> (male or female|a man or a woman))}
describe_it: "3* {what <ask> what {OBJ {NP (it|they)}} <is>}|{what (describe|name|list|identify) <IT> [(to|for) me]}|{color <ask> what color {OBJ {NP it}} is}"
describe_there: |
  3* {what (<ask_for> {OBJ <extreme_np>}|<ask> what <is> {OBJ <extreme_np>}|<ask> what {OBJ <extreme_np>} <is>) [there|on it|in it|in there]}
  2* {which <ask> (which|what) {OBJ <KIND>} [[there|on it]] <IS_BEST>}
  {whom <ask_for> the name of {OBJ <human_np>} [there]}
  {pose <ask_for> the pose of {OBJ <human_np>} [there]}
  {what <ask> what (you see|is there|you find)}

having: "{PP with {NP (a|two|<number>|a big|some|lots of) (<furniture>|<items>)}} [and {NP (a|<number>|a <quality>) <furniture>}]"
inform: |
  6* {inform {OBJ (3* {NP <the> (<item>|<furniture>)}|{NP <name>})} (4* is|2* are|is now|is located|can be found|is kept|should be|is always|stands) {DST <whereabouts>}}
  6* {inform (there is|there are|there's|you can see|you will find|we have|there should be) {OBJ {NP (3* a|an|some|<number>|a lot of|many|also a) [[<quality>]] (<item>|<items>|<furniture>|<human>)} [[<having>]]} [{DST <whereabouts>}|{DST <whereabouts>}|{DST <side>}]}
  2* {inform (i left|i put|i lost|i keep|i moved|i forgot|i saw|<name> left|i dropped) {OBJ <thing_np>} {DST <whereabouts>}}
  {inform {DST (<whereabouts>|<side>)} , (there is|is|there are|you have|you can see) {OBJ {NP (a|some|<number>) (<item>|<furniture>)}}}
  2* {inform {OBJ {NP (the|this) (<room>|<furniture>)}} (is [very|quite] <quality> [and <quality>]|has (a|<number>) [<quality>] (<furniture>|<items>) [and a <furniture>])}
  2* {inform (this is|that is|these are|here is|it is) {OBJ {NP (a|the|my) [<quality>] (<furniture>|<item>)} [<having>|<narrowing>]}}
naming: |
  {name (3* this is|this room is|here is|we are in|you are in|you are now in|this place is called|we call this|welcome to|now we are in|this here is) {OBJ {NP (the|a|my|our|a very) [[<quality>]] <room>}} [[with (a|<number>) [<quality>] <furniture> [and (a|<number>) <furniture>]|where (we eat|i sleep|i work|the <furniture> is)]]}
hint: |
  5* {hint (it is|it's|they are|it should be|they should be|you will find it|i think it is|maybe it is|it might be|i left it|it is probably|it must be|you can find them|it was|after you get it|i last saw it) {LOC (4* <whereabouts>|<from_spot>)}}
  2* {hint (it is|it's|i want|i mean) {LOC {NP the (<quality>|<extreme>) one} [<whereabouts>]}}
  {hint (it is|they are) {LOC {REL <color>}}}
  {hint {LOC {NP the one} <narrowing>}}
hint_person: "{hint (he is|she is|they are|she should be|you will find him|he's) {LOC (<stands>|<trait>)}}"
oops: 4* no|2* sorry|3* i mean|no wait|no sorry|actually|or rather|no i mean|make that|i meant|oh no|wait|no no|actually no|sorry i meant|rather|oops
retract: "{retract (<oops>|scratch that|forget that|never mind|on second thought|cancel that|no forget it)}"
