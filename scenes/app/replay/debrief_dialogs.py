"""The debrief's two dialogs: whose eyes to watch through, and who lied."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import HINDSIGHT, Seat, Viewer
from game.session import coaching
from game.session.log import Players
from game.session.replay_timeline import ReplayTimeline
from scenes.app.game_ui import AnyGameUI
from scenes.app.parts.faces import portrait
from scenes.app.review.parts import notice
from scenes.ui.layout import (
    CENTRE,
    START,
    Art,
    Caption,
    Column,
    Grid,
    Label,
    Node,
    Panel,
    Paragraph,
    Row,
    Title,
    two_lines,
)
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_L, ROUND_M, TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TEXT_XS, TITLE_L, TITLE_S, TITLE_XS
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, BOLD, CREAM, CRIMSON, INK, PAPER, PLUM, SAND, SLATE
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets import ChoiceCard, ScrollList, ScrollPosition, disc, tag
from scenes.ui.widgets.dialog import Overlay, dialog_card

_LIES_IN_SIGHT = 8


class ViewerPicker(Overlay):
    def __init__(
        self, stack: SceneStack, game_ui: AnyGameUI, players: Players, viewer: Viewer, choose: Callable[[Viewer], None]
    ) -> None:
        super().__init__(stack)
        self._game_ui = game_ui
        self._players = players
        self._viewer = viewer
        self._choose = choose

    def build(self) -> Node:
        everything = self._choice("all", Phrase("debrief.all_secrets"), disc("icon/eye", PLUM, CREAM), HINDSIGHT)
        people = (
            self._choice(str(seat), player.name, portrait(player, costume=self._game_ui.costume(seat)), seat)
            for seat, player in enumerate(self._players, 1)
        )
        note = Paragraph(Phrase("debrief.viewer_note"), TEXT_M, SLATE)
        body = Column(note, Row(everything, *people, gap=10, justify=CENTRE), gap=24)
        return dialog_card(Phrase("debrief.viewer"), body, icon="icon/eye", close=self.back).at_least(1100)

    def _choice(self, id: str, text: Text, picture: Node, viewer: Viewer) -> Node:
        on = viewer == self._viewer
        press = partial(self.close_then, partial(self._choose, viewer))
        look = Column(picture.square(150), Title(text, TEXT_XL, align="centre"), gap=22).margin(12, 24)
        return ChoiceCard(f"viewer.{id}", text, press, look=look, default=on, chosen=on, radius=ROUND_L).sized(190)


class Summary(Overlay):
    """The players down one side, and the chosen one's lies down the other."""

    def __init__(
        self, stack: SceneStack, game_ui: AnyGameUI, match: Match, timeline: ReplayTimeline, jump: Callable[[int], None]
    ) -> None:
        super().__init__(stack)
        self._game_ui = game_ui
        self._match = match
        self._jump = jump
        self._sides = match.sides()
        self._lies = {seat: [(at, lie) for at, lie in timeline.lies if lie.seat == seat] for seat in match.seats}
        review = game_ui.review()
        players = match.setup.players
        self._summaries = {seat: review.summary(timeline.hindsight, seat, players) for seat in match.seats}
        self._choose(max(match.seats, key=lambda seat: len(self._lies[seat])))

    def build(self) -> Node:
        seats = self._match.seats
        rows = max(5, len(seats), min(_LIES_IN_SIGHT, max(map(len, self._lies.values()))))
        people = Grid(*map(self._player, seats), columns=1, gap=8)
        told = Panel(self._told().margin(12), fill=SAND, radius=ROUND_L)
        hints = coaching.hints_taken(self._match, self._seat)
        card = dialog_card(
            Phrase("debrief.summary_title"),
            Row(people.sized(660), told.grow(), gap=30),
            icon="icon/mask",
            close=self.back,
            beside_title=tag(hints, AMBER, INK, icon="icon/bulb", size=TEXT_L) if hints else None,
        )
        return card.sized(1720, 156 + rows * 104)

    def _choose(self, seat: Seat) -> None:
        self._seat = seat
        self._position = ScrollPosition()

    def _told(self) -> Node:
        if summary := self._summaries[self._seat]:
            lines = (Title(line, TITLE_S).margin(32, 0) for line in summary)
            return Grid(*(Panel(line, fill=PAPER, radius=ROUND_M) for line in lines), columns=1, gap=8)
        if count := len(self._lies[self._seat]):
            return ScrollList(
                "lies", self._position, count=count, row=self._lie, row_height=88, gap=8, style=PLUM_BUTTON
            )
        name = self._match.setup.players[self._seat - 1].name
        return notice("icon/shield", Phrase("debrief.truthful", name=name))

    def _player(self, seat: Seat) -> Node:
        player = self._match.setup.players[seat - 1]
        side = self._sides[seat]
        outcome = self._match.outcome
        large = len(self._match.seats) == 2
        won = bool(outcome and outcome.winner == side)
        role = Phrase("debrief.won", side=self._game_ui.side(side)) if won else self._game_ui.side(side)
        icon = "icon/trophy" if won else None
        words = two_lines(
            Title(Phrase("debrief.name", name=player.name), TITLE_L if large else TITLE_XS),
            Caption(role, TEXT_XL if large else TEXT_XS, SLATE, face=BOLD, icon=icon, align="left"),
        )
        face = portrait(player, costume=self._game_ui.costume(seat))
        count = self._count(seat, TITLE_S if large else TEXT_L)
        if large:
            beside = Column(words, count.aligned(START), gap=16, justify=CENTRE)
            look = Row(face.square(230), beside.grow(), gap=30).margin(24, 12)
        else:
            look = Row(face.margin(0, 4), words.grow(), count, gap=16).margin(14, 4)
        on = seat == self._seat
        return ChoiceCard(f"player.{seat}", player.name, partial(self._choose, seat), look=look, default=on, chosen=on)

    def _count(self, seat: Seat, size: float) -> Node:
        if lies := len(self._lies[seat]):
            return tag(Phrase("debrief.lies", count=lies), CRIMSON, PAPER, icon="icon/mask", size=size)
        if self._summaries[seat]:
            return Label(self._summaries[seat][0], TEXT_S, SLATE, face=BOLD, lines=2)
        return tag(Phrase("debrief.no_lie"), SAND, INK, icon="icon/check", size=size)

    def _lie(self, index: int) -> Node:
        at, lie = self._lies[self._seat][index]
        look = Row(
            Art("icon/burst", CRIMSON).square(48),
            Label(lie.text, TEXT_S, face=BOLD, lines=2).grow(),
            Caption(Phrase("debrief.go_to", step=at), TEXT_S, SLATE, icon="icon/arrow-right"),
            gap=16,
        )
        press = partial(self.close_then, partial(self._jump, at))
        return ChoiceCard(f"lie.{index + 1}", lie.text, press, look=look.margin(16, 6))
