"""One player's drills, in the puzzles' menu. Their records are reviewed in the background, a move at a time."""

from collections.abc import Iterable, Iterator
from functools import partial

from assets.phrases import Phrase
from game.core.setup import PORTRAITS, Player
from game.session import coaching, drills
from game.session.drills import Drill
from game.session.habits import finished_games
from game.session.job import Job
from game.storage import Entry, Library
from game.storage.puzzle_book import EVERYONE, PuzzleBook, Result
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import portrait, stand_in
from scenes.app.puzzles.drill import DrillScene
from scenes.app.puzzles.shelf import Shelf
from scenes.ui.layout import Column, Label, Node, Panel, Row, Title, two_lines
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_M, TEXT_S, TITLE_M
from scenes.ui.theme import AMBER, BOLD, CORAL, CREAM, GREEN, INK, LAMPLIGHT, PAPER, SLATE, Shadow, faded
from scenes.ui.widgets import PLAIN, ChoiceCard, IconButton, ScrollList, ScrollPosition, disc

_MOST_WAITING = 20  # Older games are reviewed once there are fewer mistakes than this to get right.
_FILES_A_STEP = 10


class DrillShelf(Shelf):
    title = Phrase("puzzles.drill.title")
    about = Phrase("puzzles.drill.about")

    def __init__(self, app: Navigator, book: PuzzleBook, game_ui: AnyGameUI) -> None:
        super().__init__(app, book)
        self._game_ui = game_ui
        # A library of its own, since the window's must stay on the window's thread.
        self._library = Library(app.home, app.game_uis.games)
        self._starters = drills.starters(game_ui)
        self._position = ScrollPosition()
        self._people: list[Player] = []  # The latest to play come first.
        self._games: list[Entry] = []
        self._mistakes: dict[str, Drill] = {}
        self._listing: Job[list[Entry] | None] | None = Job(self._list(), app.background)
        self._review: Job[Drill | None] = Job((), None)
        self.update()

    def update(self) -> None:
        if self._listing:
            self._listing.poll()
            if self._listing.done:
                self._listed(self._listing.results[-1] or [])
        elif len(self._waiting(self._mistakes.values())) < _MOST_WAITING and self._review.poll():
            self._collect()

    def build(self) -> Node:
        listed = self._listed_drills()
        rows = ScrollList(
            "drills",
            self._position,
            count=len(listed),
            row=lambda index: self._row(listed[index]),
            row_height=88,
            gap=10,
            style=PLAIN,
        )
        return Column(self._who().sized(h=110), rows.grow(), gap=14)

    # Whose drills, and which.

    def _list(self) -> Iterator[list[Entry] | None]:
        listing = self._library.listing()
        while listing.unread:
            listing.read(_FILES_A_STEP)
            yield None
        yield finished_games(self._game_ui.id, listing.entries)

    def _listed(self, games: list[Entry]) -> None:
        self._listing = None
        self._games = games
        people: dict[str, Player] = {}
        for player in (player for entry in games for player in entry.players if not player.bot):
            people.setdefault(player.name, player)
        self._people = list(people.values())
        self._turn(0)

    def _turn(self, way: int) -> None:
        """Go to the next or the last player, and begin to review their games."""
        self._people = self._people[way:] + self._people[:way]
        self._mistakes = {}
        self._position.first = 0
        self._review = Job(drills.mistakes(self._game_ui, self._name, self._library, self._games), self.app.background)
        self._collect()
        self.app.stack.refresh()

    def _collect(self) -> None:
        found = {drill.name: drill for drill in self._review.results if drill}
        self._review.results.clear()
        self._mistakes |= found
        if found or self._review.done:
            self.app.stack.refresh()

    @property
    def _name(self) -> str:
        return self._people[0].name if self._people else EVERYONE

    def _solved(self, drill: Drill) -> bool:
        """What was solved before anyone had a name counts for those who played the first game."""
        came_first = any(player.name == self._name for entry in self._games[-1:] for player in entry.players)
        return self.book.solved(drill.name, self._name) or (came_first and self.book.solved(drill.name))

    def _waiting(self, some: Iterable[Drill]) -> list[Drill]:
        return [drill for drill in some if not self._solved(drill)]

    def _listed_drills(self) -> list[Drill]:
        """List the waiting mistakes and then the ideas, with those that are solved last."""
        return [*self._waiting(self._mistakes.values()), *sorted(self._starters, key=self._solved)]

    # The picture.

    def _player(self) -> Player:
        newcomer = Player(Phrase("tutorial.learner").say(self.app.stack.language), PORTRAITS[0])
        return self._people[0] if self._people else newcomer

    def _who(self) -> Node:
        player = self._player()
        waiting = len(self._waiting(self._listed_drills()))
        state = Phrase("puzzles.drill.waiting", count=waiting) if waiting else Phrase("puzzles.drill.all_done")
        if self._listing or (not self._review.done and len(self._waiting(self._mistakes.values())) < _MOST_WAITING):
            state = Phrase("puzzles.drill.reviewing")

        def arrow(side: str, way: int, text: Phrase) -> Node | None:
            button = IconButton(
                f"player.{side}", text, partial(self._turn, way), icon=f"icon/chevron-{side}", style=PLAIN
            )
            return button.square(64) if len(self._people) > 1 else None

        row = Row(
            portrait(player).square(88),
            two_lines(Title(player.name, TITLE_M, CREAM), Label(state, TEXT_M, LAMPLIGHT)).grow(),
            arrow("left", -1, Phrase("puzzles.drill.previous_player")),
            arrow("right", 1, Phrase("puzzles.drill.next_player")),
            gap=18,
        )
        return Panel(row.margin(18, 0), fill=faded(INK, 0.6), radius=ROUND_L)

    def _row(self, drill: Drill) -> Node:
        title, about, played = self._words(drill)
        if self._solved(drill):
            sign = disc("icon/check", GREEN, PAPER)
            about = Phrase("puzzles.solved")
        else:
            sign = disc("icon/undo", CORAL, INK) if drill.source else disc("icon/bulb", AMBER, INK)
        words = two_lines(Label(title, TEXT_L, face=BOLD), Label(about, TEXT_S, SLATE))
        look = Row(sign.square(60), words.grow(), gap=20).margin(22, 4)
        card = partial(ChoiceCard, radius=ROUND_L, shadow=Shadow.CARD)
        return card(f"drill.{drill.name}", title, partial(self._open, drill), look=look, value=about, hint=played)

    def _words(self, drill: Drill) -> tuple[Phrase, Phrase, Phrase | None]:
        """Give a drill's title, the line under it and, of a mistake, the move that was made."""
        game_ui = self._game_ui
        choosing = drill.choosing
        role = game_ui.role(choosing.seat) or self._player().name
        if not drill.source:
            assert drill.idea
            return game_ui.review().idea(drill.idea).title, Phrase("puzzles.drill.idea", role=role), None
        players = drill.source.setup.players
        others = tuple(player.name for player in players if player is not players[choosing.seat - 1])
        occasion = game_ui.review().occasion(choosing.view, players)
        move = coaching.move_label(game_ui, players, choosing, choosing.played)
        title = Phrase("puzzles.drill.mistake", occasion=occasion, others=others)
        return title, Phrase("puzzles.drill.own", role=role), Phrase("puzzles.drill.played", move=move)

    # Playing.

    def _open(self, drill: Drill) -> None:
        app = self.app
        player = self._player()
        opponents = (stand_in(face, app.stack.language) for face in PORTRAITS[::-1])
        opponent = next(each for each in opponents if each.name != player.name and each.portrait != player.portrait)
        listed = self._listed_drills()
        at = [each.name for each in listed].index(drill.name)
        leave = partial(app.stack.show, self.menu)

        def onward() -> None:
            # The one just missed is not offered at once, since its answer has been shown.
            following = self._waiting([*listed[at + 1 :], *listed[:at]])
            if following:
                self._open(following[0])
            else:
                leave()

        match = drills.position(self._game_ui, drill, player, opponent)
        got_right = partial(self.note, Result(self._name, drill.name, solved=True))
        app.stack.show(DrillScene(app, self._game_ui, drill, match, got_right=got_right, onward=onward, leave=leave))
