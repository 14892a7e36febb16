# Noun phrases. Their parts stand side by side: which noun a phrase narrows is for the scene to settle.

the: 14* the|2* my|that|this|your|our|
a: 10* the|4* a|2* my|2* some|an|that|this|one|another|those|these|his|her|any|all the|<number>|one of the|a few|both|
that: that is|which is|that are|that's|that is located|located|placed|sitting|lying|that sits|standing|kept|stored|you find|you see
  |that you can find|i left|that i put|which you will find|that should be|situated|resting|found
who: who is|that is|who's|who will be|who should be|waiting|located|you find|you see|who is waiting|you will find

room_np: "{NP <the> [[[<quality>]]] <room>}"
furniture_np: "{NP <the> [[<quality>]] <furniture>}"
in_room: "{PP (10* in|inside|at|of) <room_np>}"
side: "{REL (on|to|at) (the|the|your|my) [[far]] (left|right) [[side|hand side]]}|{REL in the (middle|center|corner|back)}"
spot: |
  12* <furniture_np>
  3* <furniture_np> <in_room>
  <furniture_np> {PP <beside> <furniture_np>}
  <furniture_np> (<side>|{PP <that> (in|near) <room_np>})
place: |
  10* <room_np>
  8* <spot>
  <room_np> (<side>|{PP <beside> <room_np>})
  {NP the (left|right|front|back|side|middle|center|end|top|other side|corner)} {PP of (<furniture_np>|<room_np>)}
  {NP the (area|space|spot|place)} <by_thing> [[and <by_thing>]]
on_spot: "{PP <upon> <furniture_np>} [[<in_room>]]"
from_spot: "4* {PP <out> <furniture_np>} [[<in_room>]]|{PP from <room_np>}"
by_thing: |
  6* {PP <beside> ({NP the [[<quality>]] <item>}|<furniture_np>)}
  {PP between {NP the <item>} and {NP the (<item>|<furniture>)}}
whereabouts: 4* <on_spot>|3* {PP (8* in|at|inside) <room_np>}|2* <by_thing> [[<on_spot>]]
superlative: |
  {REL (that|which) (is|are) [the] <extreme>}
  {REL (that|which) (weighs|weigh) [the] (most|least)}
  {REL [that is|that's] (furthest|farthest|most|all the way) (to|on) the (left|right)}
  {REL with the (most|least|greatest|lowest) (weight|size|height)}
narrowing: |
  6* <on_spot>
  2* <in_room>
  4* <by_thing> [<on_spot>|<from_spot>]
  <on_spot> <by_thing>
  3* {PP <that> [[[not]]] (<upon>|<beside>) <furniture_np>} [[<in_room>]]
  (<on_spot>|<from_spot>) {PP <that> <beside> {NP the <item>}}
  <side> [<on_spot>]
  {REL (that|which) (is|are|looks) [not] <quality>}
  {PP with {NP (a|the) [<color>] (lid|handle|label|cover|logo|stripes|<item>)}}
  {REL (i was using|you just saw|you are holding|that <name> gave me|we bought|i asked for|you picked up|that i like)}
thing_np: |
  14* {NP <a> [[<quality>]] <item>}
  {NP <a> <quality> <quality> <item>}
  2* {NP (a|the|a|<number>) <measure>} {PP of {NP <item>}}
  {NP <name>'s <item>}
  {NP the (remote|charger|cable|key|lid|cover|batteries|manual|case|<item>)} {PP (for|of) {NP (the|my) (<device>|<item>)}}
extreme_np: "{NP the (6* <extreme> <anything>|3* <number> <extreme> <items>|<extreme> <number> <items>)}"
thing: |
  12* <thing_np>
  6* <thing_np> <narrowing>
  2* <extreme_np> [<on_spot>|<on_spot>|<narrowing>]
  2* {NP the <anything>} (2* <narrowing>|<superlative> [<on_spot>]|<on_spot> <superlative>)
  {NP (something|anything|everything)} (<narrowing>|{REL to (drink|eat|read|write with)}|{REL <quality>})
sourced: |
  8* <thing>
  4* <thing_np> <from_spot>
  2* <extreme_np> <from_spot>
  {NP the <anything>} (<from_spot> <superlative>|<superlative> <from_spot>|<by_thing> <from_spot>|<side> <from_spot>)
  {NP (what|whatever)} ({PP (is|lies) <beside> {NP the <item>}}|{REL is [the] <extreme>}) [<on_spot>|<from_spot>]
it: "{NP (10* it|3* them|that|this|one|some|those|that one|that <anything>)}"

trait: |
  5* {REL [who is|that is] <pose>}
  2* {PP ([who is] wearing|in|with|dressed in) {NP ((a|the) <color> <garment>|[<color>] <garments>)}} [[and {NP [<color>] <garments>}]]
  {REL with (their|a|his|her) ((left|right) (arm|hand) (raised|up)|raised (left|right) (arm|hand))}
stands: "6* {PP (8* in|2* at|inside) <room_np>}|4* {PP (5* at|by|near|in|next to|on|behind|in front of) <furniture_np>}|{PP <who> (in <room_np>|at <furniture_np>)}"
human_np: "{NP (9* (5* the|3* a|that|this|) [[(waving|sitting|standing|lying|tall|young|old|sleeping|blond|first)]] <human>|someone|somebody|my <relative>)}"
person: |
  5* {NP <name>}
  5* {NP <name>} <stands>
  2* <human_np>
  5* <human_np> <stands>
  4* <human_np> <trait> [<stands>]
  2* <human_np> <stands> <trait>
him: "{NP (2* him|2* her|3* them|that person|<name>)}"
someone: 2* <person>|<him>
me: "{NP (12* me|us)}"
crowd: "{NP <humans>}|{NP [(sitting|standing|waving|male|female)] <humans>}"

# Roles.
O: "{OBJ <thing>}"
OS: "{OBJ <sourced>}"
OI: "3* {OBJ <sourced>}|{OBJ <it>}"
IT: "{OBJ <it>}"
OP: "{OBJ <person>}"
OH: "{OBJ <him>}"
OD: "{OBJ {NP <the> [[<quality>]] <device>} [[<narrowing>|<in_room>]]}"
OO: "{OBJ {NP <the> [[<quality>]] <openable>} [[<narrowing>|<in_room>|<side>]]}"
OL: "{OBJ <place>}"
ME: "{DST <me>}"
TO: "(12* to|2* into|towards|toward|over to|back to|up to) {DST <place>}"
TO_PERSON: "to {DST <person>}"
TO_ANY: 4* <TO>|3* <TO_PERSON>|2* to <ME>|to {DST <him>}
AREA: "{DST (7* {PP (8* on|7* in|inside|at|on top of) <furniture_np>} [[<in_room>|<by_thing>]]|2* {PP in <room_np>}|3* <by_thing> [[<on_spot>]]|{PP (in|at|on) {NP the (area|space|spot)}} <by_thing> [[and <by_thing>]])}"
NEAR: "{DST {PP (<beside>|near|close to|next to|in|inside) (<furniture_np>|<room_np>)} [[<in_room>]]}"
HERE: "[over|back] {DST {NP here}}"
AT: "{LOC <whereabouts>}"
UPON: "{LOC (4* <on_spot>|<in_room>|<from_spot>)}"
IN: "{LOC <stands>}"
FROM: "{LOC <from_spot>}"
