"""The deal: making one, and reading one from a record."""

from collections.abc import Mapping
from random import Random
from typing import Any

from assets.phrases import Phrase
from game.core.errors import BadSetup
from game.core.rules import plain, whole_number
from game.mayday.pieces import COUNTS, LETTER, Row, Team, shown_cards, team_of

_FACE = {letter: face for face, letter in LETTER.items()}


def shuffled(seats: int, rng: Random) -> dict[str, Any]:
    teams = [Team.HONEST] * COUNTS[seats].honest + [Team.INFILTRATOR] * COUNTS[seats].infiltrators
    rng.shuffle(teams)
    rows = ["".join(LETTER[face] for face in rng.sample(shown_cards(team), 3)) for team in teams]
    return {"deal": rows, "first": rng.randint(1, seats)}


def row_of(letters: str) -> Row:
    return tuple(_FACE[letter] for letter in letters)


def read_deal(chance: Mapping[str, Any], seats: int) -> dict[str, Any]:
    for key in ("deal", "first"):
        if key not in chance:
            raise BadSetup(key, Phrase("mayday_rules.missing", key=key))
    if not isinstance(chance["deal"], list | tuple) or len(chance["deal"]) != seats:
        raise BadSetup("deal", Phrase("mayday_rules.deal_size", seats=seats))
    rows = ["".join(plain(str(row)).upper().split()) for row in chance["deal"]]
    for seat, row in enumerate(rows, 1):
        if "".join(sorted(row)) not in ("HHI", "HII"):
            raise BadSetup("deal", Phrase("mayday_rules.deal_row", seat=seat, row=row[:20]))
    found = sum(team_of(row_of(row)) is Team.INFILTRATOR for row in rows)
    if found != COUNTS[seats].infiltrators:
        cause = Phrase("mayday_rules.deal_teams", found=found, seats=seats, infiltrators=COUNTS[seats].infiltrators)
        raise BadSetup("deal", cause)
    first = whole_number(chance["first"])
    if first is None or not 1 <= first <= seats:
        raise BadSetup("first", Phrase("mayday_rules.bad_first", seats=seats))
    return {"deal": rows, "first": first}
