"""What a record keeps beside the moves: `talk` has remarks and corrections, and `asides` has the rest.

They are two keys so that a release which knows only `talk` still opens the record.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Aside, Corrected, Hinted, Peeked, Remark, Resigned, Substituted
from game.core.setup import Level
from game.records.dumping import Lines
from game.records.fields import Fields
from game.records.talk import LATEST, read_talk, talk_entry, timed_entries

_KINDS: dict[str, type[Peeked | Hinted | Substituted | Resigned]] = {
    "peeked": Peeked,
    "hinted": Hinted,
    "substituted": Substituted,
    "resigned": Resigned,
}
_WORDS = {kind: word for word, kind in _KINDS.items()}


class Placed(NamedTuple):
    aside: Aside
    line: int | None


def read_asides(record: Fields, seats: int, moves: int) -> dict[int, list[Placed]]:
    """Read both keys into one order, grouped by the number of moves made before."""
    ranked = [
        ((after, heard, True), Placed(aside, None))
        for after, talk in read_talk(record, seats, moves).items()
        for heard, aside in enumerate(talk)
    ]
    for after, entry in timed_entries(record, "asides", moves, Phrase("record.stray_asides")):
        heard = entry.number("heard", 0, LATEST, default=0)
        ranked.append(((after, heard, False), Placed(_aside(entry, seats), entry.line)))
    asides: dict[int, list[Placed]] = {}
    for (after, _, _), placed in sorted(ranked, key=lambda item: item[0]):
        asides.setdefault(after, []).append(placed)
    return asides


def _aside(entry: Fields, seats: int) -> Aside:
    kind = _KINDS[entry.choice("kind", _KINDS)]
    seat = entry.number("seat", 1, seats)
    if issubclass(kind, Substituted):
        entry.expect("after", "heard", "kind", "seat", "bot")
        return kind(seat, entry.choice("bot", Level) if "bot" in entry else None)
    if issubclass(kind, Peeked):
        entry.expect("after", "heard", "kind", "seat", "phone")
        return kind(seat, entry.flag("phone"))
    entry.expect("after", "heard", "kind", "seat")
    return kind(seat)


def aside_entries(asides: Iterable[tuple[int, Aside]]) -> dict[str, Lines]:
    """Spell a match's asides as the values of the two keys. One with nothing to hold is left out."""
    entries = {"talk": Lines(), "asides": Lines()}
    heard = Counter[int]()
    for after, aside in asides:
        if isinstance(aside, Remark | Corrected):
            heard[after] += 1
            entries["talk"].append(talk_entry(after, aside))
        else:
            optional = {
                "bot": isinstance(aside, Substituted) and aside.bot,
                "phone": isinstance(aside, Peeked) and aside.phone,
                "heard": heard[after],
            }
            given = {key: value for key, value in optional.items() if value}
            entries["asides"].append({"after": after, "kind": _WORDS[type(aside)], "seat": aside.seat, **given})
    return {key: lines for key, lines in entries.items() if lines}
