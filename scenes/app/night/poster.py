"""All of a night's awards in one picture, which can be saved."""

from collections.abc import Iterable

from assets.phrases import Phrase
from game.night.awards import Award
from game.records import disk_problem
from game.records.errors import printable
from scenes.app.night import parts, picture
from scenes.app.night.evening import Evening
from scenes.app.parts.menu import BACKDROP, FootButton, foot
from scenes.ui.layout import (
    CENTRE,
    Art,
    Backdrop,
    Caption,
    Column,
    Grid,
    Label,
    Lettering,
    Node,
    Panel,
    Paragraph,
    Row,
    Stack,
    TellingApart,
    Title,
    Wrap,
)
from scenes.ui.scene import Scene
from scenes.ui.sizes import EDGE_S, ROUND_XL, TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TEXT_XS, TITLE_M, TITLE_S, TITLE_XS
from scenes.ui.theme import AMBER, BOLD, BRASS, CORAL, CREAM, DEEP_PLUM, INK, LAMPLIGHT, PLUM, UMBER, Shadow
from scenes.ui.widgets import panel
from scenes.ui.widgets.dialog import Dialog


class Poster(Scene):
    """The picture as it is saved."""

    def __init__(self, evening: Evening) -> None:
        self._evening = evening

    def art(self) -> Iterable[str]:
        return [BACKDROP, parts.RAYS, parts.CUP]

    def build(self) -> Node:
        evening = self._evening
        which = Phrase("night.poster.of", game=evening.game_ui.title, date=evening.date)
        head = Row(
            Lettering(Phrase("night.title"), 62, CREAM, shadows=[(DEEP_PLUM, 5, 5), (CORAL, 2, 2)], grows=False),
            Label(which, TEXT_XL, LAMPLIGHT, align="right").grow(),
            gap=30,
        )
        sheets = Row(self._standings().sized(480), self._awards().grow(), gap=20)
        page = Column(head.sized(h=88), sheets.grow(), self._foot(), gap=16)
        return TellingApart(evening.names, Backdrop(BACKDROP), page.margin(44, 0, top=16, bottom=26))

    def _foot(self) -> Node:
        return Lettering(Phrase("title.name"), 44, LAMPLIGHT, align="centre", shadows=[(DEEP_PLUM, 3, 3)]).sized(h=60)

    def _standings(self) -> Node:
        evening = self._evening
        leaders = parts.leaders_or_cup(evening.night.leaders(), sides=(250, 200, 130))
        standings = evening.night.standings()
        size = 130 if len(standings) == 2 else 76
        everyone = (parts.named_with_wins(each, size, TEXT_XS).sized(size + 64) for each in standings)
        column = Column(
            Stack(Art(parts.RAYS).margin(-20), leaders).sized(h=280),
            Title(evening.verdict, TITLE_M, AMBER, align="centre", lines=2, grows=False),
            Label(evening.progress, TEXT_S, CREAM, align="centre").margin(bottom=12),
            Wrap(*everyone, gap=6, justify=CENTRE),
            gap=6,
            justify=CENTRE,
        )
        return panel(evening.game_ui.dark, column.margin(18, 14))

    def _awards(self) -> Node:
        awards = self._evening.awards[::-1]  # The show keeps the best for last.
        if not awards:
            words = Paragraph(Phrase("night.poster.none"), TITLE_S, CREAM, align="centre")
            return panel(self._evening.game_ui.dark, Column(Art(parts.CUP), words, gap=30, justify=CENTRE).margin(80))
        columns = 1 if len(awards) <= 3 else 2
        rows = (awards[first : first + columns] for first in range(0, len(awards), columns))
        return Grid(*(Row(*(self._card(award).grow() for award in row), gap=16) for row in rows), columns=1, gap=16)

    def _card(self, award: Award) -> Node:
        game, feat, _ = award.moment
        player = award.moment.player
        face = parts.face(player, award.prize.mood, self._evening.game_ui.costume(feat.seat)).square(180)
        who = Column(face, parts.name_plate(player, TEXT_L).sized(h=46), gap=-24, justify=CENTRE)
        words = Column(
            Caption(award.prize.title, TITLE_XS, PLUM, icon=award.prize.icon, align="left").sized(h=48),
            Label(award.tally, TEXT_M, UMBER, face=BOLD, lines=2, grows=False) if award.tally else None,
            Paragraph(Phrase("night.poster.story", number=game, story=feat.story), TEXT_L, INK).at_most(
                h=136 if award.tally else 200
            ),
            gap=6,
            justify=CENTRE,
        )
        row = Row(who.sized(190), words.grow(), gap=14).margin(14, 10)
        return Panel(row, fill=CREAM, radius=ROUND_XL, edge=BRASS, edge_width=EDGE_S, shadow=Shadow.CARD)


class PosterScene(Poster):
    """The picture with its buttons."""

    def back(self) -> None:
        self._evening.app.stack.pop()

    def _foot(self) -> Node:
        return foot(
            FootButton("poster.back", Phrase("title.back"), self.back, icon="icon/arrow-left"),
            FootButton("poster.home", Phrase("ending.home"), self._evening.app.go_home, icon="icon/home"),
            FootButton("poster.save", Phrase("night.poster.save"), self._save, icon="icon/save", default=True),
        )

    def _save(self) -> None:
        evening = self._evening
        stack = evening.app.stack
        try:
            path = picture.save(picture.png_of(Poster(evening), stack.language), evening.night.started[:10])
        except OSError as error:
            evening.app.tell(Phrase("night.poster.unsaved"), Phrase("night.poster.refused", cause=disk_problem(error)))
        else:
            where = Phrase("night.poster.saved_at", file=printable(str(path)))
            stack.push(Dialog(stack, Phrase("night.poster.saved"), where, icon="icon/check"))
