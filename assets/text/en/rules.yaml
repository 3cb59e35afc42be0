# Why the rules refuse a move or a set-up.
over: the game is already over
empty_move: the move is empty
wrong_step: "seat {seat} must now play {verbs}"
verbs: "{first} or {second}"
wrong_words: "it must be written like {example}"
unknown_option: "unknown option “{option}”; this game has {known}"
bad_choice: "option “{option}” is “{value}”, but its choices are {choices}"
seat_count:
  one: "this game is for {least} players, not {seats}"
  other: "this game is for {least} to {most} players, not {seats}"
