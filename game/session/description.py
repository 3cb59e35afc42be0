"""A screen in words: all that it conveys to its viewer, so that a game can be played from this alone."""

from enum import StrEnum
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
    apart: bool = False  # A secret with a card of its own on a phone, so that a look at the others does not show it.


class Piece(StrEnum):
    """What a pick is drawn as on a phone."""

    BUTTON = "button"  # Words alone, under the other pieces.
    TOKENS = "tokens"
    FACES = "faces"
    HAND = "hand"  # Cards in a fan. They go into the places, if there are any.
    CARDS = "cards"  # The places, as cards that lie on the table.
    ROOMS = "rooms"  # The places, as the windows of a building.


class Band(NamedTuple):
    """A card's type, or a slot's. `colour` is a name in the theme."""

    label: Phrase
    art: str
    colour: str


class Pick(NamedTuple):
    """One step in choosing a move: the `question` is answered by this `label`."""

    question: Phrase
    label: Phrase
    art: str | None = None
    piece: Piece = Piece.TOKENS
    held: int = 0  # How many such cards a secret hand holds. Each is drawn, or a gap would tell of a pair.
    covers: tuple[str, ...] = ()  # The ids of the places that it stands for.
    band: Band | None = None


class Mark(NamedTuple):
    """What a player has said of a place. Its colours are names in the theme."""

    seat: Seat
    label: Phrase
    fill: str
    ink: str


class Place(NamedTuple):
    """A slot, a room, or a card on the table."""

    id: str
    label: Phrase
    art: str | None = None
    band: Band | None = None
    sideways: bool = False
    marks: tuple[Mark, ...] = ()


class Props(NamedTuple):
    """What lies round a prompt's picks on a phone. All of it is public."""

    seat: Seat | None = None  # Whom the decision is about.
    places: tuple[Place, ...] = ()
    columns: int = 0  # Of the places, if they lie in a grid.
    peel: Phrase | None = None  # The caption of the first secret section, if the decision is about that card.
    cover: str | None = None  # The back of the secret pieces, if they are not cards.
    said: Phrase | None = None  # What another player has said over them, which heads the picks.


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
