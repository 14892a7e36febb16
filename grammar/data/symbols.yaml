# The words of each semantic symbol. Other nouns are classed by the world or by the lexicon.
words:
  move: [move, go, walk, drive, head, navigate, carry, deliver]
  grasp: [grasp, grab, take, get, pick, hold, catch, collect, receive]
  see: [see, show, look, watch, view, point]
  return: [return, come, back]
  release: [release, put, place, drop, set, leave, throw]
  press: [press, push, switch, turn, toggle, "on", "off"]
  pressable: [lamp, light, light switch, tv switch, tv, television, radio, fan, heater, button]
  user: [me, user, us, here]
# Each is a grasp and a return in one.
fetching: [fetch, bring, give, hand, pass]
# They stand for what is pointed at.
deictic: [that, this, there, it, those, these]
# They carry no symbol.
silent: [the, a, an, my, please, robot, to, from, in, up, down, at, now, um, uh, thanks]
