nobody: nobody
skirmish: SKIRMISH
tiles_left: "{count} left"
side: {honest: Honest crew, infiltrators: Infiltrators}
team: {honest: Honest, infiltrator: Infiltrator}
vote: {protect: "Protect", punch: "Punch", cast: "Voted", awaited: "To vote"}
phase: {neighbours: Neighbours, doubt: Doubt, reliable: Reliable, captain: Captain, cockpit: Cockpit}
status:
  punched: Punched out
  doubt: Benefit of the Doubt
  reliable: Reliable
  captain: Captain
  inside: In the cockpit
  candidate: Awaiting trial
  trial: On trial
  out: Out of the race
status_card: {doubt: "Benefit of the Doubt", reliable: "Reliable", captain: "Captain", access: "Cockpit access", out: "Out of the race"}
place:
  outer: Next to {name}
  middle: In the middle
card:
  outer: "{owner}’s card next to {neighbour}"
  middle: "{owner}’s middle card"
cockpit:
  title: COCKPIT
  aboard: "{inside} of {places} aboard"
  breached: An infiltrator is inside!
aim:
  doubt: "Players stand trial in turn, until {places} have Benefit of the Doubt."
  reliable: "Of those with Benefit of the Doubt, {places} will become Reliable."
  captain: One vote decides which Reliable player becomes captain.
  cockpit: "The crew wins once all {places} honest players are inside."
  neighbours: Everyone looks at the nearest card of each neighbour.
explain:
  honest: An Honest card. An honest player has two of these, and an infiltrator has one.
  infiltrator: An Infiltrator card. An infiltrator has two of these, and an honest player has one.
  either: Everyone has both kinds of card. The kind that a player has two of is that player’s team.
  shown_honest: "{name}’s cards, shuffled and sorted. Two are Honest, so {name} is honest."
  shown_infiltrator: "{name}’s cards, shuffled and sorted. Two are Infiltrator, so {name} is one."
  seen_honest: You saw that {card} is Honest.
  seen_infiltrator: You saw that {card} is Infiltrator.
prompt:
  dealing: Three identity cards each
  teams: "{honest} of you are honest. {infiltrators} are infiltrators, and they know each other."
  neighbours: "{name} checks both neighbours"
  turn: "It is {name}’s turn to look"
  neighbours_how: "{name} sees and marks the nearest cards of {names}."
  picks: "{name} picks one of {target}’s cards"
  picks_how: Any of the three will do. Only {name} will see its face.
  looks: "{name} looks at a card"
  looks_how: "{name} secretly sees {card}, and marks it."
  trial: "{name} is on trial"
  your_vote: "{voter}, protect or punch {name}?"
  stake_doubt: "If protected, {name} gets Benefit of the Doubt. Places left: {free}."
  stake_reliable: "If protected, {name} becomes Reliable. Places left: {free}."
  stake_captain: "If protected, {name} is captain. If not, {rival} is."
  voting: The crew votes on {name}
  waiting: "Still to vote: {names}."
  corrected: The last choice was taken back. Make it again.
  result_protect: The crew protects {name}
  result_punch: The crew punches {name}
  tie_protect: A tie protects {name}
  tie_punch: A tie punches {name}
  failed_doubt: "{name} can’t be captain, but plays on."
  failed_reliable: "{name} loses Benefit of the Doubt."
  unopposed:
    one: "{status} goes to {names}, unopposed."
    other: "{status} goes to {names}, unopposed."
  captain: "{name} is the captain"
  door: "{name} is at the cockpit door"
  last_door: "The last door: {name}"
  last_door_rule: "If {name} is honest, the crew wins. If not, the plane is lost."
  door_rule: If an infiltrator gets in, the crew loses.
  asks: "{name} orders one more look"
  asks_how: "{name} is honest. The looker is picked first."
  admits: "{name} admits someone to the cockpit"
  admits_how: Anyone outside may be chosen. One infiltrator loses the game.
  elsewhere: "Waiting for {names} to answer by phone."
  stand_in_no_tiles: "{name} would look, but has no tile left."
  stand_in_has_seen: "{name} would look, but has seen one of them already."
  arrow: {one: "{name} looks, being {count} seat clockwise from {target}.", other: "{name} looks, being {count} seats clockwise from {target}."}
  first: "{name} was drawn to go first."
  clash: "{names} cannot all be telling the truth!"
  dispute: "{names} cannot both be telling the truth!"
  both: "{one} {two}"
  caught: {one: "{names} is caught in a lie!", other: "{names} are caught lying!"}
  veterans: Then a veteran card each. Whoever draws the skirmish goes first.
close_up:
  checked: "{name} has checked both neighbours"
  may_lie: The honest must report what they saw. Infiltrators may lie.
  one_more_look: "One more look at {name}"
  last_trial: "Last trial: {result}"
  outvoted: "{result} Outvoted: {names}."
  tie_protect: "{result} {names} voted Punch."
  tie_punch: "{result} {names} voted Protect."
  side: {one: "{names} says “{face}”", other: "{names} say “{face}”"}
  claims: "Of {name}’s cards, {first}."
  claims_both: "Of {name}’s cards, {first}; {second}."
  says: "{name} says"
  listed: "{first}, {second}"
  says_briefly: "{name}:"
  quoted: "“{face}”"
  testimony: "{name} says: “{card} is {face}.”"
  latest: "Latest tile: {name} says “{card} is {face}.”"
  testimonies: "{name} says: “{one}’s card is {first}, and {other}’s card is {second}.”"
  last_turn: "Last turn, {name} called {one}’s card {first} and {other}’s card {second}."
  card_of: "{name}’s card"
  looking: "{name} looks…"
  new: NEW
  never_alike: Nobody has three alike!
  three_alike: "Nobody has three {face} cards!"
  tiles_left: {one: "{count} tile left", other: "{count} tiles left"}
  liar: LIAR
  lied: "{name} lied"
  about: {one: "about {target}", other: "{count} times"}
  lies: {one: "{names} lied about {targets}.", other: "{names} have lied."}
  wins: "If protected:"
  counting: "The votes on {name}"
  decides: "{protect} to {punch}. {name} decides."
  claimed: "{name} marked {target}’s card:"
  truth: "It must be:"
  lie: "{caught} {name} called {target}’s card {face}, but it is {truth}."
  proof_card: {one: "{names}, proven honest at the door, saw that card of {target}’s.", other: "{names}, proven honest at the door, saw that card of {target}’s."}
  proof_door: "The door showed {target}’s only Infiltrator card. Honest {names} saw it elsewhere."
  proof_row: "{names}, proven honest, saw two {face} cards. Nobody has three."
next:
  then: "Next: {step}"
  deal: "Next: everyone is dealt three identity cards"
  neighbours: "Next: {name} checks both neighbours"
  vote: "Next: everyone votes. Protect or punch {name}?"
  trial: "Next: {name} stands trial"
  captain: "Next: {name} goes to the cockpit door"
  ask: "Next: {name} picks who looks, and at whom"
  admit: "Next: {name} picks who enters"
  door: "Next: {name}’s cards are turned over"
  summary: "{verdict}. Next: the summary"
unmasking:
  title: The infiltrators
  were: The infiltrators were…
  told: "{name} was an infiltrator. {story}"
  no_lie: Never placed a false tile.
  lie_honest: "Lied that {target}’s card was Honest"
  lie_infiltrator: "Lied that {target}’s card was Infiltrator"
  then_nothing: "{lie}."
  then_protected: "{lie}, and the crew protected {target}."
  then_punched: "{lie}, and the crew punched {target}."
  then_entered: "{lie}, and {target} got in."
choice:
  looker: "Whose card does {looker} see? Press {looker} again to change."
  tag_looks: Looks
  tag_shows: Is seen
  tag_admitted: Enters
  inside: "{name} is already in the cockpit."
  has_seen: "{looker} has already seen one of {name}’s cards."
  no_tiles: "{name} has no tile left, and so cannot look."
  seen_all: "{name} has already seen a card of everyone outside."
  first_look: First press one of the three cards.
  first_ask: First press the seat of who looks, then the seat of whose card is seen.
  first_admit: First press the seat of the player to admit.
  first_vote: First choose Protect or Punch.
  made: "Your choice: {move}."
button:
  call: Call the vote
  enter: Enter the cockpit
  look: Look at it
  ask: Order the look
  admit: Admit
  vote: Cast the vote
tool:
  log: Log
  notebook: Notebook
  notebook_hint: Who can still be the infiltrators, and which tiles contradict each other.
  talk: Speak up
  talk_hint: Ask a bot a question, or accuse or vouch for a player.
  correct: Fix votes
  correct_hint: Was a hand entered wrongly? Enter the last show of hands again.
  take_back: Take it back
  take_back_hint: Choose again. This works until the card is seen, and the log tells the table.
correct:
  title: Correct the show of hands?
  text: The last vote and its result are taken back, and the log tells the table so. Enter the hands as they were really shown.
  keep: Keep the result
  redo: Enter it again
hands:
  title: Show of hands on {name}
  ready: Ready?
  show: Show!
  protect: An open hand
  punch: A fist
  how: After 3, 2, 1, everyone shows a hand at once. Keep it up until it is entered.
  enter: Enter each hand. Or enter the smaller side, then press a button below for the rest.
  enter_some: Enter each hand, or press a button below for the rest. The other votes turn over afterwards.
  again: Count again
  all: "Everyone: {vote}"
  rest: "All the rest: {vote}"
door:
  title: "{name}’s identity"
  rule: The cards are shuffled. Two of a kind decide.
  how: When everyone is ready, press Enter the cockpit.
  cry_honest: Cleared to land!
  cry_infiltrator: MAYDAY! MAYDAY!
log:
  open: Open the whole log.
  dealt: The identity cards were dealt.
  first: "{name} drew the skirmish and goes first."
  phase: "Next phase: {phase}"
  skirmish: "{name} went on trial."
  asked: "{name} told {looker} to look at {target}."
  no_look: Nobody can look at {name}’s cards.
  no_pair: Nobody outside can take a look.
  picked: "{name} picked a card."
  picked_card: It is {card}.
  marked: "{name} marked {target}’s card {face}."
  marked_where: The tile is on {card}.
  marked_card: "{name} marked {card} as {face}."
  tally_protect: "{name} was protected, {most} to {least}."
  tally_punch: "{name} was punched, {most} to {least}."
  votes: "Protect: {protect}. Punch: {punch}."
  promoted:
    doubt: {one: "{names} has Benefit of the Doubt.", other: "{names} have Benefit of the Doubt."}
    reliable: {one: "{names} is now Reliable.", other: "{names} are now Reliable."}
    captain: {one: "{names} is the captain.", other: "{names} are the captains."}
  unopposed: No rival was left, so there was no vote.
  dropped: {one: "{names} is out of the race.", other: "{names} are out of the race."}
  full: Every place in this phase is taken.
  at_door: "{name} went to the cockpit door."
  admitted: "{name} admitted {target}."
  entered_honest: "{name} is honest."
  entered_infiltrator: "{name} is an infiltrator!"
  vouch: "{name} vouched for {target}."
  accuse: "{name} accused {target}."
  corrected: The last choice was taken back.
  won_honest: The honest crew won.
  won_infiltrators: The infiltrators won.
  no_look_seen: All the others have seen one of them already.
  no_look_spent: "Already saw one: {seen}. No tile left: {spent}."
  no_pair_why: Each has no tile left, or has seen a card of all the others.
  vouch_self: "{name} claimed to be honest."
  phase_began: "The {phase} phase began."
lie:
  honest: "{name} marked {card} as Honest, but it was Infiltrator."
  infiltrator: "{name} marked {card} as Infiltrator, but it was Honest."
verdict:
  honest: The honest crew wins
  infiltrators: The infiltrators win
  cockpit: "{names} filled the cockpit and landed safely."
  captain: "{name}, an infiltrator, was made captain and took the controls."
  admitted: "{by} opened the cockpit to {name}, an infiltrator."
  resigned_honest: "{name}, an infiltrator, resigned, and the crew landed safely."
  resigned_infiltrators: "{name} resigned for the honest crew, and the plane was taken."
errand:
  neighbours: You will learn your team, then look at one card of each neighbour and mark it.
  look: You will look at {card} and mark it.
  vote: You will vote in secret to protect or punch {name}.
all_clear:
  neighbours: {done: "{name} has seen two cards.", next: "Next: hear what {name} says of each neighbour’s card."}
  look: {done: "{name} has seen the card.", next: "Next: hear what {name} says of {target}’s card."}
  vote: {done: "{name} has voted.", next: "Next: the votes on {target} turn over, once all are in."}
private:
  public: ON THE TABLE
  this_card: This card
  public_key: Under each player’s tiles, the votes on that player
role:
  honest: You are honest
  infiltrator: You are an infiltrator
  goal_honest: Fill the cockpit with the honest crew. Your tiles must always tell the truth.
  goal_infiltrator: Get one infiltrator into the cockpit. Your tiles may lie or tell the truth.
  strangers: "{infiltrators} of the other {others} are infiltrators."
  allies: {one: "Your fellow infiltrator is {names}.", other: "Your allies are {names}."}
  hint: Your team. Two of your three cards are of this kind, but you never learn how they lie.
  question: Whose side are you on?
  hidden: Your team stays face down, in case someone glances over.
  show: Show my team
  title: Your own role card
  how: Remember it. Your neighbours’ cards come next.
  done: Got it
look:
  title: Mark the card
  neighbour: Neighbour {number} of 2
  how: Choose the tile to put on this card.
  public: Everyone will see your tile, but not the card.
  "true": This is what you saw
  "false": "A lie: infiltrators only"
  hint_true: This tile tells the table the truth about the card that you have just seen.
  hint_false: This tile would be a lie about the card. Only an infiltrator may place it.
  choose: First choose a tile.
  wait: One moment. Everyone waits equally long, so that a pause gives nobody away.
  confirm: Place the tile
  table: Table and team
  back: Back to the card
ballot:
  title: Your secret vote
  how: Once all are in, the votes turn over, with names.
  tie_protect: A tie counts as Protect.
  tie_punch: A tie counts as Punch.
secrets:
  seen: CARDS YOU HAVE SEEN
  none_seen: No card seen yet.
  unused: No look yet
  yours: Your tile
  how: Say what you like about them, but show nobody.
  table: The table
  done: Done
overview:
  no_votes: No votes yet
  lies: {one: "{count} tile was a lie.", other: "{count} tiles were lies."}
  no_lies: Every tile told the truth.
  entered: "Entered:"
  lied: "{name} lied that {target}’s card was {face}."
  never_lied: "{name} never placed a false tile."
seat:
  open: "{name}’s tiles and votes"
  tiles_left: {one: "{count} tile left", other: "{count} tiles left"}
  placed: TILES PLACED
  votes: VOTES
  none: None yet.
  protect: Voted to protect {name}
  punch: Voted to punch {name}
  tried: "{name} was on trial"
  result_protect: "{phase}: protected, {most} to {least}"
  result_punch: "{phase}: punched, {most} to {least}"
speak:
  title: To whom, or about whom?
  tip: You can also press a face on the table.
  talk_to: "Talk to or about {name}"
  speaker: PRESS YOUR OWN FACE TO SAY IT
  note: The whole table hears it. Each bot weighs your word by how far it trusts you.
  details: Tiles and votes
notebook:
  table: "Notebook: what the whole table knows"
  own: "Notebook: what you know"
  teams: WHO CAN BE THE INFILTRATORS?
  count: "{possible} of {total} teams left"
  names: "{names}"
  clashes: TILES THAT CANNOT ALL BE TRUE
  no_clash: No tiles contradict each other so far.
  card: "{names} disagree about {card}."
  row: "{names} marked all of {owner}’s cards alike, which cannot be."
  cockpit: What {names} marked does not fit the cards that {owner} showed at the door.
  known: What {names} marked on {owner}’s cards does not fit what you know.
house:
  tie: A tied vote counts as
  arrows: Arrows
  arrows_how: In each phase, the looker sits this many seats clockwise from the player on trial.
  minus: One seat nearer
  plus: One seat further
  range: An arrow counts from 1 to {most} seats at this table.
  restore: Standard rules
  standard: These are the standard rules already.
opening:
  headline: "{infiltrators} of {seats} are infiltrators"
  story: "The captain is dead, and the storm is closing in. Get all {honest} honest crew into the cockpit. Let one infiltrator through that door, and the plane is theirs."
mood:
  shocked: "{name} looks shocked."
  angry: "{name} looks angry."
  smug: "{name} looks smug."
  glad: "{name} looks glad."
  hurt: "{name} looks hurt."
  sad: "{name} looks sad."
  sheepish: "{name} looks sheepish."
describe:
  flight: The flight
  phase: "Phase: {phase}. {aim}"
  skirmish: "{name} holds the skirmish card."
  looker: "{name} is to look at one of {target}’s cards."
  bot: "{name} (bot)"
  phone: "{name} (phone)"
  card: "{place}: {tiles}"
  tile: "{face} by {name}"
  no_tile: no tile yet
  sideways: The outer cards lie sideways.
  trial: "{result}. {votes}"
  peeks: {one: "Secrets opened {count} time outside a move.", other: "Secrets opened {count} times outside a move."}
  votes: "Votes on {name}"
  voted: "{name} has voted."
  not_voted: "{name} has yet to vote."
  vote: "{name}: {vote}"
  cockpit: Cockpit
  talk: Just now
  said: "{name}: “{words}”"
  look: The card that you are looking at
  face: "{card} is {face}."
  role: Your team
  seen: Cards that you have seen
  seen_marked: "{card} is {face}. You marked it {claim}."
  own_vote: Your vote
  hindsight: Every secret
  arrow: {one: "Its arrow counts {count} seat clockwise to the looker.", other: "Its arrow counts {count} seats clockwise to the looker."}
wording:
  which_card: "Which of {name}’s cards do you look at?"
  look: "Look at {card}"
  on_card: "On it: {tiles}"
  which_tile: Which tile do you put on the card?
  claim: "Mark it {face}"
  which_vote: "Protect or punch {name}?"
  protect: "Protect {name}"
  punch: "Punch {name}"
  who_looks: Who looks?
  at_whom: "Whose card does {name} see?"
  ask: "Have {looker} look at one of {target}’s cards"
  who_enters: Who enters the cockpit?
  admit: "Admit {name}"
  admit_warning: "If {name} is an infiltrator, the crew loses at once."
solo_panel:
  show: Show my secrets
  hide: Fold my secrets away
put_to_a_bot:
  suspect: Whom do you suspect?
  vote: Why that vote?
  seen: What did you see?
