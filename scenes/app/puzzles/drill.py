"""A drill on the game's own table. The one move that it asks for is graded, and not played."""

from functools import partial

from assets.phrases import Phrase
from game.core.host import Host, seat_bots
from game.core.match import Match
from game.core.model import Move
from game.session import drills
from game.session.drills import Drill, Verdict
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.match_scene import MatchScene
from scenes.app.navigator import Navigator
from scenes.app.review.analyst_dialog import AnalystDialog, thinking
from scenes.app.review.ideas import teaching_button
from scenes.app.review.parts import GAP, grade_tag, plate
from scenes.ui.input.controls import Action
from scenes.ui.layout import START, Column, Node, Paragraph, Row
from scenes.ui.sizes import TEXT_L, TEXT_S
from scenes.ui.theme import BOLD, UMBER
from scenes.ui.widgets import OUTLINE, Button
from scenes.ui.widgets.dialog import dialog_card


class DrillScene(MatchScene):
    """`got_right` notes a sound move. `onward` opens the next drill, and `leave` the menu."""

    stored = False

    def __init__(
        self,
        app: Navigator,
        game_ui: AnyGameUI,
        drill: Drill,
        match: Match,
        *,
        got_right: Action,
        onward: Action,
        leave: Action,
    ) -> None:
        self.drill = drill
        self.got_right = got_right
        self.onward = onward
        self.leave = leave
        super().__init__(app, game_ui, Host(match, seat_bots(game_ui.game, match)), resumed=True)

    def task(self) -> Phrase:
        return Phrase("puzzles.drill.task_again" if self.drill.source else "puzzles.drill.task")

    def offers_hints(self) -> bool:
        return False

    def play(self, move: Move) -> None:
        self.flow.pause()
        self.stack.push(VerdictDialog(self, move))

    def open_menu(self) -> None:
        self.leave()


class VerdictDialog(AnalystDialog[Verdict]):
    def __init__(self, scene: DrillScene, move: Move) -> None:
        grade = partial(drills.verdict, scene.game_ui, scene.drill, scene.host.match.players, move)
        super().__init__(scene.stack, grade, scene.app.background)
        self._scene = scene
        self._verdict: Verdict | None = None

    def update(self) -> None:
        self._job.poll()
        if self._job.results and not self._verdict:
            self._verdict = self._job.results[0]
            self.stack.play("good" if self._verdict.right else "bad")
            self.stack.new_screen()
            if self._verdict.right:
                self._scene.got_right()

    def back(self) -> None:
        if self._verdict:
            self._scene.leave()

    def build(self) -> Node:
        verdict = self._verdict
        if not verdict:
            return dialog_card(Phrase("puzzles.title"), thinking(), icon="icon/puzzle").sized(1840, 880)
        body = Row(
            plate(self._scene.game_ui, verdict.teaching.exhibit).sized(1130), self._words(verdict).grow(), gap=32
        )
        title = Phrase("puzzles.drill.right" if verdict.right else "puzzles.drill.wrong")
        return dialog_card(title, body, icon="icon/check" if verdict.right else "icon/undo").sized(1840, 880)

    def _words(self, verdict: Verdict) -> Node:
        scene = self._scene
        teaching = verdict.teaching
        idea = teaching_button("drill.idea", self.stack, scene.game_ui, teaching).sized(h=64) if teaching.idea else None
        onward = Phrase("puzzles.drill.next")
        return Column(
            grade_tag(verdict.tries.second).aligned(START),
            Paragraph(teaching.why, TEXT_L, face=BOLD, top=True).grow(),
            idea,
            Paragraph(Phrase("puzzles.drill.done" if verdict.right else "puzzles.drill.comes_back"), TEXT_S, UMBER),
            Button("drill.next", onward, scene.onward, icon="icon/arrow-right", default=True, guarded=True).sized(h=74),
            Button("drill.leave", Phrase("puzzles.drill.leave"), scene.leave, style=OUTLINE, guarded=True).sized(h=74),
            gap=GAP,
        )
