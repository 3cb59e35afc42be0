list: {more: "{head}, {last}", last: "{head} or {last}", needed: a card that the escape needs}
figures:
  hint: Against good play, this wins about {better}% of games from here.
  compared: Against good play, the better move wins about {better}% of games from here, and this one {worse}%.
hide: Every room is as good as another, so pick one that {negotiator} cannot guess.
box: The two keys are alike, so pick one that {criminal} cannot guess.
hopeless: No escape is possible any more, so only a failed raid can win this game.
offer:
  forced: The last card has to be offered alone.
  safe: "{criminal} can no longer escape, so any offer will do."
  harmless: "{criminal} gets no closer to an escape by opening {cards}."
  escape: "{criminal} lacks only {cards}, and escapes at once from this offer about {risk}% of the time, against {least}% from the better one."
  stranded: This keeps {card} for last, when it has to be offered alone and {criminal} can simply take it.
  distrust: Cards in the wrong slot here are likely to fill the distrust, and let {criminal} see the hand and remove a card.
  wrong_slot: "{criminal} needs {card}, and a good player opens {slot} about {often}% of the time here, but the other slot only {elsewhere}%."
  hold_back: "{criminal} needs {card}, and a good player opens {slot} about {often}% of the time here, so it is better held back."
  slip_past: "Every card must be offered some time, and this is the moment for {card}: a good player opens {slot} only about {often}% of the time here."
  put_off: Every card must be offered some time, and {card} only gets harder to hide as the hand shrinks.
  guarded: With the infiltration beside {card}, a loot card can be taken straight back if {criminal} opens both.
  search: "This is the moment for {card}: it works only if opened, and a good player opens {slot} about {often}% of the time here."
  take_back: A good player opens {slot} about {often}% of the time here, so {card} there has a fair chance to take back some loot.
  feed: A good player opens {slot} about {often}% of the time here, so {card} there can put off an outburst.
  unopened: To work, {card} has to be opened, and a good player opens {slot} only about {often}% of the time here, but the other slot {elsewhere}%.
  wasted: A good player opens {slot} only about {often}% of the time here, so {card} is likely to be wasted there.
  nothing_to_take: There is no loot to take back yet, so the infiltration is better kept for later.
  keep_threat: Once {card} has been seen, {criminal} can open more freely, and the hand still holds {cards}.
  out_of_reach: An outburst is likely now, and it cannot remove {card} once that has left the hand.
  exposed: An outburst is likely now, and the hand that it shows would let {criminal} work out that {card} may be on the table.
take:
  stops_escape: The loot is complete, and taking back {card} stops the escape.
  needed: Taking back {card} costs nothing, and {criminal} has to win it all over again.
  second_copy: The loot holds {other} twice, so taking one back changes nothing, while {criminal} cannot escape without {card}.
  spare: "{criminal} has no use for {other}, but cannot escape without {card}."
  not_money: The money has a second copy, so {card} is harder for {criminal} to win again.
  padding: Taking back {card} gives the next hand one more card to hide the others among.
  nothing: Taking a card back would gain nothing here, and would only change what {criminal} can work out.
light:
  row: row {line}
  column: column {line}
  known: The room is already known, so any line will do.
  even: Lighting {line} leaves at most {left} of the {rooms} possible rooms, whatever the answer.
  uneven: That line can leave {worse} of the {rooms} possible rooms, while {line} leaves at most {left}.
  wasted: The answer for that line is already known, while {line} leaves at most {left} of the {rooms} possible rooms.
search:
  ruled_out: The searchlight has already shown that the hostage is not in {room}.
  camera:
    one: The hostage can only be in {room}.
    other: The hostage is as likely to be in {room} as in any other of the {count} possible rooms.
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
  worth_it:
    one: The camera would end the game, but this offer may hold {cards}, and there are few chances left.
    other: This offer may hold {cards}, which is worth the risk while the camera finds the hostage only 1 time in {count}.
  for_lies: Nothing in this offer can do harm, and any card that turns up in the wrong slot brings an outburst closer.
  one_slot: Opening only {slot} keeps a chance of {cards}, with less risk of {threats}.
  other_slot: "Against a good negotiator, {slot} is the better slot to open here: it wins about {better}% of games, and the other {worse}%."
  nothing_to_gain: Nothing that the escape needs can be in this offer, but it may hold {threats}.
  calming: This offer may hold the food, which would lower the distrust and put off an outburst.
  in_slot: in the {slot} slot
  in_offer: in this offer
  camera:
    one: The camera may be {where}, and with the room known it would end the game.
    other: The camera may be {where}, and it would find the hostage 1 time in {count}, which is too great a risk here.
  infiltration: The infiltration may be {where}, which puts {cards} in the loot at too great a risk.
  light: The searchlight may be {where}, and with fewer than {rooms} rooms left, the camera and a raid grow dangerous.
outburst:
  remove: The hand may still hold {card}, and an outburst now can remove it for good.
  reveal: An outburst now shows the rest of the hand, which tells what can be in this offer before it is opened.
  look: An outburst now shows which cards are still to come, and lets the distrust build up again.
  before_food: The food is about to lower the distrust, so this is the last moment for an outburst.
  empty: The hand is empty, so an outburst would throw the distrust away for nothing.
  after_offer: Waiting keeps the outburst, and once the offer is down, the hand that it shows also tells what may be in the offer.
  no_camera: The camera cannot be in the hand now, so the outburst is better kept for the next turn’s full hand.
  keep: The outburst can be made only once before the distrust builds up again, and it will do more later.
remove:
  fatal: There is no escape without {card}, and a removed card never comes back.
  needed: The escape may need {card}, and a removed card never comes back.
  camera: Without the camera, opening a card is far less likely to end the game.
  light: Without the searchlight, {negotiator} has a much harder time narrowing down the rooms.
  infiltration: Without the infiltration, the loot is far safer.
  padding: Removing {card} leaves {negotiator} one card fewer to hide the ones that matter among.
  nothing: Removing any of these cards would only make the rest of the hand easier for {negotiator} to play.
