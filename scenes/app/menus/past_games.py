"""Every saved game, to resume, replay or delete."""

from functools import partial

from assets.phrases import Phrase
from game.core.errors import GameError
from game.records import disk_problem
from game.storage import Entry
from scenes.app.menus.past_rows import date_of, entry_row, file_of
from scenes.app.menus.standings import Standing, standings, standings_table
from scenes.app.navigator import Navigator
from scenes.app.parts.menu import Menu, tabs
from scenes.ui.input.controls import Action
from scenes.ui.layout import CENTRE, Art, Caption, Child, Column, Label, Node, Row, Title
from scenes.ui.sizes import TEXT_L, TEXT_M, TITLE_M
from scenes.ui.theme import BODY, CREAM, LAMPLIGHT
from scenes.ui.widgets import OUTLINE, Button, IconButton, ScrollList, ScrollPosition, Segment, sheet
from scenes.ui.widgets import PLUM as PLUM_BUTTON
from scenes.ui.widgets.dialog import Dialog, no_or_yes

ROWS = 7
_READS_A_FRAME = 4
_QUIET = 0.25  # Seconds without input before files that are out of sight are read, since reading slows the frame.
_RECOUNTS = 50  # How often the other tabs catch up while a folder is read. Each time goes through every entry.
_TABS = {"all": "list", "unfinished": "pause", "wins": "trophy"}


class PastGames(Menu):
    def __init__(self, app: Navigator) -> None:
        super().__init__(app)
        self._tab = "all"
        self._position = ScrollPosition()
        self._standings: list[Standing] | None = None
        self._unread_in_sight: list[int] = []
        self._list()

    def away(self) -> None:
        self._stale = True

    def update(self) -> None:
        listing = self._listing
        if listing.unread and (self._unread_in_sight or self.stack.now - self.stack.last_input >= _QUIET):
            listing.read(_READS_A_FRAME, self._unread_in_sight)
            if not listing.unread or self._unread_at_recount - listing.unread >= len(listing.entries) / _RECOUNTS:
                self._recount()
            self.stack.refresh()

    def build(self) -> Node:
        if self._stale:
            self._list()
        self._unread_in_sight = []
        segments = [Segment(name, Phrase(f"past_games.tabs.{name}"), f"icon/{icon}") for name, icon in _TABS.items()]
        names = tabs("tab", segments, self._tab, self._open_tab)
        content = (self._wins() if self._tab == "wins" else self._games()) or self._nothing()
        count = Phrase("past_games.count", count=len(self._listing.entries))
        status = Phrase("past_games.still_reading", left=self._listing.unread) if self._listing.unread else count
        drop = Caption(Phrase("past_games.drop"), TEXT_M, CREAM, face=BODY, icon="icon/drop", align="left")
        body = Column(
            sheet(content, margin=(20, 20)).grow(),
            Row(drop.grow(), Label(status, TEXT_M, LAMPLIGHT), gap=24).sized(h=48).margin(16, 0, bottom=-8),
            gap=18,
        )
        return self.screen(Phrase("title.past_games"), body, beside_title=names.sized(940))

    def _nothing(self) -> Node:
        text = Phrase("past_games.reading" if self._listing.unread else f"past_games.empty.{self._tab}")
        return Column(Art("app/chair").sized(162, 246), Title(text, TITLE_M, align="centre"), gap=48, justify=CENTRE)

    def _games(self) -> Child:
        entries = self._listing.entries if self._tab == "all" else self._unfinished

        def row(index: int) -> Node:
            entry = entries[index]
            if entry.unread:
                self._unread_in_sight.append(index)
            buttons = [] if entry.unread else self._buttons(entry, f"game.{index + 1}", index == self._position.first)
            return entry_row(entry, self.app.game_uis.get(entry.game), self.stack.language, buttons)

        rows = ScrollList(
            "games", self._position, count=len(entries), row=row, row_height=110, gap=8, style=PLUM_BUTTON
        )
        return rows if entries else None

    def _buttons(self, entry: Entry, id: str, first: bool) -> list[Node]:
        buttons: list[Node] = []
        button = partial(Button, size=TEXT_L)
        press = partial(self.app.open_game, entry.id)
        if entry.resumable:
            buttons.append(button(f"{id}.resume", Phrase("past_games.resume"), press, icon="icon/play", default=first))
            press = partial(self._ask, "abandon", entry, partial(self._abandon_and_replay, entry))
        if entry.game:
            text = Phrase("past_games.replay")
            default = first and not entry.resumable
            buttons.append(button(f"{id}.replay", text, press, style=OUTLINE, icon="icon/mask", default=default))
        delete = partial(self._ask, "delete", entry, partial(self._delete, entry))
        trash = IconButton(f"{id}.delete", Phrase("past_games.delete"), delete, icon="icon/trash", style=PLUM_BUTTON)
        return [*(each.at_least(190).at_most(205).sized(h=60) for each in buttons), trash.square(60)]

    def _wins(self) -> Child:
        if self._standings is None:
            self._standings = standings(self._listing.entries)
        game_uis = list(self.app.game_uis.values())
        return standings_table(self._standings, game_uis, self._position) if self._standings else None

    def _list(self) -> None:
        self._listing = self.app.library.listing()
        self._stale = False
        self._listing.read(ROWS)
        self._recount()

    def _recount(self) -> None:
        self._unfinished = [entry for entry in self._listing.entries if entry.resumable]
        self._standings = None
        self._unread_at_recount = self._listing.unread

    def _open_tab(self, tab: str) -> None:
        self._tab = tab
        self._position = ScrollPosition()

    def _ask(self, question: str, entry: Entry, action: Action) -> None:
        if game_ui := self.app.game_uis.get(entry.game):
            names = tuple(player.name for player in entry.players)
            game = Phrase("past_games.which", game=game_ui.title, date=date_of(entry), names=names)
        else:
            game = Phrase("past_games.which_file", file=file_of(entry))
        answers = no_or_yes(Phrase("past_games.keep"), Phrase(f"past_games.ask.{question}.yes"), action)
        title = Phrase(f"past_games.ask.{question}.title")
        text = Phrase(f"past_games.ask.{question}.text", game=game)
        self.stack.push(Dialog(self.stack, title, text, answers))

    def _delete(self, entry: Entry) -> None:
        self._stale = True
        try:
            self.app.library.delete(entry.id)
        except GameError as error:
            self.app.tell(Phrase("past_games.not_deleted"), error.cause)

    def _abandon_and_replay(self, entry: Entry) -> None:
        """Abandon the game and replay it, but only once its file says that it cannot be played on."""
        app = self.app
        self._stale = True
        try:
            match, file = app.library.open(entry.id)
            if not match.closed:
                match = match.abandon()
                file.save(match)
        except GameError as error:
            app.tell(Phrase("app.bad_record"), error.cause)
        except OSError as error:
            app.tell(Phrase("past_games.not_abandoned"), Phrase("past_games.unsaved", cause=disk_problem(error)))
        else:
            app.open_debrief(match)
