"""One puzzle: the cabin, the rules along the aisle, the tools in the nose, and the bar that says what is what."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial

from assets.phrases import Phrase
from game.core.settings import Pace
from game.core.setup import Player
from game.mayday.pieces import Team, shown_cards
from game.mayday.puzzles.attempt import Attempt
from game.mayday.puzzles.generator import Puzzle
from game.mayday.text import puzzle as wording
from game.mayday.text import words
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.mayday.board.cabin import spare_seats
from scenes.mayday.puzzles.cabin import Cabin
from scenes.ui.input.controls import Action
from scenes.ui.layout import (
    CENTRE,
    PILL,
    Art,
    Backdrop,
    Column,
    Label,
    Node,
    Panel,
    Paragraph,
    Row,
    Space,
    Stack,
    Title,
)
from scenes.ui.motion import span
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_M, TEXT_S, TITLE_L, TITLE_S
from scenes.ui.sound.band import Music
from scenes.ui.text.typeset import Text
from scenes.ui.theme import AMBER, AQUA, BOLD, CABIN, CREAM, CRIMSON, GREEN, INK, PAPER, SLATE, Shadow
from scenes.ui.widgets import PLAIN, Button, disc, tag

_STEP_SECONDS = 0.5


class PuzzleScreen(Scene):
    """`finished` is told once whether the player found the team, or had it shown."""

    def __init__(
        self, app: Navigator, puzzle: Puzzle, *, is_daily: bool, finished: Callable[[bool], None], another: Action
    ) -> None:
        self.attempt = Attempt(puzzle)
        self._app = app
        self._table = self.attempt.view.table
        self._crew = puzzle.match.players
        self._finished = finished
        self._another = another
        number = Phrase("mayday_puzzle.number", level=puzzle.level, number=puzzle.seed)
        self._label = Phrase("mayday_puzzle.daily", level=puzzle.level) if is_daily else number
        self._moving_since: float | None = None

    @property
    def _players(self) -> Sequence[Player]:
        language = self._app.stack.language
        return [replace(player, name=Phrase(f"set_up.names.{player.portrait}").say(language)) for player in self._crew]

    def art(self) -> Iterable[str]:
        cards = (f"mayday/id-{face}" for face in (*Team, "back"))
        return ["mayday/backdrop", *cards, *(f"crew/{player.portrait}" for player in self._crew)]

    def music(self) -> Music:
        return Music("mayday")

    def words(self) -> Sequence[Text]:
        """Give the whole position while no step is in sight, and else the bar alone."""
        attempt = self.attempt
        if attempt.step or attempt.objection:
            return self._message()[1:]
        position = wording.position(self._table, self._players, attempt.seat)
        return [self._label, *position, Phrase("mayday_puzzle.how")]

    def update(self) -> None:
        if self._moving_since is not None and self._progress() >= 1:
            self._moving_since = None
            self._app.stack.refresh()

    def back(self) -> None:
        self._app.stack.pop()

    def build(self) -> Node:
        progress = None if self._moving_since is None else self._progress
        cabin = Cabin(self.attempt, self._players, progress=progress, pointed_at=self._app.stack.attention.current)
        return Stack(
            Backdrop("mayday/backdrop", layout.BACKDROP_SHIFT),
            spare_seats(self._table.size),
            _rules().at(layout.AISLE.inset(16, 12)),
            cabin.build(),
            self._tools().at(layout.PUZZLE_TOOLS),
            self._bar().at(layout.PUZZLE_BAR),
            self._header().at(layout.PUZZLE_HEADER),
        )

    def _header(self) -> Node:
        title = Title(Phrase("mayday_puzzle.title"), TITLE_L, CREAM, grows=False)
        return Row(
            Button("back", Phrase("title.back"), self.back, style=PLAIN, icon="icon/arrow-left").sized(h=64),
            Panel(title.margin(36, 2), fill=CABIN, radius=PILL, shadow=Shadow.CARD),
            Space(),
            tag(self._label, CABIN, CREAM, size=TEXT_L),
            *(_legend(team) for team in Team),
            gap=24,
        )

    def _tools(self) -> Node:
        attempt = self.attempt
        button = partial(Button, size=TEXT_L)
        onward = partial(self._go_to, attempt.at + 1)
        if attempt.solved is None:
            text = Phrase("mayday_puzzle.give_up" if attempt.next_gives_it_away else "mayday_puzzle.hint")
            first = button("step.next", text, onward, style=PLAIN, icon="icon/bulb", guarded=attempt.next_gives_it_away)
        elif attempt.at_the_end:
            first = button("step.next", Phrase("mayday_puzzle.proof"), partial(self._go_to, 1), icon="icon/play")
        else:
            first = button("step.next", Phrase("mayday_puzzle.next_step"), onward, icon="icon/chevron-right")
        back = partial(self._go_to, attempt.at - 1)
        earlier = button("step.back", Phrase("mayday_puzzle.step_back"), back, style=PLAIN, icon="icon/chevron-left")
        rub_out = button("rub_out", Phrase("mayday_puzzle.rub_out"), attempt.rub_out, style=PLAIN, icon="icon/undo")
        first_step = 0 if attempt.solved is None else 1  # The task is only worth going back to while it is open.
        marked = attempt.solved is None and (attempt.seat_marks or attempt.card_marks)
        return Column(
            Art("mayday/wings-gold").sized(130, 65).margin(bottom=20),
            first.sized(h=72),
            earlier.sized(h=64) if attempt.at > first_step else Space(64),
            rub_out.sized(h=64) if marked else Space(64),
            gap=16,
        )

    def _bar(self) -> Node:
        sign, title, text = self._message()
        said = Column(Title(title, TITLE_S, grows=False), Paragraph(text, TEXT_M, SLATE, face=BOLD), justify=CENTRE)
        row = Row(sign.square(96), said.margin(0, 4).grow(), self._main_button().sized(h=76).at_least(300), gap=20)
        return Panel(row.margin(18, 0), fill=CREAM, radius=ROUND_L, shadow=Shadow.DEEP)

    def _message(self) -> tuple[Node, Phrase, Phrase]:
        """Give the bar's sign, headline and sentence."""
        attempt = self.attempt
        table = self._table
        players = self._players
        if attempt.objection:
            why = wording.objection(attempt.objection, table, players)
            return disc("icon/cross", CRIMSON, PAPER), Phrase("mayday_puzzle.not_them"), why
        if not attempt.step:
            task = wording.task(table, players, attempt.seat)
            return portrait(players[attempt.seat - 1]), task, Phrase("mayday_puzzle.how")
        sentence = wording.sentence(attempt.step, table, players)
        if attempt.solved and attempt.at_the_end:
            return disc("icon/trophy", GREEN, PAPER), Phrase("mayday_puzzle.right"), sentence
        title = Phrase("mayday_puzzle.step_of", number=attempt.at, total=len(attempt.steps) - 1)
        return disc("icon/bulb", AMBER, INK), title, sentence

    def _main_button(self) -> Node:
        attempt = self.attempt
        button = partial(Button, size=TITLE_S)
        if attempt.solved is not None:
            text = Phrase("mayday_puzzle.another")
            return button("another", text, self._another, icon="icon/arrow-right", default=True, guarded=True)
        wanted = self._table.counts.infiltrators
        why_not = None if len(attempt.accused) == wanted else Phrase("mayday_puzzle.mark_first", count=wanted)
        if attempt.objection:
            why_not = Phrase("mayday_puzzle.change_first")
        return button("accuse", Phrase("mayday_puzzle.accuse"), self._answer, icon="icon/mask", why_not=why_not)

    def _go_to(self, at: int) -> None:
        self._act(partial(self.attempt.go_to, at))
        self._app.stack.play("tile")

    def _answer(self) -> None:
        self._act(self.attempt.answer)
        self._app.stack.play("good" if self.attempt.solved else "bad")

    def _act(self, action: Action) -> None:
        was_open = self.attempt.solved is None
        action()
        if was_open and self.attempt.solved is not None:
            self._finished(self.attempt.solved)
        if self._app.settings.pace is not Pace.REDUCED:
            self._moving_since = self._app.stack.now

    def _progress(self) -> float:
        return span(self._app.stack.now - (self._moving_since or 0), 0, _STEP_SECONDS)


def _legend(team: Team) -> Node:
    row = Row(pieces.tile(None, team).sized(76, 34), Title(words.team(team), TEXT_M, PAPER, grows=False), gap=10)
    return Panel(row.margin(18, 8), fill=CABIN, radius=PILL).centred()


def _rules() -> Node:
    """Make the three facts that every proof rests on."""

    def hand(team: Team) -> Node:
        cards = (pieces.identity(face, Shadow.SMALL).sized(h=52) for face in shown_cards(team))
        return Row(
            Label(Phrase(f"mayday_puzzle.holds.{team}"), TEXT_S, CREAM, face=BOLD).margin(right=6), *cards, gap=5
        )

    truth = Label(Phrase("mayday_puzzle.holds.truth"), TEXT_S, AQUA, face=BOLD, lines=2)
    return Panel(Row(*map(hand, Team), truth, gap=40).margin(30, 4), fill=CABIN, radius=PILL).aligned(CENTRE)
