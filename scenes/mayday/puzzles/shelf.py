"""The day's puzzle and the five levels, in the puzzles' menu."""

from collections.abc import Iterable
from functools import partial
from itertools import count, starmap

from assets.phrases import Phrase
from game.core.setup import PORTRAITS
from game.mayday.puzzles.generator import LEVELS, Puzzle, daily, generate
from game.session.job import Job
from game.storage.puzzle_book import EVERYONE, Result
from scenes.app.puzzles.shelf import Shelf
from scenes.mayday.puzzles.screen import PuzzleScreen
from scenes.ui.layout import PILL, Art, Column, Label, Node, Panel, Row, Spread, Title, two_lines
from scenes.ui.sizes import ROUND_L, TEXT_M, TEXT_S, TITLE_M, TITLE_XS
from scenes.ui.theme import AMBER, CABIN, CREAM, GREEN, INK, PAPER, SLATE, Shadow
from scenes.ui.widgets import ChoiceCard, disc, tag


class MaydayShelf(Shelf):
    title = Phrase("mayday_puzzle.title")
    about = Phrase("mayday_puzzle.shelf.about")
    _making: Job[Puzzle] | None = None

    def art(self) -> Iterable[str]:
        return ["mayday/backdrop", *(f"crew/{name}" for name in PORTRAITS)]

    def update(self) -> None:
        job = self._making
        if job and (job.results or job.poll()):
            self._making = None
            self._show(job.results[0])

    def build(self) -> Node:
        return Column(self._daily().grow(1.25), *(self._level(level).grow() for level in LEVELS), gap=12)

    def _daily(self) -> Node:
        today = self.app.today()
        seed, level = daily(today)
        title = Phrase("mayday_puzzle.shelf.daily")
        about = Phrase("mayday_puzzle.shelf.day", day=today.isoformat(), level=level)
        solved = self.book.solved(_name(seed, level))
        state = Phrase("puzzles.solved" if solved else "mayday_puzzle.shelf.open")
        look = Row(
            disc("icon/star", AMBER, INK).square(84),
            two_lines(Title(title, TITLE_M), Label(about, TEXT_M, SLATE)).grow(),
            _solved_tag(state) if solved else tag(state, AMBER, INK, icon="icon/play", size=TEXT_M),
            gap=20,
        )
        press = partial(self._open, seed, level)
        card = partial(ChoiceCard, radius=ROUND_L, shadow=Shadow.CARD)
        return card("puzzles.daily", title, press, look=look.margin(22, 8), value=state, default=True)

    def _level(self, level: int) -> Node:
        title = Phrase("mayday_puzzle.level", level=level)
        about = Phrase(f"mayday_puzzle.shelf.levels.{level}")
        solved = sum(self.book.solved(_name(seed, level)) for seed in range(1, self._next_seed(level)))
        tally = Phrase("mayday_puzzle.shelf.solved", count=solved)
        number = Panel(Title(str(level), TITLE_M, CREAM, align="centre", grows=False), fill=CABIN, radius=PILL)
        crew = Spread(*(Art(f"crew/{name}").square(44) for name in PORTRAITS[: LEVELS[level].size]), gap=-12, justify=0)
        heading = Row(Title(title, TITLE_XS), crew.grow(), _solved_tag(tally) if solved else None, gap=18)
        look = Row(number.square(68).margin(8, 0), two_lines(heading, Label(about, TEXT_S, SLATE)).grow(), gap=20)
        return ChoiceCard(
            f"puzzles.level.{level}",
            title,
            partial(self._open_next, level),
            look=look.margin(22, 4),
            value=Phrase("mayday_puzzle.shelf.spoken", about=about, tally=tally),
            radius=ROUND_L,
            shadow=Shadow.CARD,
        )

    def _next_seed(self, level: int) -> int:
        return next(seed for seed in count(1) if not self.book.done(_name(seed, level)))

    def _open_next(self, level: int) -> None:
        self._open(self._next_seed(level), level)

    def _open(self, seed: int, level: int) -> None:
        self._making = Job(starmap(generate, [(seed, level)]), self.app.background)
        self.update()

    def _show(self, puzzle: Puzzle) -> None:
        name = _name(puzzle.seed, puzzle.level)

        def finished(solved: bool) -> None:
            if not self.book.done(name):  # An answer that has been shown cannot be found any more.
                self.note(Result(EVERYONE, name, solved))

        def another() -> None:
            self.app.stack.pop()
            self._open_next(puzzle.level)

        is_daily = (puzzle.seed, puzzle.level) == daily(self.app.today())
        self.app.stack.push(PuzzleScreen(self.app, puzzle, is_daily=is_daily, finished=finished, another=another))


def _name(seed: int, level: int) -> str:
    return f"mayday/{level}/{seed}"


def _solved_tag(text: Phrase) -> Node:
    return tag(text, GREEN, PAPER, icon="icon/check", size=TEXT_S)
