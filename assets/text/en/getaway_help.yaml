goal:
  title: The stand-off
  text1: A criminal holds a hostage in one of a hotel’s {rooms} rooms, and demands money and a car. A police negotiator plays for time.
  text2: The criminal wins by collecting money, a car and its matching key, or when a police raid hits the wrong room.
  text3: The negotiator wins by opening the hostage’s room, or by keeping the criminal talking for {turns} turns.
  criminal: Collect all three
  negotiator: Find the hostage
set_up:
  title: Two secrets
  text1: First the criminal secretly chooses the hostage’s room. The hostage never moves.
  text2: The negotiator takes all {cards} cards and secretly returns one of the two keys to the box, which leaves a hand of {hand}. One car can now never start, and the criminal does not know which.
  box: One key goes back in the box, unseen.
offer:
  title: An offer
  text1: Every card is a SAFETY or a TRAP. The negotiator lays two face down, one in each slot. A last single card goes in the SAFETY slot.
  text2: Each slot takes any card. A card put in the wrong slot by choice is a lie.
  text3: The criminal opens either card, both or neither. Opened cards take effect. The others are discarded unseen.
  lie: A TRAP card in the SAFETY slot
  truth: A TRAP card in the TRAP slot
effects:
  title: What the cards do
  text1: Money, cars and keys join the criminal’s loot. Food lowers distrust by 1.
  text2: TRAP cards serve the negotiator. Infiltration can discard one loot card. The searchlight tells whether the hostage is in a row or column. The camera opens one room, and wins if the hostage is there.
outburst:
  title: Lies and outbursts
  text1: After the effects, each opened card in the wrong slot raises distrust by 1, even one that had no other place. A lie that stays face down costs nothing.
  text2: At distrust {peak} the criminal may have an outburst. The negotiator shows the whole hand, the criminal may remove any one card in it for good, and distrust returns to 0.
  board: Each opened lie moves the chip up
turn:
  title: The end of a turn
  text1: A turn ends when the negotiator’s hand is empty. After turn {turns}, the negotiator wins.
  text2: After an earlier turn the negotiator may raid one room. That ends the game, with a win if the hostage is there and a loss if not.
  text3: Otherwise the discard pile becomes the new hand. Loot, distrust and opened rooms stay as they are.
  board: The negotiator wins when turn {turns} ends
  raid: All or nothing
  continue: Take up the discards
ruling:
  tenth: "The published rules do not say how many there are of each card. We use one of each, with a red and a blue car, and a second copy of one, chosen in set-up. Here that card is {tenth}."
  order: "Cards opened together resolve in this order, whatever their slots: keys, cars, money, food, infiltration, searchlight, camera."
  infiltration: Infiltration is discarded after use, like food and the other traps.
  escape: The escape is checked only after every effect, so a trap opened with the last loot card can still stop it.
  peak: Distrust never rises above {peak}.
  anytime: The published rules allow an outburst at any time. We offer it before an offer, facing one, and once the cards are face up, before their effects.
  windows: The published rules allow an outburst at any time. This game’s house rule allows it only before an offer or facing one, while the hand is not empty.
  raid: The chance to raid comes once the turn’s last offer has resolved.
