# The open vocabulary of the treebank. The notation is explained in notation.py.

item: >-
  5* cup|3* mug|3* book|3* bottle|2* glass|2* box|2* phone|2* keys|2* apple|2* towel|2* remote|plate|bowl|fork|knife|spoon
  |tea spoon|banana|orange|pear|peach|lemon|melon|grapes|strawberry|tomato|carrot|potato|onion|bread|cheese|butter|egg
  |pasta|rice|noodles|cereal|soup|sandwich|pizza|yogurt|jam|honey|sugar|salt|pepper|ketchup|mustard|tuna|cake|biscuits
  |cookies|crackers|chips|crisps|chocolate|candy|gum|nuts|popcorn|pretzels|pickles|olives|sausage|milk|water|juice|coke
  |soda|beer|wine|coffee|tea|lemonade|iced tea|orange juice|energy drink|sprite|pepsi|oreos|nutella|corn flakes|drink
  |snack|fruit|food|dish|toy|tool|cutlery|tableware|container|cleaning stuff|sponge|soap|shampoo|toothpaste|toothbrush
  |detergent|cloth|rag|duster|broom|mop|brush|comb|razor|tissues|toilet paper|paper towels|napkin|tray|pan|pot|lid|kettle
  |jug|jar|can|tin|vase|basket|bag|backpack|handbag|suitcase|wallet|purse|glasses|sunglasses|watch|ring|necklace|umbrella
  |coat|jacket|shirt|sweater|trousers|jeans|socks|shoes|slippers|hat|scarf|gloves|clothes|laundry|pillow|cushion|blanket
  |sheets|magazine|newspaper|paper|letter|envelope|parcel|package|mail|card|photo|notebook|folder|documents|pen|pencil
  |marker|scissors|stapler|tape|glue|ruler|hammer|screwdriver|wrench|drill|batteries|cable|charger|laptop|tablet|mouse
  |keyboard|headphones|camera|cell phone|mobile|remote control|controller|flashlight|lighter|matches|candle|flowers|plant
  |medicine|pills|bandage|thermometer|ball|doll|teddy bear|cube|dice|guitar|cane|trash|garbage|rubbish|coffee cup|wine glass
  |water bottle|milk carton|soda can|tea box|cereal box|soup bowl|dinner plate|bath towel|shopping bag|car keys|lunch box
  |frying pan|cutting board|first aid kit|table cloth|light bulb|alarm clock|hair dryer|dog food|note|message|present|report
  |bottles|cups|books|plates|dishes|apples|boxes|towels|pack|dvd|tv guide|diary|map|coins|ticket|iron|switch|block|pointer
  |6* <coined>
items: >-
  6* objects|5* things|5* items|articles|cups|mugs|books|bottles|glasses|plates|bowls|apples|bananas|drinks|snacks|fruits|dishes
  |toys|boxes|cans|spoons|forks|towels|chairs|cleaning supplies|containers|pens|pillows|beers|sodas|products|2* <item>
anything: 6* object|4* item|4* thing|2* objects|2* items|2* things|one|article|stuff|drink|snack|fruit|food|dish|toy|2* <item>
measure: bottle|glass|cup|can|box|pack|bag|piece|slice|bowl|jar|carton|pair|bunch|roll|couple|bit|packet
furniture: >-
  8* table|4* desk|4* shelf|3* counter|3* sofa|3* couch|3* bed|3* chair|3* sink|3* fridge|3* cabinet|2* cupboard|2* drawer
  |armchair|stool|bench|bookshelf|bookcase|sideboard|dresser|nightstand|night stand|wardrobe|closet|coffee table|side table
  |dining table|kitchen table|end table|bedside table|center table|kitchen counter|tv stand|tv table|kitchen cabinet
  |bathroom cabinet|filing cabinet|shoe rack|coat rack|towel rail|dish rack|coat hanger|high chair|office chair|lounge chair
  |storage shelf|top drawer|sock drawer|bar|island|trolley|cart|bin|trash can|trash bin|basket|box|tray|refrigerator|freezer
  |oven|stove|microwave|dishwasher|washing machine|dryer|toilet|shower|bathtub|bath tub|fireplace|mantel|window|windowsill
  |door|front door|wall|floor|rug|carpet|piano|tv|television|lamp|mirror|radiator|plant|whiteboard|printer|workbench|crib
  |stairs|painting|computer|radio|pantry|locker|charging station|reception desk|3* <coined>
room: >-
  7* kitchen|5* living room|5* bedroom|4* bathroom|3* office|3* dining room|2* hallway|2* corridor|hall|lounge|study|studio
  |garage|garden|balcony|basement|attic|pantry|laundry room|lab|laboratory|lobby|entrance|exit|reception|workshop|library
  |guest room|master bedroom|kids room|meeting room|conference room|storage room|waiting area|break room|restroom|porch|patio
  |foyer|cafeteria|classroom|corner|room|next room|reading corner|room <number>|lab <number>|ward|house|elevator|2* <coined>
device: >-
  5* light|5* lights|4* lamp|4* tv|2* television|2* radio|fan|heater|heating|oven|stove|microwave|kettle|dishwasher|computer|pc
  |laptop|printer|monitor|washing machine|coffee machine|air conditioner|stereo|speaker|projector|shower|tap|faucet|boiler
  |toaster|blender|router|desk lamp|ceiling light|kitchen light|light switch|switch|console|dryer|water|gas|alarm|<coined>
openable: >-
  6* door|3* window|2* drawer|2* fridge|2* cabinet|cupboard|closet|wardrobe|curtains|blinds|shutters|oven|microwave|dishwasher
  |box|bottle|jar|can|lid|gate|front door|garage door|washing machine|bag|suitcase|trash can|laptop|book|<furniture>|<coined>
human: >-
  10* person|3* man|3* woman|2* boy|2* girl|2* guy|2* lady|guest|child|kid|visitor|customer|gentleman|male|female|male person
  |female person|individual|patient|nurse|student|operator|host|waiter|human|postman|doctor
humans: 8* people|3* persons|men|women|boys|girls|guests|kids|children|males|females|adults|visitors|individuals|guys|ladies
relative: mother|father|mom|dad|sister|brother|wife|husband|son|daughter|friend|colleague|grandma|boss|guest|neighbour|uncle
name: >-
  anna|tom|john|mary|james|linda|robert|david|emma|olivia|noah|liam|sophia|lucas|mia|ethan|paul|laura|peter|susan|kevin|julia
  |sam|chris|pat|casey|riley|charlie|drew|quinn|avery|skyler|blake|dana|kim|lee|max|ben|jack|kate|lisa|nina|omar|priya|wei|yuki
  |carlos|maria|ahmed|fatima|ivan|olga|marco|giulia|hans|bill|rose|frank|grace|mark|will|alex|michael|daniel|jane|simone|angel
  |mister smith|doctor chen|mrs brown|grandpa|mom|4* <coined>
color: 2* red|2* blue|2* green|yellow|2* white|2* black|brown|grey|gray|orange|pink|purple|silver|beige|dark|dark blue|light green
quality: >-
  6* <color>|2* big|2* small|large|little|tall|short|long|round|square|empty|full|clean|dirty|new|old|wooden|plastic|metal|glass
  |cold|hot|fresh|heavy|thin|soft|striped|broken|other|left|right|nearest|closest|first|second|third|last|middle|main|favourite
  |spare|open|closed|double|nice|same|folded|upper|lower
extreme: >-
  3* biggest|3* largest|3* smallest|3* heaviest|3* lightest|2* thinnest|tallest|shortest|widest|tiniest|thickest|longest|slimmest
  |narrowest|leftmost|rightmost|left most|right most|nearest|farthest|highest|lowest|most heavy|least big|most massive|bulkiest
  |least bulky|most lightweight|larger|smaller|heavier|second largest|far left|far right
garment: shirt|t shirt|sweater|jacket|coat|blouse|hoodie|dress|hat|cap|scarf|suit|uniform|vest
garments: shirts|t shirts|sweaters|jackets|coats|blouses|jeans|shoes|trousers|glasses|shorts|hair
pose: >-
  3* sitting|3* standing|2* waving|2* lying down|lying|laying down|sitting down|standing up|sleeping|seated|pointing left
  |pointing right|pointing to the left|pointing to the right|waving at you|reading|walking|smiling
  |(raising|lifting|holding up) (their|his|her|the|a) (left|right) (arm|hand)
number: 3* two|4* three|four|five|six|ten|2|3|4|12
distance: >-
  (one|two|three|four|five|ten|1|2|3|0.5|1.5|20|50|half a|a) (meter|meters|metres|feet|steps|step|centimeters|cm|inches)
angle: (10|15|20|30|45|60|90|120|180|360|ninety|forty five|thirty|sixty|a hundred and eighty) degrees

beside: >-
  4* near|4* next to|2* by|2* beside|2* close to|3* behind|3* in front of|2* under|underneath|below|beneath|2* above|over|on top of
  |2* to the left of|2* to the right of|2* on the left of|2* on the right of|left of|right of|at the left of|at the right of
  |on the (left|right) [hand] side of|opposite|across from|far from|closest to|nearest to|farthest from|adjacent to|against
  |in the (middle|center|corner) of|at the (end|back|side|edge|foot|top|bottom) of|right next to|just behind|directly above
upon: 8* on|5* in|2* at|inside|on top of|within|inside of|upon|atop
out: 10* from|off|off of|2* out of|from inside|from on top of|from under|from behind

chore: >-
  (clean|wash|wipe|dust|scrub|fix|repair|paint|fold|iron|water|cook|heat up|cut|slice|peel|break|smash|burn|kick|sell|buy|eat
  |drink|charge|polish|sweep|mop|vacuum|tidy|sort|read|sign|weigh|fill|empty|pour|shake|stir|hang|unplug|plug in|lock|dry|draw
  |destroy|hit|order|wrap|rinse|attach|connect|disconnect|use|wear|build|taste)
abstract: >-
  balance|account|bank account|credit card|credit score|credit limit|interest rate|pin|password|bill|paycheck|taxes|insurance
  |reservation|flight|flight status|booking|hotel|visa|passport rules|calendar|schedule|meeting|appointment|reminder|timer|alarm
  |shopping list|to do list|playlist|song|music|volume|weather|forecast|traffic|news|recipe|calories|exchange rate|time zone
  |order|delivery|refund|rewards|points|vacation days|location|directions|mileage|tire pressure|oil change|settings|language
  |voice|accent|user name|email|inbox|contacts|score|budget|spending|transactions|loan|mortgage|subscription|application|mood
  |life|job|homework|idea|opinion|answer|meaning|definition|spelling|price|discount|review|suggestion|plan|advice|help|luck
venue: >-
  paris|london|tokyo|new york|texas|canada|italy|mexico|china|spain|chicago|boston|the airport|the bank|the mall|the beach|work
  |school|the gym|the dentist|downtown|a restaurant|the nearest gas station|the moon|college|europe|walmart|the cinema|church
when: >-
  tomorrow|tonight|later|next week|on (monday|friday|sunday)|at <number> (pm|am|o clock)|in <number> (minutes|hours|days)
  |this (evening|weekend)|every (morning|day|hour)|after (dinner|lunch)|on (march|june) <number>
past: yesterday|last night|this morning|earlier|last week|already|an hour ago|before|twice
feeling: >-
  thirsty|hungry|tired|cold|hot|bored|sick|late|busy|sleepy|starving|freezing|in a hurry|sad|happy|lost|fine|sorry|confused|done
verdict: great|nice|awful|funny|ridiculous|amazing|boring|wrong|hard|easy|important|good|bad|strange|delicious|expensive|useless
