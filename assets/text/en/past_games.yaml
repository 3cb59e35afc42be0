tabs:
  all: All games
  unfinished: Unfinished
  wins: Wins by role
empty:
  all: No games yet. Every game you start is kept here.
  unfinished: No game is waiting to be finished.
  wins: Finish a game, and its winners will be counted here.
drop: Got a record from someone else? Drop the file on this window to open it.
count:
  one: 1 game
  other: "{count} games"
reading: Reading…
still_reading: "Reading games: {left} to go"
date: "{day} {month} {year}, {time}"
no_date: Date unknown
months: {1: Jan, 2: Feb, 3: Mar, 4: Apr, 5: May, 6: Jun, 7: Jul, 8: Aug, 9: Sep, 10: Oct, 11: Nov, 12: Dec}
won: "{side} won"
unfinished: Unfinished
abandoned: Abandoned
damaged: Cannot be read
moves:
  one: 1 move
  other: "{count} moves"
practice: "Practice, {moves}"
resigned: "Resignation, {moves}"
resume: Resume
replay: Replay
delete: Delete this game
total: In all
tally: "{wins} of {games}"
by_name: Finished games won, by name. Bots count apart, by level. Practice does not count.
bot:
  random: Random bot
  easy: Easy bot
  normal: Normal bot
  hard: Hard bot
which: "{game}, {date}, with {names}."
which_file: The file {file}.
keep: Keep it
ask:
  delete:
    title: Delete this game?
    text: "{game}\nIt will be gone for good."
    "yes": Delete
  abandon:
    title: Abandon this game to replay it?
    text: "{game}\nThe replay shows every secret, so this game can never be continued. Does everyone at the table agree?"
    "yes": Abandon and replay
not_deleted: The game was not deleted
not_abandoned: The game was not abandoned
unsaved: "Its file could not be saved: {cause}. It can still be continued, so its secrets stay hidden."
