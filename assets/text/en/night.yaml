title: Game night
round: "Game {number} of {games}"
game: "Game {number}"
resume: "Resume game {number}"
next_game: Next game
one_more: One more game
awards: The awards
awards_so_far: Awards so far
ready: "{onward} ({ready}/{phones})"
progress:
  over: {one: "After 1 game", other: "After {count} games"}
  under_way: "{played} of {games} games played"
lead:
  over: {one: "{names} wins the night!", other: "{names} share the night!"}
  under_way: {one: "{names} leads", other: "{names} lead"}
many_lead:
  over: "{count} players share the night!"
  under_way: "{count} players share the lead"
level: {over: The night is a draw!, under_way: All level}
menu:
  games: Games
  timer: Debate timer
  "off": "Off"
  seconds: "{n} s"
  minutes: "{n} min"
  begin: Start a night
  nights: YOUR NIGHTS
  go_on: "Continue: {progress}"
  reading: Looking through your games…
  none: Every night ends with awards. Stop whenever you like, and it will wait for you here.
standings:
  title: Standings
  wins: Wins
  too_soon: Finish a game first.
  told: {one: "Place {place}: {name}, with 1 win.", other: "Place {place}: {name}, with {count} wins."}
  missing:
    one: 1 game is not counted, since its record is missing or damaged.
    other: "{count} games are not counted, since their records are missing or damaged."
award:
  goes_to: "{prize}: {name}!"
  level: {one: "{tally}, level with 1 other", other: "{tally}, level with {count} others"}
show:
  goes_to: And it goes to…
  last: {over: And the night goes to…, under_way: And in the lead…}
  moment: "THE MOMENT, IN GAME {number}"
  reveal: Reveal
  next: Next
  skip: All at once
poster:
  of: "{game}  |  {date}"
  story: "Game {number}. {story}"
  none: Nobody has earned an award.
  save: Save the picture
  saved: The picture is saved
  saved_at: "You will find it at {file}"
  unsaved: The picture could not be saved
  refused: "No folder would take it: {cause}. The awards stay under Game night, so you can try again later."
timer:
  left: "{seconds} seconds to talk."
  wrap_up: Time’s up! Finish your thought, and decide.
  up: Time’s up!
