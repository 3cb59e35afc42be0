"""What one screen may show at one moment. Scenes, descriptions and timings are all functions of this."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, Generic, TypeVar

from game.core.host import Host
from game.core.match import Match
from game.core.model import HINDSIGHT, TABLE, Event, Mode, Seat, View
from game.core.prompts import Prompt
from game.core.setup import Player
from game.session.lines import Line

V = TypeVar("V", bound=View[Any, Any])


class Cue(Enum):
    """What a screen is doing, and so which command it offers."""

    PLAYING = auto()  # `event` is being animated.
    RESTING = auto()  # Until `proceed`.
    THINKING = auto()  # A bot, or a forced move, is about to move.
    DECIDING = auto()  # `prompts` are answered on this screen.
    HANDING = auto()  # The screen waits to be handed to `visitor`, by `hand_over`.
    WAITING = auto()  # The seats that are `asked` decide on another screen.
    STILL = auto()  # Nothing is asked: a replay at rest, or a look at one's secrets.


@dataclass(frozen=True)
class Snapshot(Generic[V]):
    players: tuple[Player, ...]
    # While an event plays, `view` includes it already and `before` does not. Otherwise they are the same.
    view: V
    before: V
    cue: Cue = Cue.STILL
    event: Event | None = None
    # The prompts that this screen answers: one, or one a seat for a simultaneous decision made in the open.
    prompts: tuple[Prompt, ...] = ()
    # No answer is taken yet, so that a liar's pause for thought gives nothing away.
    locked: bool = False
    asked: tuple[Seat, ...] = ()  # The humans whom the table is waiting for.
    answered: tuple[Seat, ...] = ()  # Those whose early answers are held, and so are in no view yet.
    visitor: Seat | None = None
    own_screens: tuple[Seat, ...] = ()  # The seats that have a screen of their own, even if it is away.
    may_take_back: bool = False
    may_talk: bool = False
    lines: tuple[Line, ...] = ()  # What the players at this screen can say with one press.
    # Nobody else is there: no curtain, and the table's view is this player's own.
    lone: bool = False
    # The match is closed, and the viewer's secrets lie face up on the table.
    replay: bool = False
    memory_aids: bool = True  # Whether the game may point out what it has worked out.
    secret_ballot: bool = False  # People's votes are hidden from the room until they are counted.
    hindsight: V | None = None  # Every secret, once `view` holds the ending.
    started: str = ""  # When the match began. It is public, so it may seed whatever should vary from game to game.

    @property
    def prompt(self) -> Prompt | None:
        return self.prompts[0] if self.prompts else None

    @property
    def humans(self) -> tuple[Seat, ...]:
        return tuple(seat for seat, player in enumerate(self.players, 1) if not player.bot)

    def player(self, seat: Seat) -> Player:
        return self.players[seat - 1]

    def name(self, seat: Seat) -> str:
        return self.players[seat - 1].name


AnySnapshot = Snapshot[Any]


def at_rest(match: Match, seat: Seat | None = None) -> AnySnapshot:
    """Take a snapshot of a stored position, for the table or a seat, with every seat asked as a human would be."""
    host = Host(match, {})
    view = host.view(seat or TABLE)
    asked = host.asked
    private = bool(host.decision and host.decision.mode is Mode.PRIVATE)
    answering = [other for other in asked if other == seat or not (seat or private)]
    prompts = tuple(filter(None, map(host.prompt, answering)))
    visitor = asked[0] if private and not seat else None
    cue = Cue.DECIDING if prompts else Cue.HANDING if visitor else Cue.WAITING if asked else Cue.STILL
    return Snapshot(
        players=match.players,
        view=view,
        before=view,
        cue=cue,
        prompts=prompts,
        asked=asked,
        visitor=visitor,
        hindsight=host.view(HINDSIGHT) if match.outcome else None,
        started=match.setup.started,
    )
