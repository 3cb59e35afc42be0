night: A match for two. You swap roles after every game, and the most wins take the night.
trusting:
  title: The most trusting
  reason: For opening the most traps that lay in SAFETY
  tally: {one: "1 trap in all", other: "{count} traps in all"}
double_bluff:
  title: The best double bluff
  reason: For the most loot honestly offered, and left
  tally: {one: "1 card in all", other: "{count} cards in all"}
hunch:
  title: The best hunch
  reason: For finding the hostage against the longest odds
  story: "Found the hostage in {room}, with {rooms} rooms to choose from."
  room: "Room {room}"
getaway:
  title: The fastest getaway
  reason: For the earliest escape with the money
  story: "Drove off in {car} after offer {offer} of turn {turn}."
read:
  title: The sharpest read
  reason: For seeing straight through a lie
lie:
  title: The boldest lie
  reason: For the most daring card in the wrong slot
opened: "In turn {turn}, {negotiator} laid {card} in {slot}, and {criminal} opened it."
left: "In turn {turn}, {negotiator} laid {card} in {slot}, and {criminal} left it."
