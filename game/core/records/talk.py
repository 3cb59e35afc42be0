"""Remarks and corrections, which a record keeps beside the moves."""

from assets.phrases import Phrase
from game.core.model import Aside, Corrected, Remark, Stance
from game.core.records.errors import Fault, excerpt
from game.core.records.fields import Fields, spelled
from game.core.rules import plain

_LATEST = 999_999


def read_talk(record: Fields, seats: int, moves: int) -> dict[int, list[Aside]]:
    """The asides by the number of moves made before them."""
    talk: dict[int, list[Aside]] = {}
    stray: list[int] = []
    for node in record.items("talk"):
        entry = record.inside("talk", node)
        after = entry.number("after", 0, _LATEST)
        talk.setdefault(after, []).append(_aside(entry, seats))
        if after > moves:
            stray.append(node.line)
    if stray:  # No error: cutting moves off the end is the usual way to edit a record.
        record.warnings.append(Fault(stray[0], Phrase("record.stray_talk")))
    return talk


def _aside(entry: Fields, seats: int) -> Aside:
    if entry.flag("corrected"):
        entry.expect("after", "corrected")
        return Corrected()
    entry.expect("after", "corrected", "speaker", "stance", "target", "reason", "about")
    return Remark(
        entry.number("speaker", 1, seats),
        entry.choice("stance", Stance),
        entry.number("target", 1, seats),
        excerpt(plain(entry.text("reason", ""))),
        entry.number("about", 1, seats) if "about" in entry else None,
    )


def talk_line(after: int, aside: Aside) -> str:
    if isinstance(aside, Corrected):
        return f"  - {{after: {after}, corrected: true}}"
    reason = f", reason: {spelled(aside.reason)}" if aside.reason else ""
    about = f", about: {aside.about}" if aside.about else ""
    said = f"speaker: {aside.speaker}, stance: {aside.stance}, target: {aside.target}"
    return f"  - {{after: {after}, {said}{reason}{about}}}"
