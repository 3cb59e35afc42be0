secrets: My secrets
help: How to play
menu: Menu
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
