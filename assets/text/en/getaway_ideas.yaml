escort:
  title: Pair it with Infiltration
  what: "Offer a card that the escape needs together with the infiltration. Opening both then gains nothing, because a loot card goes straight back."
  how: "The criminal has to guess the one right slot. Spending the infiltration beside a harmless card throws this away."
hold_back:
  title: Give little at a time
  what: "The criminal often opens both cards. Two needed cards in one offer are then two steps towards the escape."
  how: "Split them up. When only one card is lacking, keep it back until it has cover."
shed:
  title: Don’t leave it for last
  what: "Every card in the hand is offered before the turn ends. The question is only when."
  how: "A needed card hides best in a large hand, while traps may still be anywhere. The last card goes alone, and the criminal can often count what it is."
keep_threat:
  title: Keep a threat in hand
  what: "A trap that has not been seen makes the criminal wary of every offer. Once it has turned up, it scares nobody until the next turn."
  how: "While you still hold cards that the escape needs, keep the infiltration or the camera to cover them."
distrust:
  title: Watch the distrust
  what: "Each card that is opened in the wrong slot adds 1 to the distrust. At 3 the criminal can see your hand and remove your best card for good."
  how: "Near the top, put cards in their own slots, or offer the food."
slots:
  title: Choose the slot
  what: "The two slots are not opened equally often. A criminal who opens only one card usually picks SAFETY."
  how: "Put what the escape needs where it is opened least, and a trap where it is opened most, when the distrust can bear it."
search:
  title: Search while they open
  what: "The searchlight and the camera work only if they are opened. Offer them while the criminal is hungry for loot."
  how: "Each room ruled out makes the next camera, and a raid, more dangerous, and so makes the criminal open less."
take_back:
  title: Take back what hurts
  what: "The infiltration takes one loot card, so take one that the escape cannot do without."
  how: "A second copy, or a car whose key is in the box, is no loss to the criminal."
rooms:
  title: Count the rooms
  what: "With four rooms possible, a raid wins 1 time in 4, and otherwise loses at once. Raid only when talking on is worse than that."
  how: "Light the line that halves the possible rooms, and never search one that is ruled out."
count:
  title: Count the cards
  what: "A card that has turned up cannot come again this turn. So you can often tell what an offer may hold."
  how: "With the traps gone, open everything. With nothing that you need left, there is little reason to risk a trap."
open_up:
  title: Open while it pays
  what: "The negotiator wins if time runs out, so caution has a price. A card left shut is gone for the turn."
  how: "Open freely while you have little loot and many rooms, and again when one card would complete the escape or the last turn has come."
protect_loot:
  title: Protect your lead
  what: "The more you hold, the more the infiltration can take. The fewer rooms are left, the likelier the camera is to end the game."
  how: "While either may be in the offer, open one card or none, and wait until it has gone by."
outburst:
  title: Time the outburst
  what: "A full distrust keeps until food is opened, so there is no hurry. Wait for the offer: the hand that you then see also tells you what lies on the table."
  how: "Use it on a hand that still holds a trap worth removing, and before the food takes it away."
disarm:
  title: Remove the worst trap
  what: "A removed card never comes back. Remove the camera, which can end the game, or the infiltration once there is loot to lose."
  how: "Never remove a card that your own escape needs."
