"""The talk after the game: a closed match replayed on the real table, with its lies marked."""

from collections.abc import Iterable
from functools import cached_property, partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Viewer
from game.session.replay_flow import ReplayFlow
from game.session.replay_timeline import ReplayTimeline
from scenes.app.game_art import art_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.parts.log_mark import log_mark
from scenes.app.parts.menu import art_beneath
from scenes.app.replay.debrief_dialogs import Summary, ViewerPicker
from scenes.app.review.parts import review_button
from scenes.app.review.screen import Review
from scenes.app.screen_context import Commands, ScreenContext
from scenes.ui.geometry import Box
from scenes.ui.input.controls import Action
from scenes.ui.layout import Art, Column, Grid, Label, Node, Panel, Row, TellingApart
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_XS, TEXT_M, TEXT_S, TEXT_XS
from scenes.ui.theme import BOLD, CREAM, CRIMSON, PAPER, SLATE, Shadow
from scenes.ui.widgets import DANGER, MAIN, NAVY, OUTLINE, Button, IconButton, Scrolling, Slider

BAR = Box(12, 946, 1896, 130)
_BUTTONS_WIDTH = 492
_CLEAR_OF_KNOB = 0.02  # Of the scrubber's length.


class Debrief(Scene):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, match: Match) -> None:
        self._app = app
        self._game_ui = game_ui
        self._match = match
        self._stack = app.stack
        self.timeline = ReplayTimeline(game_ui, match)
        self.replay = replay = ReplayFlow(game_ui, self.timeline, lambda: app.stack.now, self._changed, app.stack.play)
        self.context = ScreenContext(
            app.stack, Commands(), replay.snapshot(), lambda: app.settings, lambda: replay.progress
        )
        self._table = game_ui.table(self.context)

    def art(self) -> Iterable[str]:
        pieces = (name for name in art_of(self._game_ui.id) if not name.startswith("app/"))
        return [*pieces, *art_beneath(self._stack, self)]

    def words(self) -> list[Phrase]:
        return [*filter(None, self._story()), *(lie.text for lie in self.timeline.stops[self.replay.at].lies)]

    def update(self) -> None:
        self.replay.pace = self._app.settings.pace
        self.replay.tick()
        self.context.update()
        self._table.update()

    def intercept(self) -> bool:
        """End the animation on any press. The bar's controls then work as well, but for the one that began it."""
        if self._stack.attention.current == "shot":
            return False
        if not self.replay.skip():
            return self._table.skip()
        pressed = self._stack.attention.focused or ""
        return pressed == "debrief.forward" or not pressed.startswith("debrief.")

    def away(self) -> None:
        self.replay.stop()

    def _changed(self) -> None:
        self.context.snapshot = self.replay.snapshot()
        self._table.reset()
        self._stack.refresh()

    def back(self) -> None:
        if not self._table.back():
            self._stack.pop()

    def open_review(self) -> None:
        self.replay.stop()
        self._stack.push(self._review)

    @cached_property
    def _review(self) -> Scene:
        """The same one each time, so that going to the table and back costs no second analysis."""
        return Review(self._app, self._game_ui, self.timeline, self._return_from_review)

    def _return_from_review(self, at: int, viewer: Viewer) -> None:
        self._stack.pop()
        self.replay.viewer = viewer
        self.replay.jump(at)

    def _open_viewers(self) -> None:
        self.replay.stop()
        players = self.context.players
        replay = self.replay
        self._stack.push(ViewerPicker(self._stack, self._game_ui, players, replay.viewer, replay.watch_as))

    def _open_summary(self) -> None:
        self.replay.stop()
        self._stack.push(Summary(self._stack, self._game_ui, self._match, self.timeline, self.replay.jump))

    # Drawing.

    def build(self) -> Node:
        replay = self.replay
        middle = Column(self._told().sized(h=72), self._scrubber().grow(), gap=2)
        close = IconButton("debrief.close", Phrase("debrief.close"), self._stack.pop, icon="icon/cross").square(60)
        row = Row(self._transport().margin(right=12), middle.grow(), self._buttons(), close, gap=16).margin(16, 8)
        bar = Panel(row, fill=CREAM, radius=30, shadow=Shadow.DEEP)
        return TellingApart(
            (player.name for player in self.context.players),
            self._table.build(),
            Scrolling(bar, lambda rows: replay.jump(replay.at + rows)).at(BAR),
        )

    def _transport(self) -> Node:
        replay = self.replay
        last = self.timeline.last
        at_start = None if replay.at else Phrase("debrief.at_start")
        at_end = None if replay.at < last else Phrase("debrief.at_end")
        step_back = partial(replay.jump, replay.at - 1)
        back = IconButton("debrief.back", Phrase("debrief.back"), step_back, icon="icon/chevron-left", why_not=at_start)
        verb = "pause" if replay.rolling else "play"
        why_not = None if last else at_end
        play = IconButton(
            "debrief.play", Phrase(f"debrief.{verb}"), replay.toggle, icon=f"icon/{verb}", why_not=why_not
        )
        forward = IconButton(
            "debrief.forward",
            Phrase("debrief.forward"),
            replay.step,
            icon="icon/chevron-right",
            style=NAVY if at_end else MAIN,
            why_not=at_end,
            default=True,
        )
        step = Label(Phrase("debrief.step", step=replay.at, steps=last), TEXT_XS, SLATE, face=BOLD, align="centre")
        return Column(Row(back.square(64), play.square(64), forward.square(82), gap=12), step.grow()).sized(234)

    def _told(self) -> Node:
        stop = self.timeline.stops[self.replay.at]
        text, detail = self._story()
        lines: list[Node] = []
        if len(stop.lies) < (1 if self._stack.large_text else 2):
            lines.append(Label(text, TEXT_M, face=BOLD, lines=2))
        if detail and not stop.lies:
            lines.append(Label(detail, TEXT_S, SLATE))
        for lie in stop.lies:
            words = Label(lie.text, TEXT_S, PAPER, face=BOLD, lines=2)
            caption = Row(Art("icon/mask", PAPER).square(TEXT_M), words.grow(), gap=10)
            lines.append(Panel(caption.margin(10, 0), fill=CRIMSON, radius=ROUND_XS))
        picture = log_mark(stop.line, self.context.players) if stop.line else Art("app/chair")
        return Row(picture.square(64), Grid(*lines, columns=1, gap=3).grow(), gap=14)

    def _story(self) -> tuple[Phrase, Phrase | None]:
        timeline = self.timeline
        line = self.timeline.stops[self.replay.at].line
        if self.replay.at == timeline.last and self._match.outcome:
            verdict = self._game_ui.verdict(timeline.hindsight, self.context.players)
            return verdict.headline, verdict.story
        if self.replay.at == timeline.last:
            return (line.text, Phrase("debrief.abandoned")) if line else (Phrase("debrief.abandoned"), None)
        if line:
            return line.text, line.detail
        if self.replay.at:
            return self._game_ui.progress(self.context.view), None
        lies = Phrase("debrief.lies_ahead", count=len(timeline.lies)) if timeline.lies else Phrase("debrief.no_lies")
        return Phrase("debrief.start"), lies

    def _scrubber(self) -> Node:
        at = self.replay.at
        last = self.timeline.last
        lies = (stop for stop in dict(self.timeline.lies) if abs(stop - at) / max(last, 1) > _CLEAR_OF_KNOB)
        marks = [Art("icon/burst", CRIMSON).square(26).pinned(stop / max(last, 1), 0.5) for stop in lies]
        return Slider(
            "debrief.scrub", Phrase("debrief.scrub"), level=at, most=last, change=self.replay.jump, marks=marks
        )

    def _buttons(self) -> Node:
        timeline = self.timeline
        viewer = self.replay.viewer

        def to_lie(name: str, stop: int | None) -> tuple[str, Phrase, Action, Phrase | None]:
            why_not = Phrase(f"debrief.no_{name}" if timeline.lies else "debrief.no_lies") if stop is None else None
            return f"debrief.{name}", Phrase(f"debrief.{name}"), partial(self.replay.jump, stop or 0), why_not

        button = partial(Button, style=OUTLINE, size=TEXT_S)
        id, text, jump, why_not = to_lie("previous_lie", timeline.lie_before(self.replay.at))
        earlier = IconButton(id, text, jump, icon="icon/skip-start", style=DANGER, why_not=why_not)
        id, text, jump, why_not = to_lie("next_lie", timeline.lie_after(self.replay.at))
        later = button(id, text, jump, icon="icon/skip-end", style=DANGER, why_not=why_not)
        summary = button("debrief.summary", Phrase("debrief.summary"), self._open_summary, icon="icon/people")
        seen_by = self.context.name(viewer) if isinstance(viewer, int) else Phrase("debrief.all_secrets")
        eyes = button("debrief.viewer", seen_by, self._open_viewers, icon="icon/eye", hint=Phrase("debrief.viewer"))
        review = review_button("debrief.review", self._game_ui, self.open_review, style=MAIN, size=TEXT_S)
        rows = Row(earlier, later.grow(), summary.grow(), gap=8), Row(eyes.grow(), review.grow(), gap=8)
        return Grid(*rows, columns=1, gap=6).sized(_BUTTONS_WIDTH * (1.2 if self._stack.large_text else 1))
