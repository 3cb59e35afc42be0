"""The rivals in words: who they are, what a dossier says of them, and what the seventh confesses."""

from collections.abc import Iterable

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Notes, Player
from game.getaway.pieces import CRIMINAL, NEGOTIATOR, SIDES
from game.getaway.rivals import study
from game.getaway.rivals.cast import CAST, CHAMPION, LEARNER, Rival
from game.getaway.rivals.habits import habits_of
from game.getaway.rivals.sightings import sightings
from game.getaway.talk import exchanges
from game.getaway.text.words import slot_name
from game.getaway.view import GetawayView
from game.session.ladder import Finding, Ladder, Rung

# The sightings that each finding takes. A game has about five, so the whole takes two or three games.
_FINDINGS = {"hunch": 2, "habit": 6, "answer": 10}


def _rung(rival: Rival) -> Rung:
    name, epithet, about = (Phrase(f"getaway_rivals.{rival.id}.{key}") for key in ("name", "epithet", "about"))
    return Rung(rival.id, rival.portrait, rival.level, name=name, epithet=epithet, about=about)


class GetawayLadder(Ladder):
    rungs = tuple(map(_rung, CAST))

    def findings(self, rival: str, seat: Seat) -> tuple[Finding, ...]:
        side = SIDES[(CRIMINAL if seat == NEGOTIATOR else NEGOTIATOR) - 1]
        return tuple(
            Finding(Phrase(f"rivals.finding.{key}"), Phrase(f"getaway_rivals.{rival}.{side}.{key}"), needed)
            for key, needed in _FINDINGS.items()
        )

    def sightings(self, rival: Player, view: GetawayView) -> int:
        if rival.rival == CHAMPION.id:
            # Every answered offer is a sight of there being no habit.
            return sum(each.opened is not None for each in exchanges(view.events))
        return sightings(habits_of(rival.rival, rival.notes), view)

    def study(self, rival: str, games: Iterable[tuple[GetawayView, Seat]]) -> Notes:
        return study.study(games) if rival == LEARNER.id else ()

    def confession(self, rival: Player, view: GetawayView) -> Phrase | None:
        if rival.rival != LEARNER.id:
            return None
        if view.viewer == CRIMINAL:
            return _slots_used(rival.notes, study.OPENS)
        pitched = any(each.pitch for each in exchanges(view.events))
        return _pitches_used(rival.notes) if pitched else _slots_used(rival.notes, study.LAYS)


def _slots_used(notes: Notes, topic: str) -> Phrase:
    counts = study.counts_of(notes, topic)
    slot = study.favourite(notes, topic)
    if not counts[slot]:
        return Phrase("getaway_rivals.used.nothing", slot=slot_name(slot))
    key = "getaway_rivals.used.opens" if topic == study.OPENS else "getaway_rivals.used.lays"
    return Phrase(key, slot=slot_name(slot), times=counts[slot], total=sum(counts.values()))


def _pitches_used(notes: Notes) -> Phrase:
    counts = study.pitches(notes)
    honest = study.mostly_honest(notes)
    if not counts[honest]:
        return Phrase("getaway_rivals.used.no_pitches")
    key = "getaway_rivals.used.honest" if honest else "getaway_rivals.used.dishonest"
    return Phrase(key, times=counts[honest], total=sum(counts.values()))
