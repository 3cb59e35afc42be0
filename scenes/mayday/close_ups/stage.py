"""What every close-up has: the cabin behind it, the large words, its subject, the talk, the crew and the bar."""

from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property

from assets.phrases import Phrase
from game.core.model import Seat
from game.mayday import events as ev
from game.mayday.pieces import POSITIONS, Position, Team, Tile
from game.mayday.text import facts, reactions, shots, timing
from game.mayday.text.captions import Captions, captions
from game.mayday.text.log import is_false
from game.mayday.text.shots import Shot
from game.mayday.view import MaydayView, Step
from game.session.description import Headline
from scenes.app.parts.faces import portrait
from scenes.app.parts.prompt_bar import prompt_bar
from scenes.app.screen_context import SWITCH, ScreenContext
from scenes.mayday import pieces
from scenes.mayday.board import layout as board
from scenes.mayday.board.controls import Controls
from scenes.mayday.close_ups import crew, layout, parts, talk
from scenes.mayday.dialogs.talk import face_label
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    PILL,
    START,
    Art,
    Backdrop,
    Child,
    Grid,
    Kept,
    Lettering,
    Node,
    Panel,
    Piece,
    Row,
    Stack,
    StandIn,
    Title,
    Travel,
)
from scenes.ui.motion import span
from scenes.ui.sizes import EDGE_S, TEXT_S, TEXT_SOFA
from scenes.ui.theme import AMBER, CREAM, CRIMSON, HEAD, INK, LAMPLIGHT, NIGHT, PAPER, Shadow
from scenes.ui.widgets import PLAIN, Button, IconButton, disc

CABIN = "mayday/backdrop-cabin"
DARKENED = "mayday/backdrop-night"
ALARM = "mayday/backdrop-alarm"
_TOOLS_WIDTH = 220  # Of each column of tools.
_HALO = 1.36  # In widths of the face.


class Stage:
    """One picture of a close-up. A reveal has several, and goes from each to the next at one of `timing.cuts`."""

    def __init__(
        self, context: ScreenContext[MaydayView], controls: Controls | None, shot: Shot, *, grown: bool, talk_turn: int
    ) -> None:
        self.grown = grown  # Out of the board, as this event began.
        self.talk_turn = talk_turn
        self.context = context
        self.controls = controls
        self.shot = shot
        self.snapshot = snapshot = context.snapshot
        self.players = snapshot.players
        self.event = shots.shown_event(snapshot)
        beat = timing.beat(snapshot.event, snapshot) if snapshot.event else None
        self._length = beat.seconds if beat else 0
        self.cuts = timing.cuts(snapshot)
        self.cut = bisect_right(self.cuts, self.seconds)
        # Until a reveal's result is in sight, all the words and faces are those of the moment before.
        result = len(self.cuts) if isinstance(snapshot.event, ev.Tallied) else 1
        self.withheld = isinstance(snapshot.event, ev.Claimed | ev.Tallied | ev.Entered) and self.cut < result
        self.view = snapshot.before if self.withheld else snapshot.view
        self.table = self.view.table
        self.face_up = self.view.known if snapshot.replay else None
        self.moods = reactions.moods(self.view, snapshot.memory_aids)

    @property
    def seconds(self) -> float:
        """How far the event has played. It changes from frame to frame."""
        return self.context.t * self._length

    @property
    def outdated(self) -> bool:
        return self.cut != bisect_right(self.cuts, self.seconds)

    def between(self, start: float, end: float) -> Callable[[], float]:
        """Give the progress of a part of the event, whose ends are in seconds."""
        return lambda: span(self.seconds, start, end) if self.snapshot.event else 1

    @cached_property
    def captions(self) -> Captions:
        return captions(self.snapshot, self.view, self.shot)

    @cached_property
    def lies(self) -> tuple[Tile, ...]:
        """The tiles that the table can prove false, if memory aids are on, or in a replay all that its viewer can."""
        if self.face_up:
            return tuple(tile for tile in self.table.tiles if is_false(tile, self.face_up))
        return reactions.known_lies(self.snapshot, self.table)

    def card_face(self, seat: Seat, position: Position) -> Team | None:
        """Give a card's face, in a replay whose viewer knows it."""
        return self.face_up.face(seat, position) if self.face_up else None

    def frame(self, *content: Child, backdrop: str = CABIN, strip: bool = True) -> Node:
        """Put the content between the captions and the talk, under which the crew stand in a `strip`."""
        controls = self.controls
        secrets = controls.solo_panel.build(self.view, TEXT_SOFA) if controls and controls.solo_panel else None
        band = layout.TALK if strip else layout.TALK_UNDER_CANDIDATES
        return Stack(
            Backdrop(backdrop),
            crew.strip(self) if strip else None,
            *content,
            self.headline(self.captions.title),
            self.news(self.captions.news, self.captions.alarming),
            talk.band(self, layout.beside_secrets(band, self.snapshot.lone)),
            Stack(secrets and secrets.aligned(y=1)).at(layout.SOLO),
            self.bar(self.captions.next),
        )

    def headline(self, text: Phrase) -> Node:
        return Kept(_headline, text).at(layout.HEADLINE)

    def news(self, text: Phrase | None, alarming: bool = False) -> Child:
        return Kept(_news, text, alarming).at(layout.NEWS) if text else None

    def face_button(self, seat: Seat, look: Child | Callable[[bool], Child], id: str | None = None) -> Node:
        return crew.face_button(self.controls, seat, face_label(self.context, seat), look, id)

    def subject(self, seat: Seat, *, place: Box = layout.SUBJECT, mood: str | None = None) -> Node:
        """Put the player who is on the spot in the limelight."""
        player = self.context.player(seat)
        face = parts.plated_face(player, mood or self.moods.get(seat)).keyed(pieces.face_key(seat))
        shown = self.face_button(seat, face, id="subject")
        if seat in self.moods and not mood:
            shown.shows(facts.mood(self.players, seat, self.moods[seat]))
        return Stack(
            self.halo(place),
            shown.keyed(f"player.{seat}").at(place),
            Piece(parts.name_plate, player).keyed(f"name.{seat}").at(layout.name_plate(place).inset(-14)),
            self.team_tag(seat, place),
        )

    def team_tag(self, seat: Seat, face: Box) -> Child:
        """Crown a large face with its team, in a replay whose viewer knows it."""
        team = self.face_up and self.face_up.team(seat)
        return pieces.team_tag(team, size=TEXT_SOFA).at(layout.over(face)) if team else None

    def halo(self, face: Box) -> Node:
        return Art("mayday/limelight").at(Box.around(face.centre, face.w * _HALO))

    def arriving(self, seat: Seat, content: Node, *, origin: Box, seconds: float = SWITCH) -> Node:
        """Bring the subject and their cards from `origin` as the event begins, unless they come from the board."""
        if self.grown:
            return content
        keys = pieces.face_key(seat), *(pieces.card_key(seat, position) for position in POSITIONS)
        plate = Box.around((origin.cx, origin.bottom), origin.h / 4)
        before = Stack(*(StandIn(key).at(origin) for key in keys), StandIn(f"name.{seat}").at(plate))
        return Travel(before, content, self.between(0, seconds), lift=40)

    def crew_face(self, seat: Seat) -> Box:
        return layout.crew_face(self.table.size, seat, self.snapshot.lone)

    def bar(self, said: Headline) -> Child:
        """Say what happens next, beside the buttons that make it happen."""
        context = self.context
        controls = self.controls
        if not controls:
            return None
        choices = controls.choices
        seat, title, lines = choices.worded(said)
        if len(lines) > 1:  # The choice that has been made, and a word on it.
            title, lines = lines[0], lines[1:]
        button = choices.confirm_button() if choices.step is Step.VOTE else controls.onward(self.table)
        face = portrait(context.player(seat)) if seat else disc("mayday/icon-plane", AMBER, INK)
        prompt = prompt_bar(context, title, lines, face=face, buttons=[button], tall=True)
        tools = [*controls.tools(self.view), *self._log()]
        columns = (len(tools) + 1) // 2
        grid = Grid(*(tool.sized(h=56) for tool in tools), columns=columns, gap=6) if tools else None
        return Row(prompt.grow(), grid and grid.sized(columns * _TOOLS_WIDTH), gap=14).at(board.BAR)

    def log_tool(self) -> Child:
        """Make the log's button for the toolbar, where it goes if the notebook has its place beside the bar."""
        settings = self.context.settings
        if not (self.controls and settings.memory_aids and settings.notebook):
            return None
        open_log = self.context.commands.open_log
        return IconButton("log", Phrase("mayday.tool.log"), open_log, icon="icon/list", style=pieces.SKY_BUTTON)

    def _log(self) -> list[Node]:
        settings = self.context.settings
        if not settings.memory_aids or settings.notebook:
            return []
        text = Phrase("mayday.tool.log")
        hint = Phrase("mayday.log.open")
        return [
            Button("log", text, self.context.commands.open_log, style=PLAIN, icon="icon/list", hint=hint, size=TEXT_S)
        ]


def _headline(text: Phrase) -> Node:
    return Lettering(text, layout.HEADLINE_TYPE, CREAM, shadows=[(NIGHT, 0, 5)], face=HEAD)


def _news(text: Phrase, alarming: bool) -> Node:
    if not alarming:
        # On a band, since the limelight's rays reach up to here.
        return Panel(Title(text, layout.NEWS_TYPE, LAMPLIGHT).margin(22, 0), fill=NIGHT, radius=PILL).aligned(START)
    row = Row(Art("icon/warning", PAPER).square(40), Title(text, layout.NEWS_TYPE, PAPER), gap=14).margin(22, 0)
    return Panel(row, fill=CRIMSON, radius=PILL, edge=PAPER, edge_width=EDGE_S, shadow=Shadow.CARD).aligned(START)
