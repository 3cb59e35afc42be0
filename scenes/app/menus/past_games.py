"""Every saved game, to resume, replay or delete."""

from collections.abc import Iterable
from functools import partial

from assets.phrases import Phrase
from game.core.errors import GameError
from game.core.records import disk_problem
from game.core.storage import Entry
from game.core.storage.listing import Listing
from scenes.app import menu_parts
from scenes.app.menus.past_rows import date_of, draw_entry, file_of
from scenes.app.menus.standings import Standing, draw_standings, standings
from scenes.app.navigator import Navigator
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.dialog import Answer, Dialog
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_XL, TEXT_M, TITLE_M
from scenes.ui.theme import BODY, CREAM, HEAD, INK, LAMPLIGHT, Shadow
from scenes.ui.widgets import DANGER, MAIN, OUTLINE, PLUM, Scroller, Segment, button, caption, icon_button, segmented

ROWS = 7
_READS_A_FRAME = 4
_QUIET = 0.25  # Seconds without input before files that are out of sight are read, since reading slows the frame.
_RECOUNTS = 50  # How often the other tabs catch up while a folder is read. Each time goes through every entry.
_TABS = {"all": "list", "unfinished": "pause", "wins": "trophy"}


class PastGames(Scene):
    def __init__(self, app: Navigator) -> None:
        self._app = app
        self._tab = "all"
        self._scroller = Scroller()
        self._listing: Listing | None = None
        self._unfinished: list[Entry] = []
        self._standings: list[Standing] | None = None
        self._unread_at_recount = 0
        self._unread_in_sight: list[int] = []
        self._stale = True

    @property
    def _entries(self) -> list[Entry]:
        return self._listing.entries if self._listing else []

    @property
    def _unread(self) -> int:
        return self._listing.unread if self._listing else 0

    def art(self) -> Iterable[str]:
        return menu_parts.art_beneath(self._app.stack, self)

    def back(self) -> None:
        self._app.stack.pop()

    def away(self) -> None:
        self._stale = True

    def update(self) -> None:
        stack = self._app.stack
        if self._listing and self._unread and (self._unread_in_sight or stack.now - stack.last_input >= _QUIET):
            self._listing.read(_READS_A_FRAME, self._unread_in_sight)
            if not self._unread or self._unread_at_recount - self._unread >= len(self._entries) / _RECOUNTS:
                self._recount()
            stack.refresh()

    def draw(self, ui: Canvas) -> None:
        if self._stale:
            self._list()
        self._unread_in_sight = []
        menu_parts.header(ui, Phrase("title.past_games"), self.back)
        tabs = [
            (name, Segment(name, Phrase(f"past_games.tabs.{name}"), f"icon/{icon}")) for name, icon in _TABS.items()
        ]
        segmented(ui, "tab", Box(940, 28, 940, 72), tabs, self._tab, self._open_tab, menu_parts.ON_PLUM, MAIN)
        sheet = Box(40, 122, 1840, 872)
        ui.rect(sheet, CREAM, ROUND_XL, shadow=Shadow.DEEP)
        if not (self._draw_wins if self._tab == "wins" else self._draw_games)(ui, sheet.inset(20)):
            ui.art("app/chair", Box.around((sheet.cx, sheet.cy - 90), 162, 246))
            empty = Phrase("past_games.reading" if self._unread else f"past_games.empty.{self._tab}")
            ui.text(empty, Box.around((sheet.cx, sheet.cy + 110), 1400, 60), TITLE_M, INK, HEAD, "centre")
        caption(ui, Phrase("past_games.drop"), Box(56, 1012, 1240, 48), TEXT_M, CREAM, "icon/drop", "left", BODY)
        count = Phrase("past_games.count", count=len(self._entries))
        status = Phrase("past_games.still_reading", left=self._unread) if self._unread else count
        ui.text(status, Box(1320, 1012, 544, 48), TEXT_M, LAMPLIGHT, align="right")

    def _draw_games(self, ui: Canvas, box: Box) -> bool:
        """Draw the list, and return whether it has any games."""
        entries = self._entries if self._tab == "all" else self._unfinished
        rows = box.trimmed(right=62 if len(entries) > ROWS else 0).rows(ROWS, 8)
        shown = self._scroller.window(ui, "games", box, len(entries), ROWS, PLUM)
        for index, row in zip(shown, rows, strict=False):
            entry = entries[index]
            draw_entry(ui, row, entry, self._app.game_uis.get(entry.game))
            if entry.unread:
                self._unread_in_sight.append(index)
            else:
                self._draw_buttons(ui, row, entry, f"game.{index + 1}", first=index == shown[0])
        return bool(entries)

    def _draw_buttons(self, ui: Canvas, row: Box, entry: Entry, id: str, first: bool) -> None:
        bin_ = Box(row.right - 76, row.cy - 30, 60, 60)
        replay = Box(bin_.x - 204, bin_.y, 190, 60)
        press = partial(self._app.open_game, entry.id)
        if entry.resumable:
            resume, text = replay.moved(-202, 0), Phrase("past_games.resume")
            button(ui, f"{id}.resume", resume, text, press, icon="icon/play", default=first)
            press = partial(self._ask, "abandon", entry, partial(self._abandon_and_replay, entry))
        if entry.game:
            text, default = Phrase("past_games.replay"), first and not entry.resumable
            button(ui, f"{id}.replay", replay, text, press, OUTLINE, "icon/mask", default=default)
        delete = partial(self._ask, "delete", entry, partial(self._delete, entry))
        icon_button(ui, f"{id}.delete", bin_, "icon/trash", Phrase("past_games.delete"), delete, PLUM)

    def _draw_wins(self, ui: Canvas, box: Box) -> bool:
        """Draw the standings, and return whether anyone has finished a game."""
        if self._standings is None:
            self._standings = standings(self._entries)
        if self._standings:
            draw_standings(ui, box, self._standings, list(self._app.game_uis.values()), self._scroller)
        return bool(self._standings)

    def _list(self) -> None:
        self._listing, self._stale = self._app.library.listing(), False
        self._listing.read(ROWS)
        self._recount()

    def _recount(self) -> None:
        self._unfinished = [entry for entry in self._entries if entry.resumable]
        self._standings, self._unread_at_recount = None, self._unread

    def _open_tab(self, tab: str) -> None:
        self._tab, self._scroller = tab, Scroller()

    def _ask(self, question: str, entry: Entry, action: Action) -> None:
        if game_ui := self._app.game_uis.get(entry.game):
            names = tuple(player.name for player in entry.players)
            game = Phrase("past_games.which", game=game_ui.title, date=date_of(entry), names=names)
        else:
            game = Phrase("past_games.which_file", file=file_of(entry))
        answers = (
            Answer("no", Phrase("past_games.keep")),
            Answer("yes", Phrase(f"past_games.ask.{question}.yes"), action, DANGER),
        )
        title, text = Phrase(f"past_games.ask.{question}.title"), Phrase(f"past_games.ask.{question}.text", game=game)
        self._app.stack.push(Dialog(self._app.stack, title, text, answers))

    def _delete(self, entry: Entry) -> None:
        self._stale = True
        try:
            self._app.library.delete(entry.id)
        except GameError as error:
            self._app.tell(Phrase("past_games.not_deleted"), error.cause)

    def _abandon_and_replay(self, entry: Entry) -> None:
        """Abandon the game and replay it, but only once its file says that it cannot be played on."""
        app, self._stale = self._app, True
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
