habit:
  lies: Lies in an offer
  raids: Raids when a turn ends
  opens_both: Opens both cards
  opens_safety: Opens only Safety
  opens_trap: Opens only Trap
  opens_none: Opens neither card
opened: "Cards opened: {opened} of {offered}"
caught: "Lies caught: {caught} of {lies}"
loot: "Cards held at the end: {count}"
outbursts: "Outbursts: {count}"
occasion:
  set_up: Set-up
  offer: Turn {turn}, offer {offer}
  end: End of turn {turn}
exhibit:
  loot: LOOT
  no_cards: None
  hand: HAND
  maybe_offer: MAY BE IN THE OFFER
  maybe_hand: MAY BE IN THE HAND
  rooms: {one: 1 room possible, other: "{count} rooms possible"}
  distrust: Distrust {level}
  outburst: Or has an outburst, {share}% of the time
  answer: {both: Opens both, safety: Opens SAFETY, trap: Opens TRAP, none: Opens none}
  result:
    escape: Escapes
    stopped: No escape
    outburst: Distrust full
    taken_back: Taken back
    loot: Gains loot
    search: Search
    nothing: No gain
