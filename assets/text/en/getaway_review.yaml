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
