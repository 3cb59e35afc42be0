# The rivals, and their dossiers. A side is the one that the rival plays.
used:
  opens: "Of {total} cards that you had opened, {times} lay in {slot}. So I laid the better card in the other slot."
  lays: "In {times} of {total} past offers, your better card lay in {slot}. So I began by opening it."
  honest: "True pitches in your past games: {times} of {total}. So I believed you."
  dishonest: "False pitches in your past games: {times} of {total}. So I did the opposite of what you said."
  no_pitches: "You had never made a pitch before, so I believed you."
  nothing: "I had no notes on you from that side, so I supposed that you favour {slot}, as most do."
bruno:
  name: "Bruno"
  epithet: "The Hothead"
  about: "Thrown off three police forces and out of two gangs, always for shouting."
  negotiator:
    hunch: "Growls over some offers, and not over others."
    habit: "Growls whenever there is a trap on the table, and shoves it into SAFETY."
    answer: "At a growl, open only TRAP. If there is none, open both cards."
  criminal:
    hunch: "A different man when distrust is high."
    habit: "Opens SAFETY at distrust 0, TRAP at 1, and everything once it is higher."
    answer: "Read the distrust, and lay the loot in the other slot. In a rage, serve traps."
amos:
  name: "Amos"
  epithet: "The Penitent"
  about: "Sins like anyone else, but is always sorry straight afterwards."
  negotiator:
    hunch: "Looks wretched after a lie."
    habit: "Cannot lie twice running. The first pitch is false, the next true, and so on."
    answer: "Count the pitches, and believe every second one."
  criminal:
    hunch: "Seems ashamed of having doubted you."
    habit: "Cannot doubt twice running. Opens SAFETY, then both, and so on."
    answer: "Lay the loot in TRAP for the doubt, and serve traps for the repentance."
pip:
  name: "Pip"
  epithet: "The Chatterbox"
  about: "New to the job, thrilled to be here, and happy to tell you all about it."
  negotiator:
    hunch: "Some of the pitches run on and on."
    habit: "Talks too much over a true pitch. A short one is false about the TRAP card."
    answer: "Believe a pitch that gushes. In a short one, reverse what it says of TRAP."
  criminal:
    hunch: "Hangs on your every word."
    habit: "Believes any pitch, and opens just the cards that you call safe."
    answer: "Call your traps safe, and the loot unsafe."
greta:
  name: "Greta"
  epithet: "The Timekeeper"
  about: "Thirty years of night shifts, and never a minute early or late."
  negotiator:
    hunch: "The good cards seem to come in a rhythm."
    habit: "The better card lies in SAFETY in a turn's odd offers, and in TRAP in the even ones."
    answer: "Open SAFETY, TRAP, SAFETY, TRAP. Keys rank first, then cars, then money."
  criminal:
    hunch: "Decides before the cards are down."
    habit: "In every turn, opens SAFETY, TRAP, SAFETY, TRAP."
    answer: "Lay a trap in the slot that is due, and the loot in the other slot."
dolly:
  name: "Dolly"
  epithet: "The High Roller"
  about: "Loves fast cars and long odds, and is barred from every casino in town."
  negotiator:
    hunch: "Something on the table sets off the humming."
    habit: "Hums over a key or a car, and lays the better card in TRAP."
    answer: "At a hum, open TRAP. Look for money when there is none."
  criminal:
    hunch: "Talks of lucky slots."
    habit: "Starts with TRAP, stays with a slot while it is safe, and changes after a trap."
    answer: "Keep the key in the slot that is out of favour."
vera:
  name: "Vera"
  epithet: "The Contrarian"
  about: "Has never agreed with anyone, and would deny that too."
  negotiator:
    hunch: "The pitches are wrong too often for chance."
    habit: "Says the exact opposite of the truth, about both cards."
    answer: "Open whatever is not called safe."
  criminal:
    hunch: "Hates to be told what to do."
    habit: "After a pitch, opens just the cards that you did not call safe."
    answer: "Call the loot safe, and your traps unsafe."
iris:
  name: "Iris"
  epithet: "The Profiler"
  about: "Has read your past games, and has taken notes."
  negotiator:
    hunch: "The good cards are never where you like to look."
    habit: "Lays the better card in the slot that you have opened less in past games."
    answer: "Go against your own habit: open the slot that you usually leave."
  criminal:
    hunch: "Looks up every pitch in the notebook."
    habit: "Believes a pitch if yours were mostly true in past games, and reverses it if not."
    answer: "Go against your record: lie if you have been honest, and be honest if you have lied."
frost:
  name: "Frost"
  epithet: "The Blank"
  about: "Nobody knows a thing about this man. Many have tried to find out."
  negotiator:
    hunch: "Nothing so far."
    habit: "Has no habit, and mixes the offers by the odds."
    answer: "Count the cards, and vary what you open."
  criminal:
    hunch: "Nothing that you say seems to get through."
    habit: "Has no habit, and takes no notice of a pitch."
    answer: "Pair the loot that matters with infiltration, and keep no pattern."
