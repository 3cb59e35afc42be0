"""All that a game tells the client without pygame: its words and its timing."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, NamedTuple

from assets.phrases import Phrase
from game.core.bots import Game
from game.core.model import Decision, Event, Move, Remark, Seat
from game.core.setup import Player
from game.session.description import Choice, Description, Fact, Headline, Props, Question, Section, Wording
from game.session.feats import Feat, Prize
from game.session.lesson import Lesson
from game.session.lines import Line
from game.session.log import LogEntry, Players, told
from game.session.snapshot import Snapshot, V
from game.session.timing import Beat, Rest

if TYPE_CHECKING:
    from game.session.game_review import GameReview
    from game.session.ladder import Ladder

_LAST_EVENTS = 5


class Lie(NamedTuple):
    event: Event  # The very event of the view that told it.
    seat: Seat
    text: Phrase


class Poster(NamedTuple):
    """A picture with a headline and a story, which opens or ends a game."""

    art: str
    headline: Phrase
    story: Phrase
    sound: str = "ending"


class RulePage(NamedTuple):
    """The words of one page of How to play."""

    name: str
    title: Phrase
    paragraphs: tuple[Phrase, ...]
    rulings: tuple[Phrase, ...]
    pieces: tuple[str, ...]  # Art to show where there is no room for the page's picture.


class GameText(ABC, Generic[V]):
    game: Game
    title: Phrase
    card_back: str  # The art that covers a secret on a phone.
    questions: Mapping[str, Phrase] = {}  # What a person can ask a bot that debates, by topic.
    night_lengths: tuple[int, ...] = (2, 3, 4, 5)  # The numbers of games that a game night offers.
    prizes: tuple[Prize, ...] = ()  # Of a game night, in the order in which they are given.

    @property
    def id(self) -> str:
        return self.game.rules.id

    # Words.

    def role(self, seat: Seat) -> Phrase | None:
        """Name what a seat plays, where everyone knows it."""
        return None

    def costume(self, seat: Seat) -> str | None:
        """Name the art that a seat's portrait wears, where everyone knows what it plays."""
        return None

    @abstractmethod
    def side(self, side: str) -> Phrase:
        """Name one of the rules' sides."""

    def opening(self, view: V, players: Players) -> Poster | None:
        """Set the scene and the odds, from the table's view before the first event."""
        return None

    @abstractmethod
    def errand(self, view: V, decision: Decision, players: Players) -> Phrase:
        """Say on the curtain what the player is about to do, from the table's view."""

    @abstractmethod
    def log(self, view: V, players: Players) -> list[LogEntry]:
        """List the public events, oldest first."""

    def latest_first(self, view: V, players: Players) -> Iterable[LogEntry]:
        """Give the log backwards. A game with a long one should word it lazily, since phones read only what is new."""
        return reversed(self.log(view, players))

    def at_issue(self, view: V, players: Players) -> Phrase | None:
        """Sum up the claims that matter now, from the table's view."""
        return None

    def reminder(self, view: V, players: Players) -> LogEntry | None:
        """Recall on the curtain what is at issue, or else the latest news. Table talk is neither."""
        news = next((entry for entry in self.latest_first(view, players) if not isinstance(entry.event, Remark)), None)
        claims = self.at_issue(view, players)
        return LogEntry(news.event, claims, art=self.card_back) if news and claims else news

    @abstractmethod
    def progress(self, view: V) -> Phrase:
        """Say in a few words how far the game has come."""

    @abstractmethod
    def verdict(self, view: V, players: Players) -> Poster:
        """Say who won and why."""

    @abstractmethod
    def lies(self, view: V, players: Players) -> list[Lie]:
        """List the lies in hindsight's view, oldest first."""

    @abstractmethod
    def how_to_play(self, options: Mapping[str, Any], seats: int) -> list[RulePage]:
        """Word the rules for a table of that size, with those house rules."""

    @abstractmethod
    def lessons(self, you: str, language: str = "en") -> tuple[Lesson, ...]:
        """Script the guided first game, for a learner of that name. The other players are named in `language`."""

    @abstractmethod
    def review(self) -> "GameReview":
        """Give the game's own part of the review."""

    def ladder(self) -> "Ladder | None":
        """Give the game's rivals, if it has any."""
        return None

    def rematch(self, players: tuple[Player, ...]) -> tuple[Player, ...]:
        """Seat the players for the next game."""
        return players

    def feats(self, view: V, players: Players) -> Iterable[Feat]:
        """Find in hindsight's view whatever counts towards one of the `prizes`, oldest first."""
        return ()

    # Screens as data.

    @abstractmethod
    def headline(self, snapshot: Snapshot[V]) -> Headline:
        """Say who does what now."""

    def all_clear(self, view: V, seat: Seat, players: Players) -> Headline | None:
        """Call the others back once this seat has put its secrets away, if the game has words of its own for that."""
        return None

    def up_next(self, shown: Snapshot[V], mover: Seat | None) -> Headline | None:
        """Word an all-clear that calls nobody back. The move of `mover`, if one was made, is not yet in `shown`."""
        return None

    def onward(self, view: V) -> Phrase | None:
        """Name the press that ends a rest, where it is more than going on."""
        return None

    @abstractmethod
    def sections(self, snapshot: Snapshot[V]) -> tuple[Section, ...]:
        """Tell all that lies on the table, and in `secret` sections all that the viewer knows besides."""

    def secret_sections(self, snapshot: Snapshot[V]) -> tuple[Section, ...]:
        """Tell the secret sections alone. Each phone asks after every event, so a large table should skip the rest."""
        return tuple(section for section in self.sections(snapshot) if section.secret)

    @abstractmethod
    def wording(self, snapshot: Snapshot[V], move: Move) -> Wording:
        """Word one option of the snapshot's prompt, barred or not."""

    def props(self, snapshot: Snapshot[V]) -> Props:
        """Say what lies round the picks of the snapshot's prompt."""
        return Props()

    def lines(self, view: V, seat: Seat) -> tuple[Line, ...]:
        """List what a seat may say with one press. It must follow from the public events alone."""
        return ()

    def describe(self, snapshot: Snapshot[V]) -> Description:
        """Tell a whole screen. An event that is still being animated is left out, so that no reveal is spoilt."""
        shown = replace(snapshot, view=snapshot.before, event=None)
        entries = list(enumerate(self.log(shown.view, shown.players), 1))[-_LAST_EVENTS:]
        events = tuple(Fact(f"event.{number}", told(entry), entry.art) for number, entry in entries)
        question = None
        if prompt := shown.prompt:
            choices = tuple(Choice(move, self.wording(shown, move), barred) for move, barred in prompt.options)
            question = Question(tuple(each.seat for each in shown.prompts), prompt.number, choices)
        return Description(shown.view.viewer, self.headline(shown), self.sections(shown), events, question)

    # Timing.

    @abstractmethod
    def beat(self, event: Event, snapshot: Snapshot[V]) -> Beat | None:
        """Say how the snapshot's event is animated. None shows nothing."""

    def rest(self, event: Event, snapshot: Snapshot[V]) -> Rest:
        """Say what waits for a press once the snapshot's event has been shown."""
        return Rest.NONE

    def intensity(self, table: Any) -> int:
        """Choose among the intensities of the game's theme, from 0. The room hears it, so only the table is given."""
        return 0

    def timed(self, decision: Decision) -> bool:
        """Tell whether the table argues before this decision, so that a game night's timer runs."""
        return decision.debated

    def thinking_time(self, decision: Decision) -> float:
        """Give the seconds for which nobody can answer, so that a liar's pause for thought gives nothing away."""
        return 0

    def alone_at_the_table(self, decision: Decision) -> bool:
        """Tell whether a lone player makes this secret decision on the table, with no private screen."""
        return False

    def undoable(self, snapshot: Snapshot[V], move: Move) -> bool:
        """Tell whether an answer to the snapshot's prompt can be taken back until a secret is seen."""
        return False


AnyGameText = GameText[Any]
