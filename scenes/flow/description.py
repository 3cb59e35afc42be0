"""A screen in words: all that it conveys to its viewer, so that a game can be played from this alone."""

from typing import NamedTuple

from assets.phrases import Phrase
from game.core.model import Move, Seat, Viewer


class Headline(NamedTuple):
    """Who does what now. `seat` is whoever it is about."""

    seat: Seat | None
    title: Phrase
    lines: tuple[Phrase, ...] = ()


class Fact(NamedTuple):
    """One thing in sight: a seat, a card, a tile, a chip. `art` is its picture in assets/art."""

    id: str
    text: Phrase
    art: str | None = None


class Section(NamedTuple):
    """A part of the screen. It is `secret` unless the table's own description has the very same."""

    id: str
    title: Phrase
    facts: tuple[Fact, ...]
    secret: bool = False
    aid: bool = False  # A memory aid, which the players may have switched off.
    folded: bool = False  # A secret that the choice at hand does not need, and so is drawn only on request.


class Pick(NamedTuple):
    """One step in choosing a move: the `question` is answered by this `label`."""

    question: Phrase
    label: Phrase
    art: str | None = None
    held: int = 0  # How many such cards a secret hand holds. Each is drawn, or a gap would tell of a pair.


class Wording(NamedTuple):
    """A move in words: whole, and as the picks that lead to it. Moves that begin alike share their first picks."""

    label: Phrase
    picks: tuple[Pick, ...]
    note: Phrase | None = None  # What the screen says of it, such as that it is a lie.
    warning: Phrase | None = None  # Why the player should be asked once more.


class Choice(NamedTuple):
    move: Move
    wording: Wording
    barred: Phrase | None


class Question(NamedTuple):
    """A prompt in words. Several `seats` share it when they answer at once in the open."""

    seats: tuple[Seat, ...]
    number: int
    choices: tuple[Choice, ...]


class Description(NamedTuple):
    viewer: Viewer
    headline: Headline
    sections: tuple[Section, ...]
    events: tuple[Fact, ...]  # The last lines of the log, oldest first.
    question: Question | None
