"""The awards as a show: each is announced, held back for a drum roll, and given. The night's winners come last."""

from collections.abc import Callable, Iterable
from functools import partial

from assets.phrases import Phrase
from game.core.settings import Pace
from game.night.awards import Award
from game.night.series import Standing
from game.session.timing import STRETCH
from scenes.app.night import parts
from scenes.app.night.evening import Evening
from scenes.app.night.poster import PosterScene
from scenes.app.parts.menu import foot
from scenes.ui.geometry import Box
from scenes.ui.layout import (
    CENTRE,
    PILL,
    Art,
    Backdrop,
    Caption,
    Child,
    Column,
    Label,
    Moving,
    Node,
    Panel,
    Picture,
    Pose,
    Row,
    Space,
    Spread,
    Stack,
    TellingApart,
    Title,
    heading,
)
from scenes.ui.motion import ease_out, flip, span
from scenes.ui.scene import Scene
from scenes.ui.sizes import EDGE_M, EDGE_XL, ROUND_XL, TEXT_L, TITLE_M, TITLE_S, TITLE_XL
from scenes.ui.sound.band import MENU_THEME, Music
from scenes.ui.theme import AMBER, BRASS, CREAM, DEEP_PLUM, INK, LAMPLIGHT, MAUVE, NIGHT, Shadow, faded
from scenes.ui.widgets import PLAIN, Button, tag

DRUM_ROLL = 2.0  # Seconds.
_FLIP = 0.35
_SHOWER = 3.0
_TITLE = Box(200, 22, 1520, 116)
_REASON = Box(200, 136, 1520, 56)
_MIDDLE = Box.around((960, 500), 480)
_WINNER = Box.around((470, 480), 500)
_MOMENT = Box(850, 236, 930, 660)
_CHAMPIONS = Box(140, 220, 1640, 500)
_OTHERS = Box(200, 760, 1520, 176)
_FOOT = Box(52, 968, 1816, 84)
_CONFETTI = "app/confetti"


class AwardShow(Scene):
    def __init__(self, evening: Evening) -> None:
        self._evening = evening
        self._stack = evening.app.stack
        self._acts: list[Award | None] = [*evening.awards, None]  # None is the night's winners.
        self._index = 0
        self._due = 0.0  # The end of the drum roll.
        self._given_at: float | None = None
        self._moving = False
        self._announce(0)

    def art(self) -> Iterable[str]:
        tokens = (token.art for award in self._evening.awards for token in award.moment.feat.tokens)
        return [parts.STAGE_BACKDROP, parts.RAYS, parts.CUP, _CONFETTI, *tokens]

    def music(self) -> Music:
        return Music(MENU_THEME, 1)

    def words(self) -> list[Phrase]:
        award = self._acts[self._index]
        if self._given_at is None:
            return list(self._announcement())
        if not award:
            return [self._evening.verdict]
        moment = award.moment
        winner = Phrase("night.award.goes_to", prize=award.prize.title, name=moment.player.name)
        return [winner, *filter(None, [award.tally]), Phrase("night.game", number=moment.game), moment.feat.story]

    def update(self) -> None:
        if self._given_at is None and self._stack.now >= self._due:
            self._give()
        elif self._moving and self._since_given() > _SHOWER:
            self._moving = False
            self._stack.refresh()

    def back(self) -> None:
        if self._index:
            self._announce(self._index - 1, drum_roll=False)
        else:
            self._stack.pop()

    def build(self) -> Node:
        award = self._acts[self._index]
        title, reason = self._announcement()
        if self._given_at is None:
            stage = self._envelope()
        elif award:
            stage = self._winner(award)
        else:
            title = self._evening.verdict
            stage = self._champions()
        return TellingApart(
            self._evening.names,
            Backdrop(parts.STAGE_BACKDROP),
            Moving(self._confetti) if self._moving else None,
            Caption(title, 88, AMBER, icon=award.prize.icon if award else "icon/trophy").at(_TITLE),
            Label(reason, TITLE_S, CREAM, align="centre").at(_REASON),
            stage,
            self._foot().at(_FOOT),
        )

    # The running order.

    def _announce(self, index: int, drum_roll: bool = True) -> None:
        self._index = index
        self._given_at = None
        self._moving = False
        self._due = self._stack.now + DRUM_ROLL * STRETCH[self._evening.app.settings.pace]
        if drum_roll:
            self._stack.play("suspense")
            self._stack.refresh()
        else:
            self._give()

    def _give(self) -> None:
        self._given_at = self._stack.now
        self._moving = self._evening.app.settings.pace is not Pace.REDUCED
        self._stack.play("good" if self._acts[self._index] else "ending")
        self._stack.refresh()

    def _next(self) -> None:
        if self._given_at is None:
            self._give()
        elif self._index + 1 < len(self._acts):
            self._announce(self._index + 1)
        else:
            self._to_poster()

    def _to_poster(self) -> None:
        self._stack.pop()
        self._stack.push(PosterScene(self._evening))

    def _since_given(self) -> float:
        return self._stack.now - (self._given_at or 0)

    def _announcement(self) -> tuple[Phrase, Phrase]:
        if award := self._acts[self._index]:
            return award.prize.title, award.prize.reason
        stage = "over" if self._evening.night.over else "under_way"
        return Phrase(f"night.show.last.{stage}"), self._evening.progress

    # The stage.

    def _envelope(self) -> Node:
        secret = Art(parts.CUP).margin(90)
        medal = Panel(secret, fill=NIGHT, radius=PILL, edge=AMBER, edge_width=EDGE_XL, shadow=Shadow.DEEP)
        words = Title(Phrase("night.show.goes_to"), TITLE_XL, CREAM, align="centre")
        return Stack(
            Art(parts.RAYS).at(_MIDDLE.inset(-130)),
            medal.at(_MIDDLE),
            words.at(Box.around((_MIDDLE.cx, _MIDDLE.bottom + 130), 1200, 80)) if self._acts[self._index] else None,
        )

    def _turning(self, build: Callable[[], Picture]) -> Node:
        def frame() -> Node:
            squeeze, _ = flip(0.5 + span(self._since_given(), 0, _FLIP) / 2)
            return build().posed(Pose(squeeze=max(squeeze, 0.05)))

        return Moving(frame) if self._moving else build()

    def _confetti(self) -> Child:
        fallen = span(self._since_given(), 0, _SHOWER)
        across = _WINNER.cx if self._acts[self._index] else _MIDDLE.cx
        shower = Art(_CONFETTI).posed(Pose(opacity=round(1 - span(fallen, 0.7, 1), 1)))
        return shower.at(Box.around((across, 490 + 150 * ease_out(fallen)), 1200, 600)) if fallen < 1 else None

    def _winner(self, award: Award) -> Node:
        moment = award.moment
        costume = self._evening.game_ui.costume(moment.feat.seat)
        tally = award.tally
        return Stack(
            Art(parts.RAYS).at(_WINNER.inset(-110)),
            self._turning(partial(parts.face, moment.player, award.prize.mood, costume)).at(_WINNER),
            parts.name_plate(moment.player, 64).at(Box.around((_WINNER.cx, _WINNER.bottom), 660, 100)),
            tag(tally, CREAM, INK, size=TITLE_S).at(Box.around((_WINNER.cx, 830), 700, 70)) if tally else None,
            self._moment(award).at(_MOMENT),
        )

    def _moment(self, award: Award) -> Node:
        game, feat, players = award.moment
        pieces = [parts.token(token) for token in feat.tokens]
        if feat.foil:
            foil = players[feat.foil - 1]
            face = parts.face(foil, feat.foil_mood, self._evening.game_ui.costume(feat.foil))
            pieces.append(Column(face.grow(), parts.name_plate(foil, TEXT_L).sized(h=48)))
        column = Column(
            heading(Phrase("night.show.moment", number=game), LAMPLIGHT, TEXT_L, align="centre"),
            Row(*(piece.sized(268) for piece in pieces), gap=24, justify=CENTRE).sized(h=320),
            Title(feat.story, TITLE_M + 4, CREAM, align="centre", lines=4).grow(),
            gap=18,
        )
        fill = self._evening.game_ui.dark
        return Panel(
            column.margin(36, 26), fill=fill, radius=ROUND_XL, edge=BRASS, edge_width=EDGE_M, shadow=Shadow.DEEP
        )

    def _champions(self) -> Node:
        night = self._evening.night
        standings = night.standings()
        top = [standing for standing in standings if standing.place == 1]
        side = min(440, _CHAMPIONS.w / (len(top) + 0.6))

        def champion(standing: Standing) -> Node:
            face = self._turning(partial(parts.face, standing.player, parts.mood_of(standing)))
            wins = parts.wins_of(standing, side / 4).pinned(0.87, 0.16)
            picture = Stack(Art(parts.RAYS).margin(-side / 5), face, wins).square(side)
            plate = parts.name_plate(standing.player, max(TEXT_L, side / 7.5)).sized(h=max(52, side / 5))
            return Column(picture, plate, gap=-side / 12, justify=CENTRE).sized(side)

        others = [parts.named_with_wins(each, 120, TEXT_L).sized(210) for each in standings[len(top) :]]
        cups = [Art(parts.CUP).sized(260, 306) for _ in range(2)] if len(top) <= 2 and night.leaders() else []
        return Stack(
            Spread(*cups[:1], *map(champion, top), *cups[1:], gap=side / 14).at(_CHAMPIONS),
            Row(*others, gap=6, justify=CENTRE).at(_OTHERS),
        )

    def _foot(self) -> Node:
        button = partial(Button, size=TITLE_S)
        lamps = (
            Panel(fill=AMBER if index <= self._index else faded(MAUVE, 0.6), radius=PILL, edge=DEEP_PLUM).square(26)
            for index in range(len(self._acts))
        )
        onward = Phrase("night.show.reveal" if self._given_at is None else "night.show.next")
        return foot(
            button("show.back", Phrase("title.back"), self.back, style=PLAIN, icon="icon/arrow-left"),
            Row(Space(), *lamps, Space(), gap=14),
            button("show.skip", Phrase("night.show.skip"), self._to_poster, style=PLAIN, icon="icon/skip-end"),
            button("show.next", onward, self._next, icon="icon/play", default=True),
        )
