"""The screen of the rivals: who is playing, the ladder, and the dossier on the rival who is chosen."""

from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import LONGEST_NAME, PORTRAITS, Player, Setup
from game.records.players import name_problem
from game.session.ladder import SEATS, Climb, meeting
from scenes.app.game_ui import AnyGameUI
from scenes.app.navigator import Navigator
from scenes.app.parts.faces import stand_in
from scenes.app.parts.menu import Menu
from scenes.app.review.parts import notice
from scenes.app.rivals import dossier, stairs
from scenes.app.rivals.climbing import climb_of
from scenes.ui.input.editing import TextEditor
from scenes.ui.layout import END, Caption, Column, Grid, Node, Row, Title
from scenes.ui.sizes import TEXT_L, TEXT_S
from scenes.ui.theme import BODY, CREAM
from scenes.ui.widgets import MAIN, OUTLINE, Button, sheet
from scenes.ui.widgets.text_field import TextField

_READS_AT_ONCE = 25
_READS_A_FRAME = 2


class LadderScene(Menu):
    def __init__(self, app: Navigator, game_ui: AnyGameUI) -> None:
        super().__init__(app)
        self._game_ui = game_ui
        self._listing = app.library.listing()
        self._listing.read(_READS_AT_ONCE)
        self._name = TextEditor(self._people()[0].name, LONGEST_NAME)
        self._climbs: dict[str, Climb] = {}
        self._chosen: dict[str, int] = {}  # By name. Until a rung is chosen, it is the highest that is open.

    def update(self) -> None:
        if self._listing.unread:
            self._listing.read(_READS_A_FRAME)
            self.stack.refresh()

    def build(self) -> Node:
        name = TextField("name", self._name, Phrase("set_up.name"), wrong=bool(name_problem(self._person.name, ())))
        who = Row(Title(Phrase("rivals.who"), TEXT_L, CREAM), name.sized(380, 64), gap=18).aligned(END)
        body = self._reading() if self._listing.unread else self._ladder()
        return self.screen(Phrase("rivals.title"), body, beside_title=who)

    def _reading(self) -> Node:
        return sheet(notice("icon/list", Phrase("past_games.still_reading", left=self._listing.unread)))

    def _ladder(self) -> Node:
        name = self._person.name
        if name not in self._climbs:
            self._climbs[name] = climb_of(name, self._game_ui, self.app.library, self._listing.entries)
        climb = self._climbs[name]
        place = self._chosen.get(name, climb.reach)
        rival = climb.ladder.rungs[place].rival
        pages = (dossier.page(self._game_ui, climb, rival, seat, self._play(climb, place, seat)) for seat in SEATS)
        file = Row(dossier.profile(climb, place).sized(380), Grid(*pages, columns=len(SEATS), gap=24).grow(), gap=28)
        how = Caption(Phrase("rivals.how"), TEXT_S, CREAM, face=BODY, icon="icon/eye")
        return Column(
            stairs.stairs(climb, place, partial(self._chosen.__setitem__, name)).sized(h=stairs.HEIGHT),
            sheet(file).grow(),
            how.sized(h=36).margin(bottom=-14),
            gap=12,
        )

    def _play(self, climb: Climb, place: int, seat: Seat) -> Node:
        rungs = climb.ladder.rungs
        locked = Phrase("rivals.locked", name=rungs[place - 1].name) if place > climb.reach else None
        due = next((each for each in SEATS if not climb.has_won(rungs[place].rival, each)), SEATS[0])
        return Button(
            f"play.{seat}",
            Phrase("rivals.play", side=self._game_ui.role(seat)),
            partial(self._start, climb, place, seat),
            style=MAIN if seat == due else OUTLINE,
            icon="icon/play",
            why_not=locked or name_problem(self._person.name, ()),
            default=seat == due,
        )

    def _start(self, climb: Climb, place: int, seat: Seat) -> None:
        person = self._person
        rival = climb.ladder.rungs[place].player(self.stack.language, against=person)
        players = (person, rival) if seat == SEATS[0] else (rival, person)
        self.app.start(self._game_ui, Setup(players, dict(self._game_ui.new_game_options)))

    @property
    def _person(self) -> Player:
        """The player of the name that is typed, with the face that they last had."""
        name = self._name.with_composition[:LONGEST_NAME].strip()
        people = self._people()
        return Player(name, next((each for each in people if each.name == name), people[0]).portrait)

    def _people(self) -> list[Player]:
        """List who may be playing, the likeliest first: whoever last met a rival, or else last sat at this game."""
        met = (meeting(entry.players) for entry in self._listing.entries)
        last = self.app.settings.tables.get(self._game_ui.id)
        newcomer = stand_in(PORTRAITS[0], self.stack.language)
        seated = (player for player in (last.players if last else ()) if not player.bot)
        return [*(each.person for each in met if each), *seated, newcomer]
