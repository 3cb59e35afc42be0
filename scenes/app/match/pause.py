"""The pause menu, and the question of whose secrets to show."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.leaving import Leaving
from scenes.app.menu_parts import game_box
from scenes.app.navigator import Navigator
from scenes.app.portraits import portrait
from scenes.app.screen_context import Commands
from scenes.flow.match_flow import MatchFlow
from scenes.flow.snapshot import AnySnapshot
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action, Widget
from scenes.ui.dialog import Answer, Dialog, Overlay, card
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_S, TITLE_M, TITLE_S, TITLE_XS
from scenes.ui.theme import HEAD, INK, UMBER, Shadow
from scenes.ui.widgets import DANGER, MAIN, OUTLINE, button, choice_card


class Pause(Overlay):
    """`stored` is False for a game that has no file, such as a lesson."""

    def __init__(
        self, app: Navigator, game_ui: AnyGameUI, flow: MatchFlow, commands: Commands, deal_again: Action, stored: bool
    ) -> None:
        super().__init__(app.stack)
        self._app, self._game_ui, self._flow, self._commands = app, game_ui, flow, commands
        self._deal_again, self._stored = deal_again, stored

    def draw(self, ui: Canvas) -> None:
        inside = card(ui, Box.around(STAGE.centre, 1240, 880), Phrase("pause.title"), "icon/pause", self.back)
        self._draw_game(ui, inside.trimmed(top=60)._replace(w=460))
        entries = self._entries()
        for (name, icon, press, why_not), box in zip(
            entries, inside.trimmed(left=510).rows(len(entries), 22), strict=True
        ):
            first = name == "resume"
            text, style = Phrase(f"pause.menu.{name}"), MAIN if first else OUTLINE
            button(
                ui,
                f"pause.{name}",
                box,
                text,
                press,
                style,
                f"icon/{icon}",
                why_not=why_not,
                default=first,
                size=TITLE_XS,
            )

    def _draw_game(self, ui: Canvas, box: Box) -> None:
        game_box(ui, self._game_ui.box, box._replace(h=346))
        ui.text(self._game_ui.title, box.part(0, 380, box.w, 56), TITLE_M, INK, HEAD, "centre")
        progress = self._game_ui.progress(self._flow.snapshot().before)
        ui.text(progress, box.part(0, 436, box.w, 40), TEXT_L, INK, align="centre")
        note = Phrase("pause.saved" if self._stored and not self._flow.host.save_error else "pause.unsaved")
        ui.text(note, box.part(0, 500, box.w, 90), TEXT_S, UMBER, align="centre", lines=3)

    def _entries(self) -> list[tuple[str, str, Action, Phrase | None]]:
        app, flow = self._app, self._flow
        no_log = None if app.settings.memory_aids else Phrase("pause.no_log")
        leaving = partial(self.stack.push, Leaving(self.stack, flow, self.back))
        people = self._stored and any(not player.bot for player in flow.host.match.setup.players)
        return [
            ("resume", "play", self.back, None),
            ("log", "list", self._commands.open_log, no_log),
            ("help", "book", self._commands.open_help, None),
            ("settings", "gear", app.open_settings, None),
            *([("phones", "phone", app.open_phones, None)] if people else []),
            *([("leaving", "flag", leaving, None if flow.settled else Phrase("pause.unsettled"))] if people else []),
            ("deal_again", "dice", partial(self._ask, "deal_again", self._deal_again), None),
            ("leave", "home", app.go_home if self._stored else partial(self._ask, "leave", app.go_home), None),
        ]

    def _ask(self, name: str, action: Action) -> None:
        answers = (
            Answer("no", Phrase("pause.keep_playing")),
            Answer("yes", Phrase(f"pause.ask.{name}.yes"), action, DANGER),
        )
        self.stack.push(
            Dialog(self.stack, Phrase(f"pause.ask.{name}.title"), Phrase(f"pause.ask.{name}.text"), answers)
        )


class WhoseSecrets(Overlay):
    def __init__(
        self, stack: SceneStack, game_ui: AnyGameUI, snapshot: AnySnapshot, call: Callable[[Seat], None]
    ) -> None:
        super().__init__(stack)
        self._game_ui, self._snapshot, self._call = game_ui, snapshot, call

    def draw(self, ui: Canvas) -> None:
        humans = self._snapshot.humans
        box = Box.around(STAGE.centre, max(820, len(humans) * 216 + 64), 440)
        inside = card(ui, box, Phrase("pause.whose"), "icon/eye", self.back)
        for seat, tile in zip(humans, inside.spread(len(humans), 200, 16), strict=True):
            player = self._snapshot.player(seat)
            press = partial(self.close_then, partial(self._call, seat))
            choice_card(
                ui,
                Widget(f"whose.{seat}", tile, player.name, press, default=seat == humans[0], radius=ROUND_L),
                Shadow.SMALL,
            )
            portrait(ui, player, tile.part(22, 24, 156, 156), costume=self._game_ui.costume(seat))
            ui.text(player.name, tile.part(10, 200, 180, 52), TITLE_S, INK, HEAD, "centre")
