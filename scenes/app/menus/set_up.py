"""Setting up a table: who plays, and by which house rules."""

from collections.abc import Iterable
from functools import partial

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import LONGEST_NAME, NightRound, Setup, Voting
from scenes.app.game_art import art_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.menus.seat_cards import SeatCard, empty_seat
from scenes.app.menus.seating import Seating
from scenes.app.navigator import Navigator
from scenes.app.night.evening import round_name
from scenes.app.parts.menu import BACKDROP, Menu, game_box, track_on
from scenes.ui.input.controls import Action
from scenes.ui.layout import CENTRE, END, PILL, Column, Grid, Label, Node, Panel, Paragraph, Row, heading
from scenes.ui.sizes import TEXT_L, TEXT_S, TITLE_S
from scenes.ui.text import fonts
from scenes.ui.theme import BOLD, CREAM, CRIMSON, INK, LAMPLIGHT, SAND, SLATE, Colour, Shadow
from scenes.ui.widgets import MAIN, OUTLINE, PLAIN, Button, Group, IconButton, Segment, disc, panel, segmented, sheet

_CARDS_IN_A_ROW = 4
_RULES_WIDTH = 564


class SetUp(Menu):
    def __init__(self, app: Navigator, game_ui: AnyGameUI, night_round: NightRound | None = None) -> None:
        super().__init__(app)
        self.game_ui = game_ui
        self._night_round = night_round
        last = app.settings.tables.get(game_ui.id)
        self.seating = Seating(game_ui.game.rules, last, app.stack.language, game_ui.new_game_options)
        self._as_found = self.seating.table

    def art(self) -> Iterable[str]:
        return [BACKDROP, f"{self.game_ui.id}/box", *art_of(self.game_ui.id)]

    def back(self) -> None:
        self._leave(self.app.open_nights if self._night_round else self.app.go_home)

    def open_help(self) -> None:
        self._leave(partial(self.app.open_help, self.game_ui, self.seating.table.options, self.seating.count))

    def build(self) -> Node:
        self.seating.speak(self.stack.language)
        teach = partial(self._leave, partial(self.app.teach, self.game_ui))
        hint = Phrase("title.learn_hint", game=self.game_ui.title)
        learn = Button("learn", Phrase("set_up.learn"), teach, style=PLAIN, icon="icon/cap", hint=hint)
        rules = Button("help", Phrase("title.help"), self.open_help, style=PLAIN, icon="icon/book")
        guides = Row(learn.at_least(350), rules.at_least(350), gap=20).sized(h=68).aligned(END)
        sheets = Row(self._seats().grow(), self._rules().sized(_RULES_WIDTH), gap=20)
        body = Column(sheets.grow(), self._bar().sized(h=96), gap=16)
        return self.screen(self.game_ui.title, body, beside_title=guides)

    def _seats(self) -> Node:
        game_ui = self.game_ui
        seating = self.seating
        counts = seating.rules.seat_counts
        title = Phrase("set_up.players")
        sizes = [(count, Segment(str(count), str(count))) for count in counts]
        size = segmented("seats", sizes, seating.count, choose=seating.resize, track=track_on(game_ui.dark), thumb=MAIN)
        note = Phrase("set_up.roles" if game_ui.role(1) else "set_up.order")
        head = Row(
            heading(title, LAMPLIGHT, TEXT_L),
            Group(title, size).sized(76 * len(counts), 56) if len(counts) > 1 else None,
            Label(note, TEXT_S, CREAM, align="right", lines=2).grow(),
            gap=24,
        )
        cards = [self._card(seat) for seat in range(1, counts[-1] + 1)]
        table = self._pair(*cards) if len(cards) == 2 else Grid(*cards, columns=_CARDS_IN_A_ROW, gap=12)
        return panel(game_ui.dark, Column(head.margin(8, 0).at_least(h=56), table.grow(), gap=14).margin(18, 14))

    def _card(self, seat: Seat) -> Node:
        if seat > self.seating.count:
            return empty_seat(self.seating, seat, self.game_ui.dark)
        return SeatCard(self.stack, self.seating, self.game_ui, seat).build()

    def _pair(self, first: Node, second: Node) -> Node:
        press = partial(self.seating.move, self.seating.places[0], 1)
        swap = Column(
            IconButton("swap", Phrase("set_up.swap_hint"), press, icon="icon/swap", style=PLAIN).square(96),
            Label(Phrase("set_up.swap"), TEXT_S, CREAM, face=BOLD, align="centre"),
            gap=8,
            justify=CENTRE,
        )
        return Row(first.grow(), swap.at_least(128), second.grow(), gap=4).margin(14, 12)

    def _rules(self) -> Node:
        game_ui = self.game_ui
        height = 400
        if self.stack.large_text:  # The explanations take more lines. The game's box has room to give.
            height += 16 if game_ui.votes else 80
        column = Column(
            heading(Phrase("set_up.house_rules"), INK, TEXT_L),
            game_ui.house_rules(self.seating.options, self.seating.count).sized(h=height),
            Panel(fill=SAND).sized(h=3),
            self._voting() if game_ui.votes else game_box(game_ui.box).grow(),
            gap=14,
        )
        return sheet(column, margin=(22, 22))

    def _voting(self) -> Node:
        seating = self.seating
        title = Phrase("set_up.voting")
        icons = {Voting.HANDS: "icon/people", Voting.BALLOT: "icon/lock"}
        ways = [(way, Segment(way, Phrase(f"set_up.way.{way}"), icons[way])) for way in Voting]
        way = segmented("voting", ways, seating.voting, choose=partial(setattr, seating, "voting"))
        hint = Paragraph(Phrase(f"set_up.way_hint.{seating.voting}"), TEXT_S, SLATE, top=True)
        return Column(heading(title, INK, TEXT_L), Group(title, way).sized(h=64), hint, gap=14)

    def _bar(self) -> Node:
        problem = next(self.seating.problems(), None)
        icon, text, colour = ("warning", problem, CRIMSON) if problem else self._advice()
        button = partial(Button, size=TITLE_S, why_not=problem)
        hint = Phrase("phones.use_hint")
        phones = button(
            "phones", Phrase("phones.use"), self.app.open_phones, style=OUTLINE, icon="icon/phone", hint=hint
        )
        begin = round_name(self._night_round) if self._night_round else Phrase("set_up.start")
        start = button("start", begin, self._start, icon="icon/play", default=True)
        row = Row(
            disc(f"icon/{icon}", colour, CREAM),
            Label(text, TEXT_L, colour, face=BOLD, lines=2).margin(6, -6).grow(),
            phones.at_least(320),
            start.at_least(360),
            gap=16,
        )
        return Panel(row.margin(11), fill=CREAM, radius=PILL, shadow=Shadow.DEEP)

    def _advice(self) -> tuple[str, Phrase, Colour]:
        """Give a warning that does not stop the game, or else say how this table will play."""
        places = self.seating.places
        for seat, place in enumerate(places, 1):
            if place.entry.overflowed:
                problem = Phrase("record.name.too_long", most=LONGEST_NAME)
            elif missing := fonts.undrawable(place.player.name):
                problem = Phrase("set_up.undrawable", count=len(missing))
            else:
                continue
            return "warning", Phrase("set_up.at_seat", seat=seat, problem=problem), CRIMSON
        if self.seating.rules_reset:
            return "undo", Phrase("set_up.rules_reset", seats=len(places)), CRIMSON
        humans = [place.player.name for place in places if not place.bot]
        if humans and self.app.phones and self.app.phones.on:
            return "phone", self.app.phones.summary(), INK
        if len(humans) > 1:
            return "people", Phrase("set_up.shared", humans=len(humans)), INK
        if humans:
            return "person", Phrase("set_up.alone", name=humans[0]), INK
        return "robot", Phrase("set_up.watch"), INK

    def _start(self) -> None:
        table = self.seating.table
        setup = Setup(table.players, table.options, voting=table.voting, night_round=self._night_round)
        self.app.start(self.game_ui, setup)
        self._remember()

    def _leave(self, go: Action) -> None:
        """Leave, and remember the table so that typed names are there next time."""
        go()
        if self.seating.table != self._as_found and not any(self.seating.problems()):
            self._remember()

    def _remember(self) -> None:
        # After the change of scene, which would sweep away a message that the settings cannot be saved.
        self._as_found = self.seating.table
        self.app.change(tables={**self.app.settings.tables, self.game_ui.id: self._as_found})
