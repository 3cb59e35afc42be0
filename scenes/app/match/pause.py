"""The pause menu, and the question of whose secrets to show."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from assets.phrases import Phrase
from game.core.model import Seat
from game.session.snapshot import AnySnapshot
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.leaving import Leaving
from scenes.app.parts.faces import portrait
from scenes.app.parts.menu import game_box
from scenes.ui.input.controls import Action
from scenes.ui.layout import CENTRE, Column, Node, Paragraph, Row, Title
from scenes.ui.sizes import ROUND_L, TEXT_L, TEXT_S, TITLE_M, TITLE_S, TITLE_XS
from scenes.ui.theme import UMBER, Shadow
from scenes.ui.widgets import MAIN, OUTLINE, Button, ChoiceCard
from scenes.ui.widgets.dialog import Dialog, Overlay, dialog_card, no_or_yes

if TYPE_CHECKING:
    from scenes.app.match.match_scene import MatchScene


@dataclass(eq=False)
class Pause(Overlay):
    scene: "MatchScene"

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
        scene = self.scene
        note = Phrase("pause.saved" if scene.stored and not scene.flow.host.save_error else "pause.unsaved")
        return Column(
            game_box(scene.game_ui.box).margin(bottom=34),
            Title(scene.game_ui.title, TITLE_M, align="centre"),
            Paragraph(scene.game_ui.progress(scene.flow.snapshot().before), TEXT_L, align="centre"),
            Paragraph(note, TEXT_S, UMBER, align="centre").margin(top=36),
            justify=CENTRE,
        )

    def _entries(self) -> list[tuple[str, str, Action, Phrase | None]]:
        scene = self.scene
        app = scene.app
        flow = scene.flow
        no_log = None if app.settings.memory_aids else Phrase("pause.no_log")
        leaving = partial(self.stack.push, Leaving(self.stack, flow, self.back))
        people = scene.stored and any(not player.bot for player in flow.host.match.setup.players)
        return [
            ("resume", "play", self.back, None),
            ("log", "list", scene.open_log, no_log),
            ("help", "book", scene.open_help, None),
            ("settings", "gear", app.open_settings, None),
            *([("phones", "phone", app.open_phones, None)] if people else []),
            *([("leaving", "flag", leaving, None if flow.settled else Phrase("pause.unsettled"))] if people else []),
            ("deal_again", "dice", partial(self._ask, "deal_again", scene.deal_again), None),
            ("leave", "home", app.go_home if scene.stored else partial(self._ask, "leave", app.go_home), None),
        ]

    def _ask(self, name: str, action: Action) -> None:
        answers = no_or_yes(Phrase("pause.keep_playing"), Phrase(f"pause.ask.{name}.yes"), action)
        title = Phrase(f"pause.ask.{name}.title")
        self.stack.push(Dialog(self.stack, title, Phrase(f"pause.ask.{name}.text"), answers))


@dataclass(eq=False)
class WhoseSecrets(Overlay):
    game_ui: AnyGameUI
    snapshot: AnySnapshot
    call: Callable[[Seat], None]

    def build(self) -> Node:
        people = Row(*map(self._person, self.snapshot.humans), gap=16, justify=CENTRE)
        return dialog_card(Phrase("pause.whose"), people, icon="icon/eye", close=self.back).at_least(820)

    def _person(self, seat: Seat) -> Node:
        player = self.snapshot.player(seat)
        face = portrait(player, costume=self.game_ui.costume(seat)).square(156)
        return ChoiceCard(
            f"whose.{seat}",
            player.name,
            partial(self.close_then, partial(self.call, seat)),
            look=Column(face, Title(player.name, TITLE_S, align="centre"), gap=20).margin(10, 24),
            default=seat == self.snapshot.humans[0],
            radius=ROUND_L,
            shadow=Shadow.SMALL,
        ).sized(200)
