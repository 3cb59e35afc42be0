"""Remarks and corrections, which a record keeps beside the moves."""

from collections.abc import Iterator

from assets.phrases import Phrase
from game.core.model import Aside, Corrected, Remark, Stance
from game.core.rules import plain
from game.records.errors import Fault, excerpt
from game.records.fields import Fields
from game.records.unknown_keys import NOWHERE

LATEST = 999_999


def read_talk(record: Fields, seats: int, moves: int) -> dict[int, list[Aside]]:
    """Read the talk, grouped by the number of moves made before it."""
    talk: dict[int, list[Aside]] = {}
    for after, entry in timed_entries(record, "talk", moves, Phrase("record.stray_talk")):
        talk.setdefault(after, []).append(_aside(entry, seats))
    return talk


def timed_entries(record: Fields, key: str, moves: int, if_stray: Phrase) -> Iterator[tuple[int, Fields]]:
    """Go through a list's entries in the order of their `after`, and warn of any that come after the last move."""
    timed = [(record.inside(key, node).number("after", 0, LATEST), node) for node in record.items(key)]
    for index, (after, node) in enumerate(sorted(timed, key=lambda item: item[0])):
        entry = record.inside(key, node, index)
        if after > moves:
            entry.place = NOWHERE
        yield after, entry
    # No error: cutting moves off the end is the usual way to edit a record.
    if stray := [node.line for after, node in timed if after > moves]:
        record.warnings.append(Fault(stray[0], if_stray))


def _aside(entry: Fields, seats: int) -> Aside:
    if entry.flag("corrected"):
        entry.expect("after", "corrected")
        return Corrected()
    if "speaker" not in entry and (slip := entry.slip_for("corrected")):
        raise slip
    entry.expect("after", "corrected", "speaker", "stance", "target", "reason", "about")
    return Remark(
        entry.number("speaker", 1, seats),
        entry.choice("stance", Stance),
        entry.number("target", 1, seats),
        excerpt(plain(entry.text("reason", ""))),
        entry.number("about", 1, seats) if "about" in entry else None,
    )


def talk_entry(after: int, aside: Remark | Corrected) -> dict[str, object]:
    if isinstance(aside, Corrected):
        return {"after": after, "corrected": True}
    grounds = {key: value for key, value in (("reason", aside.reason), ("about", aside.about)) if value}
    return {"after": after, "speaker": aside.speaker, "stance": aside.stance, "target": aside.target, **grounds}
