side: {negotiator: Negotiator, criminal: Criminal}
slot: {safety: SAFETY, trap: TRAP}
seal: {lie: LIE, truth: "TRUE"}
card:
  spent: Discarded
  red_key:
    title: Red key
    the: the red key
    rule: Starts red car
    effect: If opened, it joins the loot.
    hint: Red key (SAFETY). It joins the criminal’s loot, and starts only the red car.
  blue_key:
    title: Blue key
    the: the blue key
    rule: Starts blue car
    effect: If opened, it joins the loot.
    hint: Blue key (SAFETY). It joins the criminal’s loot, and starts only the blue car.
  red_car:
    title: Red car
    the: the red car
    rule: Needs red key
    effect: If opened, it joins the loot.
    hint: Red car (SAFETY). It joins the criminal’s loot. With the red key and money, the criminal escapes.
  blue_car:
    title: Blue car
    the: the blue car
    rule: Needs blue key
    effect: If opened, it joins the loot.
    hint: Blue car (SAFETY). It joins the criminal’s loot. With the blue key and money, the criminal escapes.
  money:
    title: Money
    the: the money
    rule: Needed to flee
    effect: If opened, it joins the loot.
    hint: Money (SAFETY). It joins the criminal’s loot. With a car and its key, the criminal escapes.
  food:
    title: Food
    the: the food
    rule: Distrust −1
    effect: If opened, it lowers distrust by 1.
    hint: Food (SAFETY). Distrust falls by 1, and the card is discarded.
  infiltration:
    title: Infiltration
    the: the infiltration
    rule: Discard 1 loot
    effect: If opened, you may discard one loot card.
    hint: Infiltration (TRAP). It lets the negotiator discard a card from the criminal’s loot.
  light:
    title: Searchlight
    the: the searchlight
    rule: Scan one line
    effect: If opened, you scan a row or a column.
    hint: Searchlight (TRAP). The negotiator names a row or a column, and learns whether the hostage is in it.
  camera:
    title: Camera
    the: the camera
    rule: Open one room
    effect: If opened, you open one room.
    hint: Camera (TRAP). The negotiator opens one room, and wins at once if the hostage is there.
hotel:
  sign: HOTEL MERIDIAN
  row: row {line}
  column: column {line}
  empty: Empty
  hostage: Hostage
  ruled_out: Ruled out
  found: Found!
  lit_found: The hostage is here!
  lit_clear: Nobody here
  hint:
    closed: Room {room} is closed.
    empty: Room {room} has been opened. It is empty.
    ruled_out: The searchlight has ruled out room {room}.
    hostage: The hostage is in room {room}.
board:
  turn: TURN
  distrust: DISTRUST
  offer: Offer {number} of {total}
  level: "{level} of {most}"
  turn_rule: "{negotiator} wins when turn {last} ends"
  distrust_rule: At {last}, {criminal} may remove a card
  misplaced: Wrong slot!
  lies: {one: Caught in a lie!, other: "Caught in {count} lies!"}
seat:
  hand: "Hand: {number}"
  discard: "Discard: {number}"
  out: Out of play
  out_hint: The key in the box, and any cards removed in an outburst.
  copies: ×{number}
  any_car: A car
  any_key: Its key
  needs_card: Needs {card}
  needs: {one: "Needs {count} more card", other: "Needs {count} more cards"}
  needs_nothing: Has it all!
  match_point: Match point
  no_escape: No escape
street:
  last: Last offer
  unopened: Not opened
  answer: {none: Leave both, safety: Open SAFETY, trap: Open TRAP, both: Open both}
  lie: That was a lie
  forced: No other choice
  misplaced: Wrong slot
  truth: That was true
  said:
    safety: {truth: "Said SAFETY: true", lie: "Said SAFETY, was TRAP", forced: Had no SAFETY to lay, misplaced: "Said SAFETY, was TRAP"}
    trap: {truth: "Said TRAP: true", lie: "Said TRAP, was SAFETY", forced: Had no TRAP to lay, misplaced: "Said TRAP, was SAFETY"}
  claim_safety: "{negotiator} laid this as a SAFETY card. It may be a lie."
  claim_trap: "{negotiator} laid this as a TRAP card. It may be a lie."
way:
  outburst:
    title: Outburst
    text: See the whole hand and remove one card. Distrust returns to 0.
    empty_hand: The hand is empty, so this only returns distrust to 0.
  wait: {title: Wait, text: "See the offer first. The outburst can still follow."}
  raid:
    title: Raid
    text: Storm one room. Find the hostage and you win. Miss and you lose.
    hint: To raid, choose a room of the hotel.
  continue: {title: Keep talking, text: "The discard pile becomes your hand, and turn {turn} begins."}
radio: {title: POLICE RADIO, hint: Read everything that has happened., quiet: All quiet so far.}
goals:
  title: HOW TO WIN
  negotiator: "{negotiator}: find the hostage, or hold out for {turns} turns."
  criminal: "{criminal}: collect money, a car and that car’s key."
  effects: CARD EFFECTS
solo_panel:
  title: Your secrets
  hostage: "Hostage: room {room}"
  hand: Hand
  offer: Offer
  boxed: In the box
  unseen: Unopened
bar:
  confirm: Confirm
  confirm_hint: Holding a choice down confirms it too.
  chosen: "Your choice: {move}."
  keep_holding: Hold to confirm
  let_go: Let go to confirm
  outburst: Outburst
  outburst_hint: See the rest of the hand and remove one card. You then declare on this offer.
  wait: Carry on
  to_hand: See the hand
  remove: Remove nothing
  take: Take nothing
ask:
  window: Distrust is at its peak. Have an outburst now?
  declare: Open what you trust and leave the rest.
  react: Have an outburst before the cards take effect?
  remove: "Outburst: you may remove one card from the game."
  take: "Infiltration: you may discard one loot card."
  light: "Searchlight: scan one row or one column."
  camera: "Camera: open one room. Find the hostage and you win."
  raid: The turn is over. Raid a room, or keep talking?
need:
  window: Choose Outburst or Wait.
  declare: Choose which cards to open.
  react: Choose an outburst, or let the cards resolve.
  remove: Choose a card, or Remove nothing.
  take: Choose a loot card, or Take nothing.
  light: Choose a letter or a number on the hotel.
  camera: Choose a room of the hotel.
  raid: Choose a room of the hotel, or Keep talking.
  raid_room: Now choose the room on the hotel.
await:
  hide: "{criminal} hides the hostage in one of the rooms."
  box: "{negotiator} boxes a key, and does not say which."
  window: "{criminal} may have an outburst."
  offer: "{negotiator} will offer two cards, as SAFETY and as TRAP."
  forced: The last card must go in the SAFETY slot.
  too_late: The searchlight comes too late, and sweeps by itself.
  idle_take: The agents come too late to matter, and act by themselves.
  declare: "{criminal} chooses which cards to open."
  react: "{criminal} may have an outburst before the effects."
  remove: "{criminal} may remove one card from the game."
  take: "{negotiator} may discard one loot card."
  light: "{negotiator} aims the searchlight."
  camera: "{negotiator} chooses a room for the camera."
  raid: "{negotiator} may raid a room, or keep talking."
call:
  offer: "{negotiator}, make your offer"
  declare: {one: "{criminal}, do you open it?", other: "{criminal}, which do you open?"}
  outburst: "{criminal}, have an outburst?"
  window: "{criminal}, had enough?"
  react: "{criminal}, will you stand for it?"
  remove: "{criminal}, remove a card"
  take: "{negotiator}, seize one card"
  light: "{negotiator}, aim the searchlight"
  camera: "{negotiator}, which room?"
  raid: "{negotiator}, raid or keep talking?"
  could_end: This could end the game…
  truth: "{negotiator} told the truth"
  lie: {one: "{negotiator} is caught in a lie!", other: "{negotiator} is caught in two lies!"}
  forced: "{negotiator} had no other choice"
  misplaced: "{negotiator} used the wrong slot!"
now:
  hide: "{criminal} hides the hostage"
  box: "{negotiator} puts a key away"
  offer: {one: "{negotiator} will lay the last card", other: "{negotiator} will lay two cards face down"}
  window: Will {criminal} have an outburst?
  declare: What will {criminal} open?
  react: Will {criminal} stand for it?
  remove: "{criminal} removes a card"
  take: "{negotiator} seizes a card"
  light: "{negotiator} aims the searchlight"
  camera: "{negotiator} picks a room"
  raid: Will {negotiator} raid a room?
claim:
  face_down: {one: "{negotiator}’s slot says that this card helps {criminal}.", other: "{negotiator}’s slots say one helps {criminal}, one hurts."}
  unopened: {one: "{criminal} left the card that {negotiator} offered.", other: "{criminal} left both cards that {negotiator} offered."}
  pitched: "{negotiator}: “{pitch}.” {criminal} left both."
  truth: "{negotiator} offered {card} as {slot}: true."
  truths: "{negotiator} told the truth about both cards."
  lie: "{negotiator} passed off {card} as {slot}: a lie!"
  lies: "{negotiator} swapped SAFETY and TRAP: two lies!"
  forced: "{negotiator} had to offer {card} as {slot}."
  misplaced: "{negotiator} offered {card} as {slot}: wrong slot!"
close_up:
  card: The {slot} card
  both: Both
  claim_safety: "Slot says: helps {criminal}"
  claim_trap: "Slot says: hurts {criminal}"
  boxed: Boxed
  to_open: To be opened
  outburst: Confirm to see the hand and remove a card.
  offer_waits: You answer this offer afterwards.
  may_be: WHAT THE FACE-DOWN CARDS MAY BE
  may_come: WHAT MAY STILL COME THIS TURN
  last_two: Lay one card. The other follows by itself.
  rooms: {one: room left, other: rooms left}
  rooms_left: {one: "{count} room left", other: "{count} rooms left"}
  sell: "{negotiator}, sell it! Say anything you like."
  press: {one: "Press the card to open it. It may be a lie.", other: "Press the cards to open. Either may be a lie."}
  press_room: "Press a room to raid it: a hit wins, a miss loses."
  raid: Find the hostage and you win. Miss and you lose.
all_clear:
  look: "{name}, you can look!"
  sell: {one: "One card is down. Hear {negotiator} sell it.", other: "Two cards are down. Hear {negotiator} sell them."}
  slots:
    one: "The slot says that it helps you.\nTrue or not? Choose what to open."
    other: "The slots say one helps, one hurts.\nTrue or not? Choose what to open."
suspense:
  open: {one: "{criminal} opens one card…", other: "{criminal} opens both cards…"}
  light: "{negotiator} turns the searchlight on {line}…"
  camera: "{negotiator} slips the camera into room {room}…"
  raid: "{negotiator} raids room {room}…"
log:
  hid: "{criminal} hid the hostage."
  boxed: "{negotiator} returned a key to the box."
  offered: {one: "{negotiator} laid the last card.", other: "{negotiator} laid two new cards."}
  waited: "{criminal} held back, for now."
  let_resolve: "{criminal} let the cards resolve."
  corrected: The last move was taken back.
  outburst: "{criminal} had an outburst!"
  shown_none: The hand was empty.
  shown: "Shown: {cards}."
  removed: "{criminal} removed {card}."
  removed_none: "{criminal} removed nothing."
  opened: "{criminal} opened {cards}."
  opened_none: "{criminal} opened nothing."
  looted: "{criminal} took {card}."
  fed: "Food: distrust {before} → {level}."
  fed_calm: "Food: distrust stays at 0."
  took: Agents seized {card}.
  took_none: Agents seized nothing.
  lit_found: The hostage is in {line}!
  lit_clear: "Searchlight: {line} clear."
  filmed_found: "Camera: hostage in {room}!"
  filmed_empty: "Camera: {room} is empty."
  lie: It lay in {slot}. A lie!
  truth: It lay in {slot}. No lie.
  forced: It lay in {slot}. No other choice.
  misplaced: It lay in {slot}, the wrong slot.
  distrusted_misplaced: A card in the wrong slot. Distrust is {level}.
  distrusted: {one: "One lie caught. Distrust is {level}.", other: "Two lies caught. Distrust is {level}."}
  cleared: {one: One card was discarded unopened., other: Both cards were discarded unopened.}
  raid_found: "{negotiator} raided {room} and found the hostage!"
  raid_empty: "{negotiator} raided {room}. It was empty."
  continued: "{negotiator} took up the discards. Turn {turn} begins."
account:
  lie_opened: "{negotiator} laid {card} in the {slot} slot, and was caught."
  lie_unopened: "{negotiator} laid {card} in the {slot} slot, and got away with it."
  forced_opened: "{negotiator} had to lay {card} in the {slot} slot. It was opened."
  forced_unopened: "{negotiator} had to lay {card} in the {slot} slot. It was not opened."
  truth_opened: "{negotiator} truthfully laid {card} in the {slot} slot. It was opened."
  truth_unopened: "{negotiator} truthfully laid {card} in the {slot} slot. It was not opened."
verdict:
  headline: "{name} wins!"
  negotiator_camera: The camera found the hostage, and the police did the rest.
  negotiator_raid: "{negotiator} raided the right room and brought the hostage out."
  negotiator_resigned: "{criminal} resigned, and walked out with both hands up."
  criminal_resigned: "{negotiator} resigned, and {criminal} drove away."
  negotiator_time: "{negotiator} kept {criminal} talking for {turns} turns, and the hostage slipped away."
  criminal_escape: "{criminal} drove off with the money, a car and its key."
  criminal_raid: "{negotiator} raided the wrong room, and {criminal} vanished in the confusion."
errand:
  hide: You will hide the hostage.
  box: You will box one key, then make your first offer.
  offer: You will choose two cards to offer.
overview:
  table: ON THE TABLE
  public: Public
  turn: Turn
  distrust: Distrust
  loot: Loot
  no_loot: "{criminal} has no loot."
  boxed: "Your secret: {card} is out."
  hand: YOUR HAND
  unseen: UNOPENED
note:
  hide:
    title: Your hideout
    lead: The hostage stays in one room for the whole game.
    text: "{negotiator} will hunt for that room with the searchlight and the camera. If it is opened, you lose. If a raid hits any other room, you win."
  box:
    title: One key stays out
    lead: A car is useless without the key of its own colour.
    text: "{criminal} will not know which key you boxed, so one of the two cars is only bait."
  offer:
    title: Truth or lie?
    lead: A card put in the wrong slot by choice is a lie.
    text: Lies can lure {criminal} into your traps, but each one that is opened raises distrust.
  secrets:
    title: Only you know
    lead: Your hand, your offer and the key in the box.
    text: "{criminal} has not seen the unopened discards either. They return to your hand next turn."
hide:
  title: Hide the hostage
  text: Choose any room. Only you will know which.
  need: Choose a room first.
  room: Room {room}
  nowhere: Which room?
  needs: TO ESCAPE
  goal: Collect money, a car and a key to match the car.
box:
  title: Box a key
  text: It stays out for the whole game.
  need: Choose the key to leave out.
  boxed: Into the box
  kept: Into your hand
  again: Change the key
  useless: Nothing will start {car}.
  advice: These cards, and the key that you keep.
offer:
  title: Make an offer
  text:
    one: Your last card goes in the SAFETY slot.
    other: Fill both slots to make the offer. {criminal} will see only the backs.
  last_two: Choose the card for the lit slot. The other follows, and makes the offer.
  first_of_pair: Take the same card on the left. That way, nobody can tell a pair by counting presses.
  advice: Drag any card into either slot, or press it.
  choose: Choose a card
  empty: Empty
  safety: Placed upright
  trap: Placed sideways
  take_back: Press to take it back
  truth: This is the truth
  lies: {one: This would be a lie, other: These are two lies}
  forced: No other choice
  long_forced: "{card} is a {type} card, but you hold no {slot} card."
  short_forced: "{card} in {slot} is forced."
  long_lie: "{card} is a {type} card, and this is the {slot} slot."
  long_truth: "{card} is a {type} card, so this is its own slot."
  short_lie: "{card} in {slot} is a lie."
  short_truth: "{card} in {slot} is true."
  if_opened: {one: "Distrust, if {criminal} opens it", other: "Distrust, if {criminal} opens both"}
secrets:
  done: Done
  criminal: {title: "{criminal}’s secret", text: Only you know where the hostage is.}
  negotiator: {title: "{negotiator}’s secrets", text: Only you know these cards.}
recap:
  escape: "{criminal} completed the loot with {cards}."
  camera: "{criminal} opened the camera. {negotiator} chose room {room}."
  raid:
    one: With one room left, {negotiator} raided {room}.
    other: With {count} rooms left, {negotiator} gambled on {room}.
  short: "{criminal} still needed {cards}."
  complete: "{criminal} held the money, a car and its key."
  found: The hostage was there!
  empty: Raided, and empty
  missed: The hostage was here
  held: In the loot
  missing: Missing
  caught: Lies caught
  tally: "{caught} of {lies}"
  no_lies: No lies
  none: None
reveal:
  hostage: The hostage was in {room}
  boxed: In the box
  removed: Removed
  hand: Final hand
  loot: Loot
  none: Nothing
  offers: Every offer (TRAP slot sideways)
  offer: "Turn {turn}, offer {offer}"
  lie: A lie
  opened: Opened
tenth:
  title: The tenth card
  chosen: "The tenth card: a second {card}"
  money: The standard deck, and the most even contest.
  food: Calms the criminal more often. It helps the negotiator a little.
  infiltration: Loot is hard to keep. It helps the negotiator most of all.
  light: The rooms narrow down fast. It helps the negotiator.
  camera: Twice the chances to open a room. It helps the negotiator.
opening:
  headline: Stand-off at the Hotel Meridian
  story: "{criminal} holds a hostage in 1 of {rooms} rooms, and wants money, a car and its key. {negotiator} has {turns} turns to find the room or run down the clock, and every offer may be a lie."
headline:
  decides: "{name} decides"
  thinks: "{name} is thinking…"
  next: "{name} is next"
  waiting: Waiting for {name}
  on_phone: "{name} is deciding on their phone."
question:
  hide: Which room hides the hostage?
  box: Which key goes in the box?
  safety: Which card goes in the SAFETY slot?
  trap: Which card goes in the TRAP slot?
  window: Have an outburst now?
  declare: Which cards do you open?
  react: Have an outburst before the effects?
  remove: Which card do you remove?
  take: Which loot card do you discard?
  light: Which line do you scan?
  camera: Which room do you open?
  raid: Raid, or keep talking?
  raid_room: Which room do you raid?
move:
  hide: Hide the hostage in room {room}
  box: Box {card}
  offer: Offer {safety} as SAFETY and {trap} as TRAP
  offer_single: Offer {safety} as SAFETY
  open_none: Leave both cards
  open_safety: Open only the SAFETY slot
  open_trap: Open only the TRAP slot
  open_both: Open both cards
  single_none: Leave the card
  single_safety: Open the card
  outburst: Have an outburst
  wait: Wait for the offer
  let_resolve: Let the cards resolve
  remove: Remove {card}
  remove_none: Remove nothing
  take: Discard {card}
  take_none: Take nothing
  light: Scan {line}
  camera: Open room {room}
  raid: Raid room {room}
  continue: Keep talking
  row: Row {line}
  column: Column {line}
barred:
  calm: An outburst needs distrust {level}.
  empty_hand: The hand is empty, so there is nothing to show.
  single: This offer has no card in the TRAP slot.
warning:
  title: Are you sure?
  think_again: Think again
  raid: The hostage cannot be in room {room}, so this raid loses the game.
  camera: Room {room} has been ruled out. The hostage cannot be there.
  escape: After this, {criminal} escapes and wins.
  time: After this no escape is left, and {negotiator} wins on time.
outlook:
  title: The state of play
  criminal: "Match point for {criminal}: {cards} completes the escape."
  criminal_either: "Match point for {criminal}: one more card completes the escape."
  complete: "{criminal} escapes unless a trap prevents it."
  sure: "{criminal} has everything, and nothing can stop the escape."
  room_known: "Match point for {negotiator}: only {room} is left, and opening it wins."
  last_offer: "Match point for {negotiator}: {criminal} must escape on this last offer."
  impossible: No escape is possible any more.
  possible: With the cards that are left, an escape is still possible.
  own_impossible: Only you can tell that no escape is left.
tracker:
  title: WHERE THE CARDS ARE
  hint: "{where} {card}"
  legend: {loot: Loot, opened: Open, discard: Spent, removed: Out, to_come: To come, unknown: Unknown}
  name: Where the cards are
  copy: "{card}: {where}."
  where:
    loot: in the loot
    opened: face up on the table
    discard: in the discard pile
    removed: removed from the game
    box: in the box
    to_come: still to come this turn
    unknown: not seen, so it may or may not come
mood:
  shocked: "{name} looks shocked."
  angry: "{name} looks furious."
  smug: "{name} looks smug."
  glad: "{name} looks pleased."
  sad: "{name} looks downcast."
  sheepish: "{name} looks sheepish."
describe:
  players: Players
  seat: "{name}: {role}"
  bot: "{name}: {role}, played by a bot"
  boards: Boards
  distrust: Distrust {level} of {most}
  offer: The offer
  may_be: "What lies face down is among these: {cards}."
  face_down: "{slot} slot: a card, face down."
  face_up: "{slot} slot: {card}. {honesty}"
  unopened: "{slot} slot: not opened."
  shown: The hand, shown in the outburst
  hotel: The hotel
  searchlight: The searchlight last scanned {line}.
  loot: "{criminal}’s loot"
  held: {one: "{card}", other: "{card} ×{count}"}
  useless: "{card}, which can no longer be part of an escape"
  missing: "Missing: {card}"
  piles: "{negotiator}’s cards"
  boxed: One key is in the box.
  removed: "Removed from the game: {card}"
  own_hand: Your hand
  own_offer: Your offer
  own_laid: "{slot} slot: {card}"
  own_unseen: Your unopened discards
outburst:
  title: OUTBURST!
  rule:
    red_key: "Starts\nred car"
    blue_key: "Starts\nblue car"
    red_car: "Needs\nred key"
    blue_car: "Needs\nblue key"
    money: "Needed\nto flee"
    food: "Lowers\ndistrust"
    infiltration: "Discards\n1 loot"
    light: "Scans\none line"
    camera: "Opens\none room"
  when: When an outburst is allowed
  anytime:
    name: At any time
    text: "As published: also once the cards are face up, and facing a turn’s last offer."
  windows:
    name: Two moments
    text: Only before an offer or while facing one, and only if the hand is not empty.
