habit:
  punches: When honest, punches
  protects_partner: As an infiltrator, protects a partner
  punches_honest: As an infiltrator, punches an honest player
  lies: As an infiltrator, lies with a tile
chart: Suspicion
caption: How suspect each player looked to the table, tile by tile and vote by vote. The dot at the end is the truth. These are estimates.
tile: Marked {card} {face}
protect: Protected {name}
punch: Punched {name}
effect: "Suspicion of {name}: {before}% → {after}%"
occasion:
  neighbours: Neighbours
  trial: "{name}’s trial, phase {phase}"
  cockpit: Cockpit, place {place}
exhibit:
  mover: "Seen by {name} ({team})"
  honest: Looks {share}% honest
  proof: THE TILES THAT PROVE IT
  weighty: THE TILES THAT WEIGH MOST
  row: THE TILES ON THESE CARDS
  none: No tile bears on this.
