name: {ken: Ken, mei: Mei, leo: Leo, rina: Rina, sam: Sam}

# The first game.
welcome: "You are honest, and so are two others, but you don’t know which. The two infiltrators do know each other, and will cover for each other. Get all three honest players into the cockpit to win. First, everyone peeks at the nearest card of each neighbour."
tiles: "Leo has put a tile on each card, with Leo’s face on it. A white tile says “I saw Honest”; a black one says “I saw Infiltrator”. The honest must tell the truth. Infiltrators may lie."
mark_rina:
  say: "This screen is for your eyes only. You are looking at one of Rina’s three cards, and it is Honest. You are honest too, so you must mark exactly what you see."
  do: Choose the Honest tile, then press Place the tile.
mark_ken:
  say: "Ken’s card is Infiltrator, but don’t panic. Everyone has two cards of their real team and one of the other, so one card proves nothing."
  do: Choose the Infiltrator tile, then press Place the tile.
run_out: "Tiles run out. Everyone starts with four, and you have two left. A player with no tile can never look again, and nobody may see two cards of the same player."
pick:
  say: "Now the crew chooses a captain, through trials. Leo holds the skirmish card, so Leo is on trial. Why do you get to look? The card’s arrow counts two seats clockwise from Leo: Rina, then you. Rina marked one of Leo’s cards Honest. Check it."
  do: Press Leo’s card next to Rina, then Look at it.
caught:
  say: "Infiltrator! Rina marked this very card Honest. Only an infiltrator can lie, so you have caught Rina. The others will see only that your two tiles disagree."
  do: Choose the Infiltrator tile, then press Place the tile.
punch_leo:
  say: "Everyone but Leo now votes. Protect keeps Leo in the race for captain, and Punch ends it. Two of Leo’s cards look like Infiltrator, and Rina was covering for Leo."
  do: Choose Punch, then press Cast the vote.
history: "Leo is punched out. Only Rina protected Leo: votes are clues too. The button at the top shows the whole board, with every tile and every vote so far. Press it again to come back."
punch_rina:
  say: "Now Rina is on trial, and Ken’s tile contradicts Leo’s. You already know that Rina lied. Punch Rina out, and the three players left will get Benefit of the Doubt."
  do: Choose Punch, then press Cast the vote.
your_trial: "On to the next phase: two of you three will become Reliable. You are on trial first, and this phase’s arrow counts three seats, to Leo. The board shows everyone’s tiles and votes whenever you want them."
framed: "Two of your cards are now marked Infiltrator, and you have only one. You are being framed! You can’t vote at your own trial. In a real game, this is when you talk your way out."
protect_ken:
  say: "Rina and Mei disagree about one of Ken’s cards, and you know who the liar is. The infiltrators will punch, so Ken needs your vote. A tie is enough to pass."
  do: Choose Protect, then press Cast the vote.
captain: "You and Ken are Reliable. One last trial decides: if you pass you are captain, and if not Ken is. The captain enters the cockpit first, and must show all three cards at the door."
ask:
  say: "Welcome to the cockpit, Captain! Whoever entered last orders one more look before admitting someone. Have Ken look at Leo: it tests both of them."
  do: Press Ken, then Leo, then Order the look.
admit:
  say: "Ken saw the same as Mei did. Now choose with care: admit one infiltrator and the game is lost. Rina lied, and Leo was in on it. Ken has earned your trust."
  do: Press Ken, then Admit.
last: "Ken is honest. It is now Ken’s turn to order a look and admit the last of the crew."
closing: "A safe landing! Leo and Rina were the infiltrators. Now for a short flight on the other side, where you also learn how friends share one screen."

# The second game.
other_side: "This time you are an infiltrator, and so is Sam, a friend who shares this computer. Play both parts. You win if either of you gets into the cockpit. With two people here, the table shows no secrets."
passing: "Sam looks next. To pass the screen, press “Pass to Sam”: a curtain falls, and everyone else looks away. Sam alone opens it. Afterwards a sign says when everyone can look again."
sam_looks:
  say: "You are Sam now. Each player first sees their own role card, and their allies. Then comes Leo’s card, which is Honest. Lies get caught, so tell the truth when it costs nothing."
  do: After the role card, choose the Honest tile and place it.
sam_lies:
  say: "Your partner’s card is Infiltrator. Cover it up! Everyone waits equally long before a tile can be placed, so a pause to think gives nothing away."
  do: "Lie: choose the Honest tile, then press Place the tile."
you_look:
  say: "Now you are yourself again, and you learn that Sam is on your side. Sam’s card, which comes next, really is Honest."
  do: After the role card, choose the Honest tile and place it.
true_again:
  say: "Ken is honest, but this is Ken’s one Infiltrator card. Here the truth does your work for you."
  do: Choose the Infiltrator tile, then press Place the tile.
pick_unseen:
  say: "Leo is on trial, and you look. Nobody has seen the middle card, so no tile will contradict yours. One press picks it, and you can take that back until the curtain opens."
  do: Press Leo’s middle card.
frame:
  say: "Honest, but only you know that. A second Infiltrator tile will sink Leo. Your own team stays hidden here. If you forget it, press Table and team."
  do: "Lie: choose the Infiltrator tile, then press Place the tile."
hands:
  say: "With friends, you vote by show of hands. Call the vote, and after the countdown everyone shows an open hand or a fist. Then one of you enters them. You and Sam both punch."
  do: Call the vote, then enter Punch for both.
drop_sam:
  say: "Two of Sam’s cards are marked Infiltrator, and Sam is lost. Protecting Sam would only give you away. One infiltrator in the cockpit is enough."
  do: Choose Punch, then press Cast the vote.
sam_protects:
  say: "You are on trial, with two cards marked Honest thanks to Sam’s lie. A player who was punched out still votes, so vote as Sam."
  do: Choose Protect, then press Cast the vote.
blend_in:
  say: "You are Reliable! Now Ken is on trial. Vote as an honest player would, and nobody will wonder about you."
  do: Call the vote, then enter Protect for both.
last_vote:
  say: "This vote makes you captain. Cast Sam’s, and then walk through that door."
  do: Choose Protect, then press Cast the vote.
taken: "The plane is yours! Two lies were enough. Lie sparingly, vote like the honest, and remember that anyone at your table may be doing the same."
