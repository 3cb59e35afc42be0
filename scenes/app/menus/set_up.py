"""Setting up a table: who plays, and by which house rules."""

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
from scenes.ui.theme import BOLD, CREAM, CRIMSON, INK, LAMPLIGHT, NIGHT, SAND, SLATE, Colour, Shadow, mixed
from scenes.ui.widgets import MAIN, PLAIN, Segment, Style, button, heading, icon_button, segmented

_CARDS_IN_A_ROW = 4


class SetUp(Scene):
    def __init__(self, app: Navigator, game_ui: AnyGameUI) -> None:
        self._app, self._game_ui = app, game_ui
        self.seating = Seating(game_ui.game.rules, app.settings.tables.get(game_ui.id), app.stack.language)
        self._as_found = self.seating.table
        self._art = [menu_parts.BACKDROP, f"{game_ui.id}/box", *art_of(game_ui)]

    def art(self) -> Iterable[str]:
        return self._art

    def back(self) -> None:
        self._leave(self._app.go_home)

    def open_help(self) -> None:
        self._leave(partial(self._app.open_help, self._game_ui, self.seating.table.options, self.seating.count))

    def draw(self, ui: Canvas) -> None:
        self.seating.speak(ui.language)
        menu_parts.header(ui, self._game_ui.title, self.back, 840)
        self._draw_seats(ui, Box(40, 122, 1256, 822))
        self._draw_rules(ui, Box(1316, 122, 564, 822))
        self._draw_bar(ui, Box(40, 964, 1840, 96))
        learn, rules = Box(1160, 30, 720, 68).columns(2, 20)
        teach = partial(self._leave, partial(self._app.teach, self._game_ui))
        hint = Phrase("title.learn_hint", game=self._game_ui.title)
        button(ui, "learn", learn, Phrase("set_up.learn"), teach, PLAIN, "icon/cap", hint=hint)
        button(ui, "help", rules, Phrase("title.help"), self.open_help, PLAIN, "icon/book")

    def _draw_seats(self, ui: Canvas, box: Box) -> None:
        game_ui, seating = self._game_ui, self.seating
        counts = seating.rules.seat_counts
        menu_parts.panel(ui, box, game_ui.dark)
        end = heading(ui, Phrase("set_up.players"), box.part(26, 14, 300, 56), LAMPLIGHT, 28).right + 24
        if len(counts) > 1:
            sizes = [(count, Segment(str(count), str(count))) for count in counts]
            track, room = Style(mixed(game_ui.dark, NIGHT, 0.6), CREAM), Box(end, box.y + 14, 76 * len(counts), 56)
            segmented(ui, "seats", room, sizes, seating.count, seating.resize, track, MAIN)
            end = room.right + 24
        note = Phrase("set_up.roles" if game_ui.role(1) else "set_up.order")
        ui.text(note, Box(end, box.y + 14, box.right - end - 26, 56), 24, CREAM, align="right")
        inside = box.trimmed(18, 84, 18, 18)
        if counts[-1] == 2:
            boxes = inside.inset(14, 12).columns(2, 136)
        else:
            rows = inside.rows(-(-counts[-1] // _CARDS_IN_A_ROW), 14)
            boxes = [card for row in rows for card in row.columns(_CARDS_IN_A_ROW, 12)][: counts[-1]]
        for seat, card in enumerate(boxes, 1):
            if seat <= seating.count:
                SeatCard(self._app.stack, seating, seat, game_ui.role(seat)).draw(ui, card)
            else:
                draw_empty_seat(ui, card, seating, seat, game_ui.dark)
        if counts[-1] == 2:
            swap, disc = partial(seating.move, seating.places[0], 1), Box.around(inside.centre, 96)
            icon_button(ui, "swap", disc, "icon/swap", Phrase("set_up.swap_hint"), swap, PLAIN)
            ui.text(Phrase("set_up.swap"), Box(disc.cx - 64, disc.bottom + 8, 128, 36), 24, CREAM, BOLD, "centre")

    def _draw_rules(self, ui: Canvas, box: Box) -> None:
        game_ui, seating = self._game_ui, self.seating
        ui.rect(box, CREAM, 26, shadow=Shadow.DEEP)
        heading(ui, Phrase("set_up.house_rules"), box.part(22, 14, 520, 56), INK, 28)
        game_ui.draw_house_rules(ui, box.part(22, 76, 520, 400), seating.options, seating.count)
        ui.rect(box.part(22, 490, 520, 3), SAND)
        if not game_ui.votes:
            menu_parts.game_box(ui, game_ui, box.part(92, 510, 380, 292))
            return
        heading(ui, Phrase("set_up.voting"), box.part(22, 502, 520, 56), INK, 28)
        icons = {Voting.HANDS: "icon/people", Voting.BALLOT: "icon/lock"}
        ways = [(way, Segment(way, Phrase(f"set_up.way.{way}"), icons[way])) for way in Voting]
        segmented(ui, "voting", box.part(22, 564, 520, 64), ways, seating.voting, partial(setattr, seating, "voting"))
        hint = Phrase(f"set_up.way_hint.{seating.voting}")
        ui.text(hint, box.part(26, 650, 512, 156), 24, SLATE, lines=5, top=True)

    def _draw_bar(self, ui: Canvas, box: Box) -> None:
        problem = next(self.seating.problems(), None)
        icon, text, colour = ("warning", problem, CRIMSON) if problem else self._advice()
        ui.pill(box, CREAM, shadow=Shadow.DEEP)
        disc = box.part(12, 12, 72, 72)
        ui.pill(disc, colour)
        ui.art(f"icon/{icon}", disc.inset(15), CREAM)
        ui.text(text, box.trimmed(106, 8, 400, 8), 28, colour, BOLD, lines=2)
        start, label = Box(box.right - 372, box.y + 11, 360, 74), Phrase("set_up.start")
        button(ui, "start", start, label, self._start, icon="icon/play", why_not=problem, default=True)

    def _advice(self) -> tuple[str, Phrase, Colour]:
        """A warning that does not stop the game, or else how this table will play."""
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
        if len(humans) > 1:
            return "people", Phrase("set_up.shared", humans=len(humans)), INK
        if humans:
            return "person", Phrase("set_up.alone", name=humans[0]), INK
        return "robot", Phrase("set_up.watch"), INK

    def _start(self) -> None:
        table = self.seating.table
        self._app.start(self._game_ui, Setup(table.players, table.options, voting=table.voting))
        self._remember()

    def _leave(self, go: Action) -> None:
        """Names that have been typed are there again next time."""
        go()
        if self.seating.table != self._as_found and not any(self.seating.problems()):
            self._remember()

    def _remember(self) -> None:
        # After the change of scene, which would sweep away a message that the settings cannot be saved.
        self._as_found = self.seating.table
        self._app.change(tables={**self._app.settings.tables, self._game_ui.id: self._as_found})
