list: {more: "{head}, {last}", last: "{head} or {last}", needed: a card that the escape needs}
hide: Every room is as good as another, so pick one that {negotiator} cannot guess.
box: The two keys are alike, so pick one that {criminal} cannot guess.
hopeless: No escape is possible any more, so only a failed raid can win this game.
offer:
  forced: The last card has to be offered alone.
  safe: "{criminal} can no longer escape, so any offer will do."
  harmless: "{criminal} gets no closer to an escape by opening {cards}."
  must: "Every card must be offered some time, and holding on to {cards} would make it no safer."
take:
  stops_escape: The loot is complete, and taking back {card} stops the escape.
  needed: Taking back {card} costs nothing, and {criminal} has to win it all over again.
  second_copy: The loot holds {other} twice, so taking one back changes nothing, while {criminal} cannot escape without {card}.
  spare: "{criminal} has no use for {other}, but cannot escape without {card}."
  not_money: The money has a second copy, so {card} is harder for {criminal} to win again.
  padding: Taking back {card} gives the next hand one more card to hide the others among.
  nothing: Taking a card back would gain nothing here, and would only change what {criminal} can work out.
  offer: "{criminal} already holds {cards}, so the infiltration has something worth taking back."
light:
  row: row {line}
  column: column {line}
  known: The room is already known, so any line will do.
  even: Lighting {line} leaves at most {left} of the {rooms} possible rooms, whatever the answer.
  uneven: That line can leave {worse} of the {rooms} possible rooms, while {line} leaves at most {left}.
search:
  ruled_out: The searchlight has already shown that the hostage is not in {room}.
  camera:
    one: The hostage can only be in {room}.
    other: The hostage is as likely to be in {room} as in any other of the {count} possible rooms.
  now: "A good player mostly opens {slot} here, so {card} there will probably get to search the hotel."
raid:
  certain: The hostage can only be in {room}, so a raid there wins for certain.
  needless: "{criminal} can no longer escape, so talking on wins without the risk of a raid."
  now: With {rooms} rooms possible a raid wins {odds}% of the time, and talking on only about {talking}%.
  blind: With {rooms} rooms possible a raid wins only {odds}% of the time, and talking on about {talking}%.
open:
  certain: Counting the cards shows that this can only be {card}, which completes the escape.
  last_offer: This is the last offer of the game, so leaving it shut gives up the only chance to escape.
  free: No card that could do harm can be in this offer, and it may hold {cards}.
  winning: This offer may hold {cards}, which could complete the escape, and that is worth the risk of a trap.
  last_turn: In the last turn a card left shut never comes back, and this offer may hold {cards}.
  no_camera: The camera cannot be in this offer, so there is little to fear, and it may hold {cards}.
  for_lies: Nothing in this offer can do harm, and any card that turns up in the wrong slot brings an outburst closer.
  one_slot: Opening only {slot} keeps a chance of {cards}, with less risk of {threats}.
  nothing_to_gain: Nothing that the escape needs can be in this offer, but it may hold {threats}.
  calming: This offer may hold the food, which would lower the distrust and put off an outburst.
  cheap: "There is little loot to lose and the camera would probably miss, while this offer may hold {cards}."
  worth_it: "This offer may hold {cards}, and an escape cannot be built without risking a trap."
  camera:
    one: The camera may be in this offer, and with the room known it would end the game.
    other: The camera may be in this offer, and with only {count} rooms left each card opened may end the game.
  infiltration: "The infiltration may be in this offer, and each card opened is another chance to lose {cards}."
  safe: "Nothing in this offer can do harm, and changing which slot you open keeps {negotiator} guessing."
  shut: "This offer may hold {threats}, and a trap that stays shut does nothing."
  for_distrust: "Nothing that the escape needs is here, but a card caught in the wrong slot brings an outburst closer."
outburst:
  remove: The hand may still hold {card}, and an outburst now can remove it for good.
  reveal: An outburst now shows the rest of the hand, which tells what can be in this offer before it is opened.
  look: An outburst now shows which cards are still to come, and lets the distrust build up again.
  before_food: The food is about to lower the distrust, so this is the last moment for an outburst.
  empty: The hand is empty, so an outburst would throw the distrust away for nothing.
  after_offer: Waiting keeps the outburst, and once the offer is down, the hand that it shows also tells what may be in the offer.
  no_camera: The camera cannot be in the hand now, so the outburst is better kept for the next turn’s full hand.
  keep: The outburst can be made only once before the distrust builds up again, and it will do more later.
  small_hand: "Only a few cards are left in the hand, so the outburst has more to choose from at the start of the next turn."
remove:
  fatal: There is no escape without {card}, and a removed card never comes back.
  needed: The escape may need {card}, and a removed card never comes back.
  camera: Without the camera, opening a card is far less likely to end the game.
  light: Without the searchlight, {negotiator} has a much harder time narrowing down the rooms.
  infiltration: Without the infiltration, the loot is far safer.
  padding: Removing {card} leaves {negotiator} one card fewer to hide the ones that matter among.
  nothing: Removing any of these cards would only make the rest of the hand easier for {negotiator} to play.
  loot_first: "With {cards} in the loot, the infiltration can undo more than the camera is likely to find."
  spare: "The escape can do without this copy of {card}, and {negotiator} is left one card fewer to hide the rest among."
escort:
  winning: Pair {card} with the infiltration. It is all that {criminal} lacks, but opening both then fails, because a loot card goes straight back.
  needed: Pair {card} with the infiltration. If {criminal} opens both, a loot card goes straight back.
distrust:
  fills: A card caught in the wrong slot now can fill the distrust, and let {criminal} see the hand and remove a card. The better offer risks that far less.
shed:
  stranded: Offer {card} now. Kept for last it has to go alone, and {criminal} can simply take it.
  early: Every card must be offered some time, and {card} only gets harder to hide as the hand shrinks.
keep_threat:
  spent: Keep {card} in hand. Once it has been seen {criminal} can open more freely, and you still have to offer {cards}.
hold_back:
  winning: "{criminal} lacks only {card}, so offering it with no infiltration beside it can lose the game on the spot."
  two: Keep {cards} apart. {criminal} needs them, and would win both by opening one offer.
slots:
  hide: "{criminal} needs {card}, so hide it in {slot}, which a good player opens about {often}% of the time here, and the other slot {other}%."
  show: A trap works only if opened, so put {card} in {slot}, which a good player opens about {often}% of the time here, and the other slot {other}%.
no_idea: No simple rule decides this one. The better move comes out ahead only when all that may follow is weighed.
