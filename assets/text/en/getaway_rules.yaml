# Why this game's rules refuse a move or a set-up.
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
