"""The pause menu, and the question of whose secrets to show."""

from collections.abc import Callable
from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.session.match_flow import MatchFlow
from game.session.snapshot import AnySnapshot
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.leaving import Leaving
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import portrait
from scenes.app.parts.menu import game_box
from scenes.app.screen_context import Commands
from scenes.ui.input.controls import Action
from scenes.ui.layout import CENTRE, Column, Node, Paragraph, Row, Title
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_S, TITLE_M, TITLE_S, TITLE_XS
from scenes.ui.theme import UMBER, Shadow
from scenes.ui.widgets import DANGER, MAIN, OUTLINE, Button, ChoiceCard
from scenes.ui.widgets.dialog import Answer, Dialog, Overlay, dialog_card


class Pause(Overlay):
    """`stored` is False for a game that has no file, such as a lesson."""

    def __init__(
        self, app: Navigator, game_ui: AnyGameUI, flow: MatchFlow, commands: Commands, deal_again: Action, stored: bool
    ) -> None:
        super().__init__(app.stack)
        self._app = app
        self._game_ui = game_ui
        self._flow = flow
        self._commands = commands
        self._deal_again = deal_again
        self._stored = stored

    def build(self) -> Node:
        buttons = (
            Button(
                f"pause.{name}",
                Phrase(f"pause.menu.{name}"),
                press,
                style=MAIN if name == "resume" else OUTLINE,
                icon=f"icon/{icon}",
                size=TITLE_XS,
                why_not=why_not,
                default=name == "resume",
            ).grow()
            for name, icon, press, why_not in self._entries()
        )
        body = Row(self._game().sized(460), Column(*buttons, gap=22).grow(), gap=50)
        return dialog_card(Phrase("pause.title"), body, icon="icon/pause", close=self.back).at_least(1240, 880)

    def _game(self) -> Node:
        note = Phrase("pause.saved" if self._stored and not self._flow.host.save_error else "pause.unsaved")
        return Column(
            game_box(self._game_ui.box).margin(bottom=34),
            Title(self._game_ui.title, TITLE_M, align="centre"),
            Paragraph(self._game_ui.progress(self._flow.snapshot().before), TEXT_L, align="centre"),
            Paragraph(note, TEXT_S, UMBER, align="centre").margin(top=36),
            justify=CENTRE,
        )

    def _entries(self) -> list[tuple[str, str, Action, Phrase | None]]:
        app = self._app
        flow = self._flow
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
        self._game_ui = game_ui
        self._snapshot = snapshot
        self._call = call

    def build(self) -> Node:
        people = Row(*map(self._person, self._snapshot.humans), gap=16, justify=CENTRE)
        return dialog_card(Phrase("pause.whose"), people, icon="icon/eye", close=self.back).at_least(820)

    def _person(self, seat: Seat) -> Node:
        player = self._snapshot.player(seat)
        face = portrait(player, costume=self._game_ui.costume(seat)).square(156)
        return ChoiceCard(
            f"whose.{seat}",
            player.name,
            partial(self.close_then, partial(self._call, seat)),
            look=Column(face, Title(player.name, TITLE_S, align="centre"), gap=20).margin(10, 24),
            default=seat == self._snapshot.humans[0],
            radius=ROUND_L,
            shadow=Shadow.SMALL,
        ).sized(200)
