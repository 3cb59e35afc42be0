# Why this game's rules refuse a move or a set-up.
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
