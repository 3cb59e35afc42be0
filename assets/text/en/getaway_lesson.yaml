rival: Robin
hide:
  say: You play both sides today, starting as the criminal. You hold a hostage in this hotel. To escape you need money, a car and that car’s key. First, hide the hostage where {rival}, the negotiator, will not look.
  do: Choose room B3, then confirm.
first_offer:
  say: "{rival} offers two cards, face down. SAFETY cards help you and TRAP cards help the police. Each slot claims what its card is, but either claim may be a lie. Press the cards that you want to open, or Both."
  do: Press Both, between the cards, then Open both.
greed:
  say: The money was true, and the car in the TRAP slot was a lie. Both are now your loot. Each lie that you open raises distrust, on the red board. Try both again. Holding a choice down confirms it too.
  do: Open both cards.
wait:
  say: Two lies, and the trap cost you the money! Distrust has reached {peak}, so you may have an outburst, which makes {rival} show the whole hand. There is no hurry, since the chance stays until distrust falls.
  do: Choose Wait.
caution:
  say: Opening everything walks you into every trap. A card that you leave is discarded unseen and does nothing. Take this offer at its word.
  do: Press the SAFETY card alone, then open it.
outburst:
  say: Food! It lowers distrust, which would cost you your outburst. But you may still have one now, before the card takes effect.
  do: Choose Outburst, then confirm.
remove:
  say: There is money, and the key to your red car! There is also the camera, which opens a room and could find your hostage. You may remove one card from the game for good.
  do: Remove the camera.
escape:
  say: This strip shows what the cards may be. Only two cards are left, the money and the red key, so whatever the slots claim, those are the cards on the table.
  do: Open both cards.
escaped: Money, a car and its key, and you are away! Knowing which cards are left is how a criminal wins. Now change seats and play the negotiator.
box:
  say: "{rival} has hidden the hostage. You win by finding that room, or by lasting {turns} turns. First, put one key back in the box. Its car can never start, and {rival} will not know which car that is."
  do: Choose the red key.
offer:
  say: Every card in your hand must be offered sooner or later. Drag cards into the slots, or press them, first for SAFETY and then for TRAP. Win some trust with money, and hide your only key where {rival} fears to look.
  do: Press Money, then the Blue key.
lie:
  say: The key was a lie, but it stayed face down, so it cost you nothing. Your traps work only when they are opened, and {rival} now trusts the SAFETY slot. Put a trap there.
  do: Press the Searchlight, then the Blue car.
light:
  say: You are caught in two lies, so distrust will rise. But the trap still works. The searchlight tells you whether the hostage is in one row or column.
  do: Choose the number 4 on the hotel, then confirm.
bluff:
  say: The hostage is in column 4, so only two rooms remain. But {rival} has money and the blue car, and needs just one more card. Greed is setting in, so even an honest trap may be opened.
  do: Press Money, then Infiltration.
take:
  say: It worked, and an honest trap raises no distrust. Infiltration sends one loot card to the discard pile. It will be back in your hand next turn.
  do: Choose the blue car, then confirm.
calm:
  say: At distrust {peak}, an outburst could cost you your best card. Food brings distrust down again. Offer it honestly, with the camera beside it.
  do: Press Food, then the Camera.
last:
  say: "{rival} left the camera alone. Your last card goes in the SAFETY slot by itself. It is the red car, and its key is in the box."
  do: Watch your last card being offered.
patience:
  say: Your hand is empty, so the turn is over. You could raid a room now, but a wrong raid loses the game, and with two rooms left that is a coin toss. Take up the discards and keep talking.
  do: Choose Keep talking, then confirm.
second_turn:
  say: Turn 2. Every discard is back in your hand, even the camera that was never opened. {rival} has gone back to opening only the SAFETY slot.
  do: Press the Camera, then the Blue key.
camera:
  say: The camera opens one room, and if the hostage is there you win at once. If not, you lose nothing.
  do: Open room B4.
stall:
  say: Empty, so the hostage must be in A4. You can raid only when the turn is over, so play out your hand without giving anything away.
  do: Press Food, then the Blue car.
last_two:
  say: Two traps are left. Choose one for the SAFETY slot, and the other follows by itself.
  do: Press the Searchlight.
raid:
  say: The turn is over again, and this time you know the room. Raid it.
  do: Choose room A4 on the hotel, then confirm.
rescued: The hostage is safe! You have now won as both sides. In a real game nobody is this obliging, so mix truth with lies and never form a habit.
