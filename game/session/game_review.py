"""What a game adds to the review that all games share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple

from assets.phrases import Phrase
from game.core.match import AnyView
from game.core.model import Event, Move, Seat
from game.session.habits import Habit
from game.session.log import Players


class Moment(NamedTuple):
    """The event of a seat's that mattered most. `point` is its place in the seat's curve."""

    event: Event
    point: int
    text: Phrase
    effect: Phrase


class Curve(NamedTuple):
    seat: Seat
    values: tuple[float, ...]  # From 0 to 1.
    truth: float  # What the value would have been with every secret known.
    moment: Moment | None


class IdeaText(NamedTuple):
    title: Phrase
    paragraphs: tuple[Phrase, ...]


class ShownMove(NamedTuple):
    move: Move
    heading: Phrase  # Such as "played" or "better".
    label: Phrase
    sound: bool


class Exhibit(NamedTuple):
    """A decision to show with the game's pieces: one move, or a worse one and then a better. `view` is the mover's."""

    view: AnyView
    players: Players
    moves: tuple[ShownMove, ...]


class GameReview(ABC):
    habits: Sequence[Habit] = ()
    # The name and the caption of a chart with a curve for each seat, if the game has one.
    chart: tuple[Phrase, Phrase] | None = None

    @abstractmethod
    def occasion(self, view: AnyView, players: Players) -> Phrase:
        """Name the moment of a decision as the table would."""

    @abstractmethod
    def idea(self, idea: str) -> IdeaText:
        """Word one of the analyst's ideas."""

    def curves(self, hindsight: AnyView, table_views: Sequence[AnyView], players: Players) -> list[Curve]:
        """Give the chart's curves. `table_views` has the table's view after each public event."""
        return []

    def summary(self, hindsight: AnyView, seat: Seat, players: Players) -> list[Phrase]:
        """Sum up the play of a seat that the rules give no way to lie, in place of its list of lies."""
        return []
