# Commands in bare symbols for each task, model-written and model-labelled.
go: [kitchen, bedroom, sofa, table, office, go kitchen, move sink, move table, go living room, walk hallway,
  drive fridge, kitchen go, shelf move, bedroom go, desk move, room move, move bedroom desk, kitchen table go,
  go office shelf, come, return, come me, move me, me move, return me, me come, come here, back, come kitchen,
  kitchen sink, move, kitchen fridge, bathroom, door, go door, exit go, go, come back, move room, here, lounge]
fetch: [cup, apple, water, banana, book, milk, cup me, coke me, me juice, me flower, phone me, cup here, towel,
  cup fetch, apple bring, milk get, fetch cup, bring water, get banana, bring book, fetch keys, juice give,
  kitchen cup me, table apple me, fridge milk me, kitchen cup, shelf book, sink cup bring, bottle fridge me,
  move kitchen grasp cup move me, kitchen grasp cup move me, move table grasp flower return, grasp cup return,
  fridge coke grasp return, move see bottle return, go shelf get book come back, apple grasp me, cup grasp return,
  give me water, bring me apple, cup give me, me bring milk, bring cup me, fetch, bring, kitchen juice fetch,
  milk fridge bring me, grasp banana me, bedroom phone bring me, fetch kitchen cup, get apple table return]
carry: [put cup, apple put, drop book,
  cup sink, apple table, book shelf, bottle bin, milk fridge, flower room, banana kitchen, plate dishwasher,
  move cup sink, cup move table, cup sink move, carry book office, bottle bin put, put apple table, cup put shelf,
  table cup sink, fridge milk table, kitchen apple bedroom, cup table sink, shelf book move desk, desk pen put drawer,
  move table grasp cup move sink release, grasp apple move shelf release, table grasp flower shelf release,
  grasp bottle bin release, cup grasp sink release, kitchen grasp cup room put, take book bedroom, bring cup kitchen,
  apple grasp move table, throw can bin, juice fridge put, sink cup put, move fridge grasp milk move table release]
show: [see kitchen, show room, show cup, see table, look shelf, kitchen see, cup see, flower show, room show me,
  show me kitchen, me show apple, move kitchen see, move room see, go bedroom look, kitchen move see, see,
  move table see cup, table cup see, fridge see milk, see apple table, sink look, show me cup, door watch, lamp see,
  show tv, move shelf see flower, bedroom show, book show me, look, show, kitchen cup show, see light]
switch: [light, lamp, tv, light switch, press light, press tv switch, lamp on, light off, tv on, fan off, radio on,
  light press, lamp switch, tv switch press, on lamp, off tv, switch fan, push button, turn on light, lamp turn off,
  bedroom light, kitchen light on, room light off, move room press light, go bedroom lamp off, office lamp press,
  light kitchen off, move light press, lamp bedroom on, press light room, move tv press return, press, heater on]
receive: [grasp shelf release, grasp table release, grasp move sink release, take bin drop, grasp move table,
  grasp sink, me grasp cup table release, me grasp shelf release, me cup sink, me bottle bin, me apple fridge put,
  grasp me move table release, come grasp cup move sink release, move me grasp move shelf release, me grasp,
  return grasp bottle bin release, take me cup kitchen, cup me grasp table put, receive book shelf, hold,
  come take kitchen put, me grasp move bin, take me table, release table, put sink, me take plate sink, grasp me]
