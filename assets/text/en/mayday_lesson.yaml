welcome: "The plane has lost its captain! You are honest, and so are two others, but you don’t know which. The other two are infiltrators. Get the three honest players into the cockpit to win. First, everyone peeks at the nearest card of each neighbour."
tiles: "Leo has put a tile on each card, with Leo’s green leaf on it. Whole wings on white say “I saw Honest”; broken wings on black say “I saw Infiltrator”. The honest must tell the truth. Infiltrators may lie."
mark_rina:
  say: "This screen is for your eyes only. You are looking at one of Rina’s three cards, and it is Honest. You are honest too, so you must mark exactly what you see."
  do: Choose the Honest tile, then press Place the tile.
mark_ken:
  say: "Ken’s card is Infiltrator, but don’t panic. Everyone has two cards of their real team and one of the other, so one card proves nothing."
  do: Choose the Infiltrator tile, then press Place the tile.
pick:
  say: "Now the crew chooses a captain, through trials. Leo holds the skirmish card, so Leo is on trial, and you get to look at one card. Mei marked one Infiltrator and Rina marked one Honest. Check Rina’s tile."
  do: Press Leo’s card next to Rina, then Look at it.
caught:
  say: "Infiltrator! Rina marked this very card Honest. Only an infiltrator can lie, so you have caught Rina. The others will see only that your two tiles disagree."
  do: Choose the Infiltrator tile, then press Place the tile.
punch_leo:
  say: "Everyone but Leo now votes. Protect keeps Leo in the race for captain, and Punch ends it. Two of Leo’s cards look like Infiltrator, and Rina was covering for Leo."
  do: Press Punch.
punch_rina:
  say: "Now Rina is on trial, and Ken’s tile contradicts Leo’s. You already know that Rina lied. Punch Rina out, and the three players left will get Benefit of the Doubt."
  do: Press Punch.
your_trial: "On to the next phase: two of you three will become Reliable. You are on trial first, and this time Leo gets to look. Press any seat, whenever the table is still, to see its tiles and votes up close."
framed: "Two of your cards are now marked Infiltrator, and you have only one. You are being framed! You can’t vote at your own trial. In a real game, this is when you talk your way out."
protect_ken:
  say: "Rina and Mei disagree about one of Ken’s cards, and you know who the liar is. The infiltrators will punch, so Ken needs your vote. A tie is enough to pass."
  do: Press Protect.
captain: "You and Ken are Reliable. One last trial decides: if you pass you are captain, and if not Ken is. The captain enters the cockpit first, and must show all three cards at the door."
ask:
  say: "Welcome to the cockpit, Captain! Whoever entered last orders one more look before admitting someone. Have Ken look at Leo: it tests both of them."
  do: Press Ken, then Leo, then Order the look.
admit:
  say: "Ken saw the same as Mei did. Now choose with care: admit one infiltrator and the game is lost. Rina lied, and Leo was in on it. Ken has earned your trust."
  do: Press Ken, then Admit.
last: "Ken is honest. It is now Ken’s turn to order a look and admit the last of the crew."
closing: "A safe landing! Leo and Rina were the infiltrators. In a real game you may be one yourself: lie sparingly, look trustworthy, and get just one of your team through that door."
