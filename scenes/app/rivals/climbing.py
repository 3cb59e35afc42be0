"""A player's climb, as the library has it."""

from collections.abc import Iterable
from dataclasses import replace

from game.core.setup import Setup
from game.session.game_text import AnyGameText
from game.session.ladder import Climb, meeting
from game.storage import Entry, Library


def climb_of(name: str, text: AnyGameText, library: Library, entries: Iterable[Entry]) -> Climb:
    ladder = text.ladder()
    assert ladder
    return Climb(ladder, text.id, name, entries=entries, load=lambda id: library.open(id)[0])


def briefed(setup: Setup, text: AnyGameText, library: Library) -> Setup:
    """Give any rival its notes for a new game. They go in the record, so that a resumed game has the same."""
    met = meeting(setup.players)
    if not met:
        return setup
    notes = climb_of(met.person.name, text, library, library.entries()).notes(met.rival.rival)
    return replace(setup, players=tuple(replace(p, notes=notes) if p.rival else p for p in setup.players))
