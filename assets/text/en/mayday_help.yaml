teams:
  title: Who can be trusted?
  story: "With the captain dead, the crew must fly the plane. Of {seats} players, {honest} are honest and {infiltrators} are infiltrators. Only the infiltrators know who is who."
  cards: Everyone has three identity cards, face down. Two show their real team and one shows the other. Not even the owner knows which lies where.
  goal: The honest win by filling the cockpit. One infiltrator inside wins for the infiltrators.
  veterans: The veteran cards choose who starts and cover the votes. Their optional powers are left out.
looks:
  title: Look, then mark
  look: "In a look, you secretly see one of another player’s cards and put a tile on it, Honest or Infiltrator, for all to see. You have {tiles} tiles, and may see only one card of each player."
  truth: The honest must mark what they saw. Infiltrators may lie. So if two tiles on one card disagree, an infiltrator placed one of them.
  neighbours: The game opens with everyone, in turn, looking at the nearest card of each neighbour.
skirmish:
  title: The skirmish
  trial: The crew chooses a captain through trials, called skirmishes. Whoever holds the skirmish card is on trial. First, another player picks any of the holder’s three cards, looks at it and marks it.
  arrow: "An arrow counts seats clockwise from the holder to that looker. In phases 1 to 3 it counts {arrows}."
  arrows: The standard arrows come from a fan-run forum, so house rules can change them.
  no_looker: If the looker has no tile or has seen one of those cards, go anticlockwise until someone can look. If nobody can, there is no look.
vote:
  title: Protect or punch
  vote: Talk it over. Then everyone but the player on trial votes at once, and all votes are shown. That player passes with more protects than punches.
  hands: By show of hands, you all show an open hand or a fist after the countdown, and one of you enters them. By secret ballot, each votes behind the curtain.
  tie_protect: At this table, a tie passes.
  tie_punch: At this table, a tie fails.
  tie: A tie passes unless a house rule says otherwise.
phases:
  title: Choosing a captain
  places: "Trials go clockwise until {doubt} players have Benefit of the Doubt. Of those, {reliable} become Reliable, and one of them the captain."
  ending: A phase ends once its places are full. If just enough untried players are left, they pass with no vote.
  order: A new phase tries every candidate afresh, starting after the last player on trial.
  out: Whoever fails is only out of the race for captain, and still votes, looks, is looked at and can enter the cockpit.
cockpit:
  title: The cockpit
  enter: The captain enters first. Whoever enters has their cards shuffled and shown, so everyone learns their team.
  onward: The last to enter names one player to look at another’s card, then admits anyone outside.
  win: "An infiltrator inside wins at once. With all {honest} honest players inside, the crew wins."
  ask: Both named players must be outside, and the looker picks the card. This look is compulsory, unless nobody can take one.
picture:
  players: "{count} of {seats} players"
  tile: "“{face}”"
  tile_honest: This matches the card, so anyone may place it.
  tile_infiltrator: On this card it is a lie, and only an infiltrator may lie.
  holder: On trial
  looker: Looks
  arrow: "In phase 1, the arrow counts {arrow}."
  passed: "{most} to {least}: the player on trial passes"
  phase: Phase {number}
  places: {one: "{count} place", other: "{count} places"}
  enters_honest: "Honest: play on"
  enters_infiltrator: "Infiltrator: game over"
