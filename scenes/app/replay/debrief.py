"""The talk after the game: a closed match replayed on the real table, with its lies marked."""

from collections.abc import Iterable
from functools import cached_property, partial

from assets.phrases import Phrase
from game.core.match import Match
from game.core.model import Viewer
from scenes.app import menu_parts
from scenes.app.game_art import art_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.log_dialog import draw_mark
from scenes.app.navigator import Navigator
from scenes.app.replay.debrief_dialogs import Summary, ViewerPicker
from scenes.app.review.parts import review_button
from scenes.app.review.screen import Review
from scenes.app.screen_context import Commands, ScreenContext
from scenes.flow.replay_flow import ReplayFlow
from scenes.flow.replay_timeline import ReplayTimeline
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_XS, TEXT_M, TEXT_S, TEXT_XS
from scenes.ui.theme import BODY, BOLD, CREAM, CRIMSON, INK, PAPER, SLATE, Shadow
from scenes.ui.widgets import DANGER, MAIN, NAVY, OUTLINE, button, caption, icon_button, slider

BAR = Box(12, 946, 1896, 130)
_BUTTONS_WIDTH = 584


class Debrief(Scene):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, match: Match) -> None:
        self._app, self._game_ui, self._match, self._stack = app, game_ui, match, app.stack
        self.timeline = ReplayTimeline(game_ui, match)
        self.replay = replay = ReplayFlow(game_ui, self.timeline, lambda: app.stack.now, self._changed, app.stack.play)
        self.context = ScreenContext(
            app.stack, Commands(), replay.snapshot(), lambda: app.settings, lambda: replay.progress
        )
        self._table = game_ui.table(self.context)

    def art(self) -> Iterable[str]:
        pieces = (name for name in art_of(self._game_ui) if not name.startswith("app/"))
        return [*pieces, *menu_parts.art_beneath(self._stack, self)]

    def words(self) -> list[Phrase]:
        return [*filter(None, self._story()), *(lie.text for lie in self.timeline.stops[self.replay.at].lies)]

    def update(self) -> None:
        self.replay.pace = self._app.settings.pace
        self.replay.tick()
        self._table.update()

    def intercept(self) -> bool:
        """End the animation on any press. The bar's controls then work as well, but for the one that began it."""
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
        players, replay = self.context.players, self.replay
        self._stack.push(ViewerPicker(self._stack, self._game_ui, players, replay.viewer, replay.watch_as))

    def _open_summary(self) -> None:
        self.replay.stop()
        self._stack.push(Summary(self._stack, self._game_ui, self._match, self.timeline, self.replay.jump))

    # Drawing.

    def draw(self, ui: Canvas) -> None:
        ui.tell_apart(player.name for player in self.context.players)
        self._table.draw(ui)
        ui.rect(BAR, CREAM, 30, shadow=Shadow.DEEP)
        ui.scrolls(BAR, lambda rows: self.replay.jump(self.replay.at + rows))
        self._draw_transport(ui, BAR.part(16, 8, 236, 116))
        middle = BAR.trimmed(280, 8, _BUTTONS_WIDTH + 16, 4)
        self._draw_story(ui, middle._replace(h=72))
        self._draw_scrubber(ui, middle.trimmed(20, 76, 20))
        self._draw_buttons(ui, BAR.trimmed(BAR.w - _BUTTONS_WIDTH, 8, 92, 8))
        close = Box(BAR.right - 76, BAR.cy - 30, 60, 60)
        icon_button(ui, "debrief.close", close, "icon/cross", Phrase("debrief.close"), self._stack.pop)

    def _draw_transport(self, ui: Canvas, box: Box) -> None:
        at, last = self.replay.at, self.timeline.last
        at_start = None if at else Phrase("debrief.at_start")
        at_end = None if at < last else Phrase("debrief.at_end")
        disc, back = box.part(0, 10, 64, 64), partial(self.replay.jump, at - 1)
        icon_button(ui, "debrief.back", disc, "icon/chevron-left", Phrase("debrief.back"), back, why_not=at_start)
        icon, text = ("pause", Phrase("debrief.pause")) if self.replay.rolling else ("play", Phrase("debrief.play"))
        why_not = None if last else at_end
        icon_button(ui, "debrief.play", disc.moved(76, 0), f"icon/{icon}", text, self.replay.toggle, why_not=why_not)
        icon_button(
            ui,
            "debrief.forward",
            box.part(152, 0, 84, 84),
            "icon/chevron-right",
            Phrase("debrief.forward"),
            self.replay.step,
            NAVY if at_end else MAIN,
            why_not=at_end,
            default=True,
        )
        ui.text(Phrase("debrief.step", step=at, steps=last), box.trimmed(top=86), TEXT_XS, SLATE, BOLD, "centre")

    def _draw_story(self, ui: Canvas, box: Box) -> None:
        stop, players = self.timeline.stops[self.replay.at], self.context.players
        picture, words = box.part(0, 4, 64, 64), box.trimmed(left=78)
        text, detail = self._story()
        if stop.line:
            draw_mark(ui, stop.line, picture, players)
        else:
            ui.art("app/chair", picture)
        rows = words.rows(max(2, len(stop.lies)), 3)
        if len(stop.lies) < len(rows):
            ui.text(text, rows[0] if detail or stop.lies else words, TEXT_M, INK, BOLD, lines=2)
        for lie, row in zip(reversed(stop.lies), reversed(rows), strict=False):
            ui.rect(row, CRIMSON, ROUND_XS)
            caption(ui, lie.text, row.inset(10, 0), TEXT_S, PAPER, "icon/mask", "left", BOLD)
        if detail and not stop.lies:
            ui.text(detail, rows[1], TEXT_S, SLATE, BODY)

    def _story(self) -> tuple[Phrase, Phrase | None]:
        timeline, line = self.timeline, self.timeline.stops[self.replay.at].line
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

    def _draw_scrubber(self, ui: Canvas, box: Box) -> None:
        last = self.timeline.last
        slider(ui, "debrief.scrub", box, Phrase("debrief.scrub"), self.replay.at, last, self.replay.jump)
        for at in dict(self.timeline.lies):
            mark = Box.around((box.x + box.w * at / max(last, 1), box.cy), 26)
            if abs(at - self.replay.at) * box.w / max(last, 1) > 20:  # Clear of the thumb.
                ui.art("icon/burst", mark, CRIMSON)

    def _draw_buttons(self, ui: Canvas, box: Box) -> None:
        timeline = self.timeline
        upper, lower = box.rows(2, 6)
        earlier, (later, summary) = upper._replace(w=upper.h), upper.trimmed(left=upper.h + 8).columns(2, 8)
        viewer, review = lower.columns(2, 8)
        for name, icon, cell, at in (
            ("previous_lie", "skip-start", earlier, timeline.lie_before(self.replay.at)),
            ("next_lie", "skip-end", later, timeline.lie_after(self.replay.at)),
        ):
            why_not = Phrase(f"debrief.no_{name}" if timeline.lies else "debrief.no_lies") if at is None else None
            text, jump = Phrase(f"debrief.{name}"), partial(self.replay.jump, at or 0)
            if cell is earlier:
                icon_button(ui, f"debrief.{name}", cell, f"icon/{icon}", text, jump, DANGER, why_not=why_not)
            else:
                button(ui, f"debrief.{name}", cell, text, jump, DANGER, f"icon/{icon}", why_not=why_not)
        seen_by = (
            self.context.name(self.replay.viewer)
            if isinstance(self.replay.viewer, int)
            else Phrase("debrief.all_secrets")
        )
        hint = Phrase("debrief.viewer")
        button(ui, "debrief.viewer", viewer, seen_by, self._open_viewers, OUTLINE, "icon/eye", hint=hint)
        button(ui, "debrief.summary", summary, Phrase("debrief.summary"), self._open_summary, OUTLINE, "icon/people")
        review_button(ui, "debrief.review", review, self._game_ui, self.open_review, MAIN)
