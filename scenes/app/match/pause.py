"""What can interrupt a game: the menu, asking for one's secrets, and a failed save."""

from collections.abc import Callable
from functools import partial
from typing import Any

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.records import disk_problem
from scenes.app.game_ui import AnyGameUI
from scenes.app.menu_parts import game_box
from scenes.app.navigator import Navigator
from scenes.app.portraits import portrait
from scenes.app.screen_context import ScreenContext
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Widget
from scenes.ui.dialog import Answer, Dialog, Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.theme import AMBER, BOLD, CRIMSON, HEAD, INK, PAPER, SAND, UMBER, Shadow
from scenes.ui.widgets import DANGER, MAIN, OUTLINE, button, caption


class Pause(Overlay):
    def __init__(
        self, app: Navigator, game_ui: AnyGameUI, context: ScreenContext[Any], deal_again: Action, saved: bool
    ) -> None:
        super().__init__(app.stack)
        self._app, self._game_ui, self._context = app, game_ui, context
        self._deal_again, self._saved = deal_again, saved

    def draw(self, ui: Canvas) -> None:
        app, commands = self._app, self._context.commands
        inside = card(ui, Box.around(STAGE.centre, 1240, 800), Phrase("pause.title"), "icon/pause", self.back)
        picture = inside.part(0, 30, 460, 346)
        game_box(ui, self._game_ui, picture)
        ui.text(self._game_ui.title, inside.part(0, 410, 460, 56), 42, INK, HEAD, "centre")
        ui.text(self._game_ui.progress(self._context.view), inside.part(0, 466, 460, 40), 28, INK, align="centre")
        note = Phrase("pause.saved" if self._saved else "pause.unsaved")
        ui.text(note, inside.part(0, 530, 460, 90), 24, UMBER, align="centre", lines=3)
        no_log = None if app.settings.memory_aids else Phrase("pause.no_log")
        entries: tuple[tuple[str, str, Action, Phrase | None], ...] = (
            ("resume", "play", self.back, None),
            ("log", "list", commands.open_log, no_log),
            ("help", "book", commands.open_help, None),
            ("settings", "gear", app.open_settings, None),
            ("deal_again", "dice", self._ask_to_deal_again, None),
            ("leave", "home", app.go_home if self._saved else self._ask_to_leave, None),
        )
        for (name, icon, press, why_not), box in zip(entries, inside.trimmed(left=510).rows(6, 26), strict=True):
            first = name == "resume"
            text, style = Phrase(f"pause.{name}"), MAIN if first else OUTLINE
            button(
                ui, f"pause.{name}", box, text, press, style, f"icon/{icon}", why_not=why_not, default=first, size=32
            )

    def _ask_to_deal_again(self) -> None:
        self._ask("deal_again", self._deal_again)

    def _ask_to_leave(self) -> None:
        self._ask("leave", self._app.go_home)

    def _ask(self, name: str, action: Action) -> None:
        answers = (
            Answer("no", Phrase("pause.keep_playing")),
            Answer("yes", Phrase(f"pause.ask.{name}.yes"), action, DANGER),
        )
        self.stack.push(
            Dialog(self.stack, Phrase(f"pause.ask.{name}.title"), Phrase(f"pause.ask.{name}.text"), answers)
        )


class WhoseSecrets(Overlay):
    def __init__(self, context: ScreenContext[Any], call: Callable[[Seat], None]) -> None:
        super().__init__(context.stack)
        self._context, self._call = context, call

    def draw(self, ui: Canvas) -> None:
        humans = self._context.humans
        box = Box.around(STAGE.centre, max(820, len(humans) * 216 + 64), 440)
        inside = card(ui, box, Phrase("pause.whose"), "icon/eye", self.back)
        for seat, tile in zip(humans, inside.spread(len(humans), 200, 16), strict=True):
            player = self._context.player(seat)
            press = partial(self.close_then, partial(self._call, seat))
            lit = ui.add(Widget(f"whose.{seat}", tile, player.name, press, default=seat == humans[0], radius=20))
            ui.rect(tile, PAPER, 20, edge=AMBER if lit else SAND, width=6 if lit else 2, shadow=Shadow.SMALL)
            portrait(ui, player, tile.part(22, 24, 156, 156))
            ui.text(player.name, tile.part(10, 200, 180, 52), 34, INK, HEAD, "centre")


def draw_save_warning(ui: Canvas, error: OSError) -> None:
    box = Box(8, 4, 500, 36)
    text = Phrase("pause.save_failed")
    ui.add(Widget("save_warning", box, text, hint=Phrase("pause.save_cause", cause=disk_problem(error))))
    ui.pill(box, CRIMSON, edge=PAPER, shadow=Shadow.SMALL)
    caption(ui, text, box.inset(14, 0), 22, PAPER, "icon/warning", face=BOLD)
