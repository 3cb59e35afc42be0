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
getaway:
  no_room: "there is no room “{word}”; the rooms are {first} to {last}"
  room_open: room {word} is already open
  no_line: "“{word}” is neither a row nor a column"
  no_card: "there is no card called “{word}”"
  no_key: "“{word}” is not a key"
  not_in_hand: the hand does not hold {word}
  one_copy: the hand does not hold a second {word}
  not_in_loot: the loot does not hold {word}
  two_cards: an offer is two cards while the hand has two
  one_card: only one card is left, so the offer is one card
  no_trap: this offer has no card in the trap slot
  calm: an outburst needs distrust {level} and a card in the negotiator's hand
  low_distrust: an outburst needs distrust {level}
mayday:
  bad_arrows: "option “arrows” must be three whole numbers, each from 1 to {most}"
  missing: "“{key}” is missing"
  deal_size: "“deal” must list one row of three cards for each of the {seats} players"
  deal_row: "“deal” gives seat {seat} “{row}”; a row is two H and one I, or two I and one H"
  deal_teams: "“deal” has {found} infiltrators, but {seats} players have {infiltrators}"
  bad_first: "“first” must be a seat from 1 to {seats}"
  must_be_true: an honest player must claim what they saw
  no_seat: "there is no seat “{word}”"
  inside: seat {word} is already in the cockpit
  own_cards: nobody looks at their own cards
  no_tiles: seat {looker} has no tile left
  has_seen: seat {looker} has already seen a card of seat {target}
