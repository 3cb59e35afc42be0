"""What is said over an offer: the negotiator's pitch, and the criminal's reply. It never affects what is legal."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from game.core.model import Event, Remark, Seat, Stance
from game.getaway import events as ev
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, TYPE, Laid, Slot
from game.getaway.rules import DECLARATIONS


class Pitch(StrEnum):
    """Which of the two cards the negotiator calls safe, in a declaration's words. One is true of any offer."""

    BOTH = "both"
    SAFETY = "safety"
    TRAP = "trap"
    NONE = "none"

    def fits(self, cards: Iterable[Laid]) -> bool:
        """Tell whether it is true of these cards, which may be only some of the offer."""
        return all((TYPE[laid.card] is Slot.SAFETY) == (laid.slot in DECLARATIONS[self]) for laid in cards)

    @property
    def opposite(self) -> "Pitch":
        """The pitch that says the reverse of both cards."""
        return next(other for other in Pitch if {*DECLARATIONS[other]} == {*Slot} - {*DECLARATIONS[self]})


class Reply(StrEnum):
    TRUST = "trust"
    DOUBT = "doubt"
    SCORN = "scorn"


class Manner(StrEnum):
    """How the negotiator speaks. All but the first are rivals' tells."""

    PITCH = "pitch"
    GUSH = "gush"
    GROWL = "growl"
    HUM = "hum"


class Patter(NamedTuple):
    """What the negotiator says over an offer. A growl or a hum claims nothing."""

    manner: Manner
    pitch: Pitch | None = None

    @property
    def remark(self) -> Remark:
        return _remark(NEGOTIATOR, "_".join(filter(None, self)))


def pitching(pitch: Pitch) -> Remark:
    return Patter(Manner.PITCH, pitch).remark


def replying(reply: Reply) -> Remark:
    return _remark(CRIMINAL, f"reply_{reply}")


def _remark(speaker: Seat, reason: str) -> Remark:
    # A speaker's word for themself, so that every release can read it as talk.
    return Remark(speaker, Stance.VOUCH, speaker, reason=reason)


def true_pitch(offer: Sequence[Laid]) -> Pitch:
    return next(pitch for pitch in Pitch if pitch.fits(offer))


_PATTERS = (
    *(Patter(manner, pitch) for manner in (Manner.PITCH, Manner.GUSH) for pitch in Pitch),
    Patter(Manner.GROWL),
    Patter(Manner.HUM),
)
_PATTER_OF = {patter.remark: patter for patter in _PATTERS}
_REPLY_OF = {replying(reply): reply for reply in Reply}


class Exchange(NamedTuple):
    """A two-card offer as the table saw it, with what was said over it."""

    number: int  # Within its turn, from 1.
    turn: int
    distrust: int  # As it was laid.
    patter: Patter | None = None
    reply: Reply | None = None
    opened: tuple[Laid, ...] | None = None  # None until it is declared.

    @property
    def pitch(self) -> Pitch | None:
        return self.patter.pitch if self.patter else None

    @property
    def declared(self) -> str | None:
        """The word of the declaration, once there is one."""
        if self.opened is None:
            return None
        slots = {laid.slot for laid in self.opened}
        return next(word for word, named in DECLARATIONS.items() if slots == set(named))


def exchanges(events: Iterable[Event]) -> list[Exchange]:
    """List the two-card offers, from the public events alone. Each player's first word on an offer counts."""
    made: list[Exchange] = []
    turn = 1
    number = distrust = 0
    for event in events:
        match event:
            case ev.Continued():
                turn = event.turn
                number = 0
            case ev.Fed() | ev.Distrusted():
                distrust = event.distrust
            case ev.Outburst():
                distrust = 0
            case ev.Offered(slots) if len(slots) == len(Slot):
                number += 1
                made.append(Exchange(number, turn, distrust))
            case ev.Opened(cards) if awaited(made):
                made[-1] = made[-1]._replace(opened=cards)
            case Remark() if now := awaited(made):
                patter = now.patter or _PATTER_OF.get(event)
                made[-1] = now._replace(patter=patter, reply=now.reply or _REPLY_OF.get(event))
    return made


def awaited(made: Sequence[Exchange]) -> Exchange | None:
    """Give the offer that waits for its declaration, if any."""
    return made[-1] if made and made[-1].opened is None else None


def heard(remark: Remark, before: Iterable[Event]) -> Patter | Reply | None:
    """Tell what a remark says after these events. A typed record may hold talk that says nothing, or out of turn."""
    now = awaited(exchanges(before))
    if not now:
        return None
    return (None if now.patter else _PATTER_OF.get(remark)) or (None if now.reply else _REPLY_OF.get(remark))


def kept_word(made: Iterable[Exchange]) -> list[bool]:
    """Give the negotiator's record: for each pitch that an opened card put to the test, whether it stood."""
    return [each.pitch.fits(each.opened) for each in made if each.pitch and each.opened]
