"""Why an illegal move is illegal."""

from assets.phrases import Phrase
from game.core.model import Decision, Move
from game.core.rules import wrong_step, wrong_words
from game.getaway.pieces import OUTBURST_AT, ROOMS, Card
from game.getaway.view import Secrets, Step, Table

_VERBS: dict[str, tuple[str, ...]] = {
    Step.WINDOW: ("outburst", "wait"),
    Step.REACT: ("outburst", "wait"),
    Step.DECLARE: ("open",),
    Step.RAID: ("raid", "continue"),
}
_EXAMPLE_WORDS = {
    "hide": "B3",
    "box": "red_key",
    "offer": "money camera",
    "open": "both",
    "remove": "money",
    "take": "money",
    "light": "A",
    "camera": "A1",
    "raid": "A1",
}


def objection(table: Table, known: Secrets, decision: Decision, move: Move) -> Phrase:
    verbs = _VERBS.get(decision.kind, (decision.kind,))
    if move.verb == "outburst" and table.anytime and table.distrust < OUTBURST_AT:
        return Phrase("getaway_rules.low_distrust", level=OUTBURST_AT)
    if move.verb == "outburst" and not table.anytime and not table.may_burst:
        return Phrase("getaway_rules.calm", level=OUTBURST_AT)
    if move.verb not in verbs:
        return wrong_step(decision.seat, verbs)
    if move.verb == "offer" and move.words:
        return _to_offer(table, known, move.words)
    if len(move.words) == 1:
        word = move.words[0]
        match move.verb:
            case "hide" | "camera" | "raid" if word in ROOMS:
                return Phrase("getaway_rules.room_open", word=word)
            case "hide" | "camera" | "raid":
                return Phrase("getaway_rules.no_room", word=word, first=ROOMS[0], last=ROOMS[-1])
            case "light":
                return Phrase("getaway_rules.no_line", word=word)
            case "box":
                return Phrase("getaway_rules.no_key", word=word)
            case "remove" | "take" if word not in list(Card):
                return Phrase("getaway_rules.no_card", word=word)
            case "remove":
                return Phrase("getaway_rules.not_in_hand", word=word)
            case "take":
                return Phrase("getaway_rules.not_in_loot", word=word)
            case "open" if word in ("trap", "both"):
                return Phrase("getaway_rules.no_trap")
    return wrong_words(f"{move.verb} {_EXAMPLE_WORDS.get(move.verb, '')}".strip())


def _to_offer(table: Table, known: Secrets, words: tuple[str, ...]) -> Phrase:
    for word in words:
        if word not in list(Card):
            return Phrase("getaway_rules.no_card", word=word)
    if len(words) != min(2, table.hand_size):
        return Phrase("getaway_rules.one_card" if table.hand_size == 1 else "getaway_rules.two_cards")
    for word in words:
        if word not in known.hand:
            return Phrase("getaway_rules.not_in_hand", word=word)
    return Phrase("getaway_rules.one_copy", word=words[0])
