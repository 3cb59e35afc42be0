"""Why an illegal move is illegal."""

from assets.phrases import Phrase
from game.core.model import Decision, Move
from game.core.rules import wrong_step, wrong_words
from game.mayday.pieces import Team
from game.mayday.view import Table

_EXAMPLES = {"look": "look left", "claim": "claim honest", "vote": "vote protect", "ask": "ask 3 5", "admit": "admit 5"}


def objection(table: Table, decision: Decision, move: Move) -> Phrase:
    if move.verb != decision.kind:
        return wrong_step(decision.seat, [decision.kind])
    match move.verb, move.words:
        case "claim", (face,) if face in list(Team):
            return Phrase("mayday_rules.must_be_true")
        case ("admit", (_,)) | ("ask", (_, _)):
            return _to_seats(table, move.words)
    return wrong_words(_EXAMPLES[move.verb])


def _to_seats(table: Table, words: tuple[str, ...]) -> Phrase:
    for word in words:
        if word not in map(str, table.seats):
            return Phrase("mayday_rules.no_seat", word=word)
        if int(word) in table.cockpit:
            return Phrase("mayday_rules.inside", word=word)
    looker, target = map(int, words)
    if looker == target:
        return Phrase("mayday_rules.own_cards")
    if not table.tiles_left(looker):
        return Phrase("mayday_rules.no_tiles", looker=looker)
    return Phrase("mayday_rules.has_seen", looker=looker, target=target)
