secrets: My secrets
help: How to play
menu: Menu
board: Show the board
close_up: Back to the close-up
hint: "Hint: what good play would do. The debrief will note it."
hint_later: A hint needs a decision of yours.
not_now: Wait until the table is still.
continue: Continue
your_move: Make your move
pass_to: Pass to {name}
close: Close
ok: OK
log: The game so far
log_empty: Nothing has happened yet.
crew:
  gold: Gold star
  blue: Blue moon
  pink: Pink blossom
  green: Green leaf
  violet: Violet diamond
  orange: Orange bolt
  charcoal: Charcoal anchor
  sky: Sky heart
take_back: Take it back
stale: That decision has passed.
not_asked: It is not this seat’s turn to answer.
too_soon: Everyone waits a moment before answering, so that nobody can tell who needs to think.
entry: "{text} {detail}"
level:
  random: Random
  easy: Easy
  normal: Normal
  hard: Hard
aside:
  peeked: "{name}’s secrets were looked at."
  phone: "A phone got {name}’s secrets."
  hinted: "{name} took a hint."
  resigned: "{name} resigned."
  substituted: A bot ({level}) took {name}’s seat.
  returned: "{name} is back in the game."
describe:
  events: Last events
  options: Options
  option: "{move}: {label}"
  noted: "{move}: {label} ({note})"
  barred: "{move}: {label} (not possible: {reason})"
