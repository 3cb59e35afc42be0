"""Setting up a table: who plays, and by which house rules."""

import math
from collections.abc import Iterable
from functools import partial

from assets.phrases import Phrase
from game.core.setup import LONGEST_NAME, Setup, Voting
from scenes.app import menu_parts
from scenes.app.game_art import art_of
from scenes.app.game_ui import AnyGameUI
from scenes.app.menus.seat_cards import SeatCard, draw_empty_seat
from scenes.app.menus.seating import Seating
from scenes.app.navigator import Navigator
from scenes.ui import fonts
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Action
from scenes.ui.geometry import Box
from scenes.ui.scene import Scene
from scenes.ui.sizes import ROUND_XL, TEXT_L, TEXT_S
from scenes.ui.theme import BOLD, CREAM, CRIMSON, INK, LAMPLIGHT, NIGHT, SAND, SLATE, Colour, Shadow, mixed
from scenes.ui.widgets import MAIN, OUTLINE, PLAIN, Segment, Style, button, group, heading, icon_button, segmented

_TITLE_WIDTH = 840
_LEARN, _HELP = Box(1160, 30, 720, 68).columns(2, 20)

_SEATS = Box(40, 122, 1256, 822)
_SEATS_HEAD = _SEATS.inset(26, 14)._replace(h=56)
_HEAD_GAP, _COUNT_WIDTH = 24, 76
_CARDS = _SEATS.trimmed(top=66).inset(18)
_CARDS_IN_A_ROW, _ROW_GAP, _CARD_GAP = 4, 14, 12
_PAIR = _CARDS.inset(14, 12).columns(2, 136)
_SWAP = Box.around(_CARDS.centre, 96)
_SWAP_LABEL = Box(_SWAP.cx - 64, _SWAP.bottom + 8, 128, 36)

_RULES = Box(1316, 122, 564, 822)
_COLUMN = _RULES.inset(22, 0)
_RULES_HEAD, _HOUSE_RULES, _DIVIDER, _VOTING_HEAD, _VOTING, _VOTING_HINT = (
    _COLUMN.part(0, y, _COLUMN.w, h) for y, h in ((14, 56), (76, 400), (490, 3), (502, 56), (564, 64), (650, 156))
)
_GAME_BOX = Box(_RULES.cx - 190, _DIVIDER.y + 20, 380, 292)

_BAR = Box(40, 964, 1840, 96)
_BAR_ICON = _BAR.inset(12)._replace(w=72)
_START = Box(_BAR.right - 372, _BAR.y + 11, 360, 74)
_PHONES = Box(_START.x - 336, _START.y, 320, _START.h)
_ADVICE = _BAR.trimmed(left=106, right=_BAR.right - _PHONES.x + 24).inset(0, 8)


class SetUp(Scene):
    def __init__(self, app: Navigator, game_ui: AnyGameUI) -> None:
        self._app, self.game_ui = app, game_ui
        last = app.settings.tables.get(game_ui.id)
        self.seating = Seating(game_ui.game.rules, last, app.stack.language, game_ui.new_game_options)
        self._as_found = self.seating.table
        self._art = [menu_parts.BACKDROP, f"{game_ui.id}/box", *art_of(game_ui)]

    def art(self) -> Iterable[str]:
        return self._art

    def back(self) -> None:
        self._leave(self._app.go_home)

    def open_help(self) -> None:
        self._leave(partial(self._app.open_help, self.game_ui, self.seating.table.options, self.seating.count))

    def draw(self, ui: Canvas) -> None:
        self.seating.speak(ui.language)
        menu_parts.header(ui, self.game_ui.title, self.back, _TITLE_WIDTH)
        self._draw_seats(ui)
        self._draw_rules(ui)
        self._draw_bar(ui)
        teach = partial(self._leave, partial(self._app.teach, self.game_ui))
        hint = Phrase("title.learn_hint", game=self.game_ui.title)
        button(ui, "learn", _LEARN, Phrase("set_up.learn"), teach, PLAIN, "icon/cap", hint=hint)
        button(ui, "help", _HELP, Phrase("title.help"), self.open_help, PLAIN, "icon/book")

    def _draw_seats(self, ui: Canvas) -> None:
        game_ui, seating = self.game_ui, self.seating
        counts = seating.rules.seat_counts
        menu_parts.panel(ui, _SEATS, game_ui.dark)
        end = heading(ui, Phrase("set_up.players"), _SEATS_HEAD, LAMPLIGHT, TEXT_L).right + _HEAD_GAP
        if len(counts) > 1:
            sizes = [(count, Segment(str(count), str(count))) for count in counts]
            track = Style(mixed(game_ui.dark, NIGHT, 0.6), CREAM)
            room = _SEATS_HEAD._replace(x=end, w=_COUNT_WIDTH * len(counts))
            with group(ui, Phrase("set_up.players")):
                segmented(ui, "seats", room, sizes, seating.count, seating.resize, track, MAIN)
            end = room.right + _HEAD_GAP
        note = Phrase("set_up.roles" if game_ui.role(1) else "set_up.order")
        ui.text(note, _SEATS_HEAD.trimmed(left=end - _SEATS_HEAD.x), TEXT_S, CREAM, align="right")
        if counts[-1] == 2:
            boxes = _PAIR
        else:
            rows = _CARDS.rows(math.ceil(counts[-1] / _CARDS_IN_A_ROW), _ROW_GAP)
            boxes = [card for row in rows for card in row.columns(_CARDS_IN_A_ROW, _CARD_GAP)][: counts[-1]]
        for seat, card in enumerate(boxes, 1):
            if seat <= seating.count:
                SeatCard(self._app.stack, seating, seat, game_ui.role(seat), game_ui.costume(seat)).draw(ui, card)
            else:
                draw_empty_seat(ui, card, seating, seat, game_ui.dark)
        if counts[-1] == 2:
            swap = partial(seating.move, seating.places[0], 1)
            icon_button(ui, "swap", _SWAP, "icon/swap", Phrase("set_up.swap_hint"), swap, PLAIN)
            ui.text(Phrase("set_up.swap"), _SWAP_LABEL, TEXT_S, CREAM, BOLD, "centre")

    def _draw_rules(self, ui: Canvas) -> None:
        game_ui, seating = self.game_ui, self.seating
        ui.rect(_RULES, CREAM, ROUND_XL, shadow=Shadow.DEEP)
        heading(ui, Phrase("set_up.house_rules"), _RULES_HEAD, INK, TEXT_L)
        game_ui.house_rules(seating.options, seating.count).place(ui, _HOUSE_RULES)
        ui.rect(_DIVIDER, SAND)
        if not game_ui.votes:
            menu_parts.game_box(ui, game_ui.box, _GAME_BOX)
            return
        heading(ui, Phrase("set_up.voting"), _VOTING_HEAD, INK, TEXT_L)
        icons = {Voting.HANDS: "icon/people", Voting.BALLOT: "icon/lock"}
        ways = [(way, Segment(way, Phrase(f"set_up.way.{way}"), icons[way])) for way in Voting]
        with group(ui, Phrase("set_up.voting")):
            segmented(ui, "voting", _VOTING, ways, seating.voting, partial(setattr, seating, "voting"))
        hint = Phrase(f"set_up.way_hint.{seating.voting}")
        ui.text(hint, _VOTING_HINT.inset(4, 0), TEXT_S, SLATE, lines=5, top=True)

    def _draw_bar(self, ui: Canvas) -> None:
        problem = next(self.seating.problems(), None)
        icon, text, colour = ("warning", problem, CRIMSON) if problem else self._advice()
        ui.pill(_BAR, CREAM, shadow=Shadow.DEEP)
        ui.pill(_BAR_ICON, colour)
        ui.art(f"icon/{icon}", _BAR_ICON.inset(15), CREAM)
        ui.text(text, _ADVICE, TEXT_L, colour, BOLD, lines=2)
        phones, hint = Phrase("phones.use"), Phrase("phones.use_hint")
        button(ui, "phones", _PHONES, phones, self._app.open_phones, OUTLINE, "icon/phone", hint=hint, why_not=problem)
        button(
            ui, "start", _START, Phrase("set_up.start"), self._start, icon="icon/play", why_not=problem, default=True
        )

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
        if humans and self._app.phones and self._app.phones.on:
            return "phone", self._app.phones.summary(), INK
        if len(humans) > 1:
            return "people", Phrase("set_up.shared", humans=len(humans)), INK
        if humans:
            return "person", Phrase("set_up.alone", name=humans[0]), INK
        return "robot", Phrase("set_up.watch"), INK

    def _start(self) -> None:
        table = self.seating.table
        self._app.start(self.game_ui, Setup(table.players, table.options, voting=table.voting))
        self._remember()

    def _leave(self, go: Action) -> None:
        """Leave, and remember the table so that typed names are there next time."""
        go()
        if self.seating.table != self._as_found and not any(self.seating.problems()):
            self._remember()

    def _remember(self) -> None:
        # After the change of scene, which would sweep away a message that the settings cannot be saved.
        self._as_found = self.seating.table
        self._app.change(tables={**self._app.settings.tables, self.game_ui.id: self._as_found})
