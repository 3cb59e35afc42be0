title: Paused
saved: Every move is saved. You can leave now and continue later.
unsaved: This game is not being saved.
resume: Back to the game
log: The game so far
no_log: Memory aids are off in Settings.
help: How to play
settings: Settings
deal_again: "Someone saw a secret: deal again"
leave: Leave for the title screen
keep_playing: Keep playing
ask:
  deal_again:
    title: Deal again?
    text: This game is abandoned and cannot be continued. A new one starts at once, with the same players and house rules.
    "yes": Abandon and deal again
  leave:
    title: Leave this game?
    text: This game is not being saved, so you will not be able to continue it from here.
    "yes": Leave anyway
whose: Who wants to see their secrets?
save_failed: Not saved. Keep the app open.
save_cause: "The last move could not be saved: {cause}. Play goes on, and every move tries again."
