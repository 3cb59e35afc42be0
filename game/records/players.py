"""Who sits at the table, as records and the settings file both spell it."""

import unicodedata
from collections.abc import Collection, Iterable
from itertools import chain, cycle

from assets.phrases import Phrase
from game.core.setup import LONGEST_NAME, PORTRAITS, Level, Notes, Player
from game.records.document import Node
from game.records.dumping import Lines
from game.records.errors import Fault, excerpt
from game.records.fields import Fields

_HIGHEST_SCORE = 2**64 - 1
# Besides true control characters: line breaks, half characters, and marks that reorder the text around a name.
_CONTROL_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
_CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069\ufffe\uffff"


def name_problem(name: str, others: Iterable[str]) -> Phrase | None:
    """Say why a player cannot be called this, beside the other players' names."""
    if len(name) > LONGEST_NAME:
        return Phrase("record.name.too_long", most=LONGEST_NAME)
    if any(char in _CONTROLS or unicodedata.category(char) in _CONTROL_CATEGORIES for char in name):
        return Phrase("record.name.control")
    if not _as_seen(name):
        return Phrase("record.name.empty")
    if _as_seen(name) in map(_as_seen, others):
        return Phrase("record.name.repeated", name=excerpt(name))
    return None


def _as_seen(name: str) -> str:
    visible = "".join(char for char in name if unicodedata.category(char) != "Cf")
    return " ".join(unicodedata.normalize("NFC", visible).split())


def read_players(table: Fields, seat_counts: range, rivals: Collection[str] = ()) -> tuple[Player, ...]:
    line = table.node("players").line
    nodes = table.items("players")
    if len(nodes) not in seat_counts:
        least = seat_counts[0]
        most = seat_counts[-1]
        raise Fault(line, Phrase("rules.seat_count", count=len(seat_counts), least=least, most=most, seats=len(nodes)))
    seats = [_fields(table, node, index) for index, node in enumerate(nodes)]
    players: list[Player] = []
    for seat, portrait in zip(seats, _portraits(seats), strict=True):
        name = _name(seat, [player.name for player in players])
        bot = seat.choice("bot", Level) if "bot" in seat else None
        score = seat.number("score", 0, _HIGHEST_SCORE, default=0)
        # Only a bot can be a rival. Anywhere else these keys are unknown ones.
        rival = seat.choice("rival", rivals) if bot and rivals and "rival" in seat else ""
        players.append(Player(name, portrait, bot, score=score, rival=rival, notes=_notes(seat) if rival else ()))
        seat.expect("name", "portrait", "bot", "score", *(("rival", "notes") if rival else ()))
    return tuple(players)


def _notes(seat: Fields) -> Notes:
    notes = seat.section("notes")
    return tuple((name, notes.number(name, 0, _HIGHEST_SCORE)) for name in notes.entries)


def _fields(table: Fields, node: Node, index: int) -> Fields:
    return table.inside("players", node if isinstance(node.value, dict) else Node({"name": node}, node.line), index)


def _name(seat: Fields, others: list[str]) -> str:
    # Not `seat.text`, to which a player called null would be absent.
    if "name" not in seat.entries:
        raise seat.missing("name", Phrase("record.name.missing"))
    name, line = seat.entries["name"]
    if not isinstance(name, str):
        raise Fault(line, Phrase("record.name.not_text"))
    if problem := name_problem(name, others):
        raise Fault.quoting(line, problem, "name") if "name" in dict(problem.values) else Fault(line, problem)
    return name


def _portraits(seats: list[Fields]) -> list[str]:
    """Give each portrait to the first who asks for it, and the others those left over."""
    asked = [seat.choice("portrait", PORTRAITS) if "portrait" in seat else None for seat in seats]
    spare = chain((portrait for portrait in PORTRAITS if portrait not in asked), cycle(PORTRAITS))
    given: list[str] = []
    for seat, portrait in zip(seats, asked, strict=True):
        if portrait in given:
            seat.warnings.append(Fault(seat.line, Phrase("record.portrait_taken", portrait=portrait)))
        given.append(portrait if portrait and portrait not in given else next(spare))
    return given


def player_entries(players: Iterable[Player]) -> Lines:
    entries = Lines()
    for player in players:
        optional: dict[str, object] = {"bot": player.bot, "score": min(player.score, _HIGHEST_SCORE)}
        optional |= {"rival": player.rival, "notes": dict(player.notes)}
        given = {key: value for key, value in optional.items() if value}
        entries.append({"name": player.name, "portrait": player.portrait, **given})
    return entries
