name: Hot Seat
tagline: ONE SCREEN. TWO GAMES OF BLUFF.
language: English
players: "{least}–{most} players"
exactly: "{seats} players"
play: Play
learn: New here? Play a guided game
learn_hint: Learn {game} by playing it with a coach, in about five minutes.
continue: Continue
nothing: No unfinished game
nothing_hint: A game that you leave before its end will wait for you here.
help: How to play
past_games: Past games
settings: Settings
quit: Quit
back: Back
more: More games
