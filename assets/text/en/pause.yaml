title: Paused
saved: Every move is saved. You can leave now and continue later.
unsaved: This game is not being saved.
no_log: Memory aids are off in Settings.
keep_playing: Keep playing
ask:
  resign:
    title: "Does {name} resign?"
    text: "The game ends at once, {name}’s side loses, and every secret is shown."
  deal_again:
    title: Deal again?
    text: This game is abandoned and cannot be continued. A new one starts at once, with the same players and house rules.
    "yes": Abandon and deal again
  leave:
    title: Leave this game?
    text: This game is not being saved, so you will not be able to continue it from here.
    "yes": Leave anyway
whose: Who wants to see their secrets?
menu:
  resume: Back to the game
  log: The game so far
  help: How to play
  settings: Settings
  deal_again: "Someone saw a secret: deal again"
  leave: Leave for the title screen
  phones: Use phones
  leaving: A player has to go
unsettled: Go back to the table, and let it show all that has happened.
leaving:
  title: A player has to go
  level: A bot can play their seat until they are back. How strong?
  substitute: Let a bot play
  hand_back: Hand the seat back
  resign: Resign
