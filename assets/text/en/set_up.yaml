players: PLAYERS
order: Seats go clockwise. Match the order in which you sit.
roles: Press a name or a portrait to change it.
seat: Seat {seat}
name: Type a name
human: Human
bot: Bot
bot_hint: The computer plays this seat. It knows only what a person sitting there would.
level:
  easy: Easy
  normal: Normal
  hard: Hard
level_hint:
  easy: An easy bot makes a beginner’s mistakes. Good for a first game.
  normal: A normal bot plays soundly and bluffs, but can be outwitted.
  hard: A hard bot weighs every clue and keeps its bluffs hard to read.
earlier: Move one seat earlier
later: Move one seat later
remove: Remove this player
add: Add a player
swap: Swap
swap_hint: Swap seats and roles
portrait: Choose a portrait and colour
chosen: Chosen
swap_with: Swap with seat {seat}
house_rules: HOUSE RULES
voting: WAY OF VOTING
way:
  hands: Show of hands
  ballot: Secret ballot
way_hint:
  hands: After a countdown, everyone shows their vote at once and one person enters them all. Quick and lively, with no passing of the computer.
  ballot: Each player votes alone behind the curtain, then all the votes turn over together. It takes much more passing of the computer.
learn: Guided game
start: Start
at_seat: "Seat {seat}: {problem}."
undrawable:
  one: One character of this name is not in the game’s fonts and will show as a code in a box
  other: "{count} characters of this name are not in the game’s fonts and will show as codes in boxes"
rules_reset: A house rule did not suit {seats} players, so it is back at its usual value.
shared: "{humans} people share this computer. A curtain hides the screen before every secret."
alone: "{name} plays alone against the computer, so there is no curtain and no passing."
watch: Every seat is a bot, so you will only watch.
names:
  gold: Ana
  blue: Ben
  pink: Chika
  green: Dev
  violet: Elsa
  orange: Femi
  charcoal: Gus
  sky: Hana
