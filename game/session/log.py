"""The public log's entries, and the words for what can happen in any game."""

from collections.abc import Sequence
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Event, Hinted, Peeked, Resigned, Seat, Substituted
from game.core.setup import Player

Players = Sequence[Player]


class LogEntry(NamedTuple):
    """A line of the public log, pictured by a piece of art or else by a seat's emblem."""

    event: Event
    text: Phrase
    detail: Phrase | None = None
    art: str | None = None
    seat: Seat | None = None


def told(entry: LogEntry) -> Phrase:
    """Give an entry and its detail as one phrase."""
    return Phrase("table.entry", text=entry.text, detail=entry.detail) if entry.detail else entry.text


def aside_entry(event: Event, players: Players) -> LogEntry | None:
    """Word an aside that is the same in every game. A game's own log falls back on this."""
    if not isinstance(event, Peeked | Hinted | Substituted | Resigned):
        return None
    name = players[event.seat - 1].name
    match event:
        case Peeked(phone=True):
            text = Phrase("table.aside.phone", name=name)
        case Peeked():
            text = Phrase("table.aside.peeked", name=name)
        case Hinted():
            text = Phrase("table.aside.hinted", name=name)
        case Resigned():
            text = Phrase("table.aside.resigned", name=name)
        case Substituted(_, None):
            text = Phrase("table.aside.returned", name=name)
        case Substituted(_, level):
            text = Phrase("table.aside.substituted", name=name, level=Phrase(f"table.level.{level}"))
    return LogEntry(event, text, seat=event.seat)
