# The command line. Games, sides and moves keep the names that records give them.
about: "Hot Seat: two tabletop games of bluff for one shared computer."
commands: "commands (each has its own --help):"
home: Set HOTSEAT_HOME to keep games and settings in another folder.
help: show this help
version: show the version
file: a record to resume or, if it is finished, to replay
record: a game record
warning: "warning: {warning}"
sealed: "{file} is an unfinished game, and is sealed: only what the table knows can be told. Abandoning the game opens it (Replay, in Past games)."
no_command: "there is no command “{word}”; the commands are {commands}"
bad_number: "“{value}” must be a whole number from {least} up"
not_written: "{file} could not be written: {cause}"
no_output: "the output could not be written: {cause}"
phones:
  "on": start with phones on, and print the address at which they join
  bind: the IPv4 address to listen on (the likeliest one by default; 0.0.0.0 for all)
  port: the port to listen on (8737 by default; 0 for any free one)
  name: a host name under which the phones reach this computer
  not_on: "--bind, --port and --name need --phones"
  bad_address: "“{value}” must be an IPv4 address, such as 192.168.1.20"
  bad_port: "“{value}” must be a port from 0 to 65535"
  bad_name: "“{value}” must be a host name of up to 63 letters, digits, dots and hyphens"
check:
  about: Replay each record and say where it stands.
  json: print one line of JSON for each file; unless it is sealed, it lists secret moves too
  line: "{file}: {game} with {players}; {moves}; {state}"
  moves:
    one: "{count} move"
    other: "{count} moves"
  won: "finished, won by {winner} ({reason})"
  to_move: "{name} (seat {seat}) is to move: {kind}"
  abandoned: abandoned
describe:
  about: Print the screen of a position in words, for the table or for a seat.
  seat: describe what this seat sees, secrets included
  lang: the language of the words
  json: print one JSON object
review:
  about: Grade each move of a finished game on what its player knew.
  json: print one line of JSON for each move
  unfinished: This game is unfinished, and a review would show its secrets. Finish it, or abandon it, first.
  move: "{number}. {move} (winning chance {chance}%)"
  moments: "What decided the game:"
  idea: "Idea: {idea}"
  fault: "{grade}, {loss} points lost. {why}"
  better: "Better: {move}"
  player: "{name}: {text}"
shot:
  about: Draw the position after a record's moves, with no window.
  out: the picture to write
  seat: draw this seat's private screen instead of the shared table
  size: "the size in pixels (default: 1920x1080)"
  lang: "the language (default: en)"
  bad_size: "“{value}” must be a size like 1280x720, with each side from {least} to {most}"
  bad_out: "“{value}” must end in .png"
  no_seat: "there is no seat {seat}; this game has seats 1 to {seats}"
puzzle:
  about: Print a Mayday position in which logic alone tells who the infiltrators are.
  seed: "the same seed and level give the same puzzle (default: today’s)"
  level: "how deep the reasoning goes (default: today’s, or 3 with --seed)"
  json: print one JSON object with the record, the answer and the proof
  bad_level: "“{value}” must be a level from {least} to {most}"
  answer: Add --json for the answer and its proof.
arena:
  about: Play bots against bots and count the wins.
  game: the game to play
  bots: A plays the negotiator or the honest crew, B the criminal or the infiltrators
  games: how many games to play
  players: "the size of the table (default: the game's smallest)"
  seed: "the same seed plays the same games (default: 0)"
  option: "a house rule, such as tenth=food or arrows=2,3,2; may be repeated"
  save: write each game's record into this folder
  json: print the result as JSON
  bad_bots: "“{value}” must be two bots with a comma between them, like hard,random"
  no_bot: "there is no bot “{bot}”; this game has {bots}"
  bad_option: "“{value}” must be written as NAME=VALUE"
  played:
    one: "{game}, {players} players, {count} game, seed {seed}"
    other: "{game}, {players} players, {count} games, seed {seed}"
  side: "{side} ({bot}) won {wins}: {share}, 95% interval {low} to {high}"
