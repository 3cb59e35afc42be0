"""Who won and why, with every secret face up."""

from collections.abc import Iterable
from dataclasses import replace

from assets.phrases import Phrase
from game.core.host import Host
from game.core.model import HINDSIGHT
from scenes.app.game_ui import AnyGameUI
from scenes.app.menu_parts import BACKDROP, panel
from scenes.app.navigator import Navigator
from scenes.app.portraits import portrait
from scenes.app.review.parts import review_button
from scenes.app.saving import draw_save_warning
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_XL, TEXT_XS, TITLE_M, TITLE_XS
from scenes.ui.theme import AMBER, BRASS, CREAM, HEAD, INK, LAMPLIGHT, NIGHT, SAND, Shadow
from scenes.ui.widgets import PLAIN, button, caption, heading


class Ending(Scene):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, host: Host, art: Iterable[str]) -> None:
        self._app, self._game_ui, self._host, self._art = app, game_ui, host, list(art)
        match = host.match
        assert match.outcome
        self._view = match.view(HINDSIGHT)
        self._winners = [seat for seat, side in match.sides().items() if side == match.outcome.winner]
        seated = enumerate(match.setup.players, 1)
        self._players = tuple(replace(player, score=player.score + (seat in self._winners)) for seat, player in seated)
        self.verdict = game_ui.verdict(self._view, self._players)

    def art(self) -> Iterable[str]:
        # Still the game's, since a rematch needs it all again.
        return self._art

    def run(self) -> None:
        self._app.watch_save()

    def back(self) -> None:
        self._app.go_home()

    def draw(self, ui: Canvas) -> None:
        ui.tell_apart(player.name for player in self._players)
        ui.backdrop(BACKDROP)
        verdict = self.verdict
        caption(ui, verdict.headline, Box(60, 26, 1800, 100), 78, AMBER, "icon/trophy")
        ui.text(verdict.story, Box(120, 122, 1680, 52), TITLE_XS, CREAM, align="centre")
        picture = Box(62, 200, 816, 562)
        ui.rect(picture.inset(-10), CREAM, 30, shadow=Shadow.DEEP)
        ui.art(verdict.art, picture)
        self._draw_score(ui, Box(52, 792, 836, 152))
        secrets = Box(920, 190, 948, 754)
        panel(ui, secrets, self._game_ui.dark)
        heading(ui, Phrase("ending.secrets"), secrets.part(24, 10, 900, 40), LAMPLIGHT)
        self._game_ui.hindsight(self._view, self._players).place(ui, secrets.part(24, 52, 900, 690))
        self._draw_buttons(ui)
        if self._host.save_error:
            draw_save_warning(ui, self._host.save_error, self._app.offer_copy)
        if self._app.phones:
            self._app.phones.draw_notices(ui)

    def _draw_score(self, ui: Canvas, box: Box) -> None:
        ui.rect(box, NIGHT, ROUND_XL, edge=BRASS, shadow=Shadow.CARD)
        heading(ui, Phrase("ending.score"), box.part(22, 8, 400, 34), LAMPLIGHT, TEXT_XS)
        cells = box.trimmed(14, 44, 14, 8).columns(len(self._players))
        for seat, (player, cell) in enumerate(zip(self._players, cells, strict=True), 1):
            wide = cell.w > 300
            face = cell.part(10, 2, 88, 88) if wide else Box(cell.cx - 46, cell.y, 66, 66)
            mood = "glad" if seat in self._winners else "sad"
            portrait(ui, player, face, costume=self._game_ui.costume(seat), mood=mood)
            # The number overlaps its owner's portrait, so that it cannot be read as a neighbour's.
            disc = Box(face.right - 12, face.y + 24, *((64, 64) if wide else (40, 40)))
            name = cell.part(162, 10, cell.w - 172, 72) if wide else cell.part(3, 70, cell.w - 6, 28)
            ui.text(player.name, name, TITLE_M if wide else TEXT_XS, CREAM, HEAD, "left" if wide else "centre")
            ui.pill(disc, AMBER if seat in self._winners else SAND, edge=NIGHT)
            ui.text(str(player.score), disc.inset(5), disc.h * 0.62, INK, HEAD, "centre")

    def _draw_buttons(self, ui: Canvas) -> None:
        home, debrief, review, rematch = Box(52, 970, 1816, 84).columns(4, 28)
        button(ui, "ending.home", home, Phrase("ending.home"), self._app.go_home, PLAIN, "icon/home", guarded=True)
        text, hint = Phrase("ending.debrief"), Phrase("ending.debrief_hint")
        button(ui, "ending.debrief", debrief, text, self._debrief, PLAIN, "icon/mask", hint=hint, guarded=True)
        review_button(ui, "ending.review", review, self._game_ui, self._review, PLAIN)
        text = Phrase("ending.rematch")
        button(ui, "ending.rematch", rematch, text, self._rematch, icon="icon/swap", default=True, guarded=True)

    def _debrief(self) -> None:
        self._app.open_debrief(self._host.match)

    def _review(self) -> None:
        self._app.open_debrief(self._host.match, review=True)

    def _rematch(self) -> None:
        self._app.start(self._game_ui, replace(self._host.match.setup, players=self._game_ui.rematch(self._players)))
