hide:
  say: You play both sides today, starting as the criminal. You hold a hostage in this hotel. To escape you need money, a car and that car’s key. First, hide the hostage where {rival}, the negotiator, will not look.
  do: Choose room B3, then press Hide here.
trust:
  say: "{rival} has made an offer: two cards, face down. SAFETY cards help you and TRAP cards help the police. Each slot claims what its card is, but either claim may be a lie. Take this one at its word."
  do: Open the SAFETY slot, leave the TRAP slot, and confirm.
greed:
  say: That was true, and the money is now in your loot, below the lamp. The card that you left was discarded unseen. But what if {rival} is hiding your car in the TRAP slot? Be greedy this time.
  do: Open both cards.
doubt:
  say: Two lies! You got a car, but the trap in the SAFETY slot cost you the money. Each lie that you open raises distrust, on the red board. {rival} likes to hide loot in the TRAP slot, so try just that one.
  do: Leave the SAFETY slot and open the TRAP slot.
outburst:
  say: Another lie, and distrust has reached {peak}. Now you may have an outburst, which makes {rival} show the whole hand. You could also wait and see the next offer first.
  do: Choose Outburst, then confirm.
remove:
  say: There is money, and the key to your red car! There is also the camera, which opens a room and could find your hostage. You may remove one card from the game for good.
  do: Remove the camera.
escape:
  say: Only two cards were left in that hand, and you have seen them both. Whatever the slots claim, they are the money and the red key.
  do: Open both cards.
escaped: Money, a car and its key, and you are away! Remembering which cards are left is how a criminal wins. Now change seats and play the negotiator.
box:
  say: "{rival} has hidden the hostage. You win by finding that room, or by lasting {turns} turns. First, put one key back in the box. Its car can never start, and {rival} will not know which car that is."
  do: Choose the red key, then press Box this key.
offer:
  say: Every card in your hand must be offered sooner or later. The first card that you press goes in the SAFETY slot, the second in the TRAP slot. Win some trust with money, and hide your only key where {rival} fears to look.
  do: Offer Money as SAFETY and the Blue key as TRAP.
lie:
  say: The key was a lie, but it stayed face down, so it cost you nothing. Your traps work only when they are opened, and {rival} now trusts the SAFETY slot. Put a trap there.
  do: Offer the Searchlight as SAFETY and the Blue car as TRAP.
light:
  say: You are caught in a lie, so distrust will rise. But the trap still works. The searchlight tells you whether the hostage is in one row or column.
  do: Choose the number 4 on the hotel, then confirm.
bluff:
  say: The hostage is in column 4, so only two rooms remain. Having been tricked, {rival} will now expect you to swap the slots. The best bluff here is the truth.
  do: Offer Money as SAFETY and Infiltration as TRAP.
take:
  say: It worked, and an honest trap raises no distrust. Infiltration sends one loot card to the discard pile. It will be back in your hand next turn.
  do: Choose the money in the loot, then confirm.
calm:
  say: At distrust {peak}, an outburst could cost you your best card. Food brings distrust down again. Offer it honestly, with the camera beside it.
  do: Offer Food as SAFETY and the Camera as TRAP.
camera:
  say: "{rival} opened both! The camera opens one room, and if the hostage is there you win at once. If not, you lose nothing."
  do: Open room B4.
last:
  say: Empty, so the hostage must be in A4. Your last card goes in the SAFETY slot by itself. It is the red car, and its key is in the box.
  do: Watch your last card being offered.
raid:
  say: Your hand is empty, so the turn is over. You could take up the discards and keep talking, or raid one room. A wrong raid loses the game, but you know the room.
  do: Choose room A4 on the hotel, then confirm.
rescued: The hostage is safe! You have now won as both sides. In a real game nobody is this obliging, so mix truth with lies and never form a habit.
