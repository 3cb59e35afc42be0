"""The aeroplane round the seats: the logo, the track of phases, the legend and the cockpit."""

from collections.abc import Callable, Mapping
from itertools import starmap

from assets.phrases import Phrase
from game.core.model import Seat
from game.core.setup import Player
from game.mayday.pieces import Phase, Team
from game.mayday.text import facts, words
from game.mayday.view import Table
from game.session.log import Players
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.board import layout
from scenes.ui.layout import (
    CENTRE,
    END,
    PILL,
    START,
    Art,
    Backdrop,
    Column,
    Extent,
    Grid,
    Label,
    Lettering,
    Measuring,
    Node,
    Panel,
    Picture,
    Piece,
    Pose,
    Row,
    Space,
    Stack,
    Title,
    heading,
)
from scenes.ui.sizes import EDGE_S, ROUND_XS, TEXT_M, TEXT_S, TITLE_XL, TITLE_XS
from scenes.ui.theme import AMBER, AQUA, CABIN, CREAM, INK, PAPER, Shadow, mixed
from scenes.ui.widgets import disc

_TRACK_WIDTH = 820
_TOOLBAR_ROOM = 252  # At least, so that the track stays put as a button comes and goes.
_STOP = 46
_DOTS = 10  # Between two stops that lie ahead.
_PHASES = tuple(Phase)


def plane(table: Table, toolbar: Node) -> Node:
    """Make all that lies behind the seats. The track leaves room for the `toolbar`, which goes on top later."""
    track = Piece(_track, table.phase).shadowed(Shadow.CARD).sized(_TRACK_WIDTH).shows(facts.phase(table))

    def beside_toolbar(measure: Callable[[Node, Extent], Extent]) -> Node:
        taken = measure(toolbar, Extent(layout.HEADER.w, layout.HEADER.h)).w
        return track.keyed("track").aligned(END).margin(right=max(_TOOLBAR_ROOM, taken) + 12)

    return Stack(
        Backdrop("mayday/backdrop", layout.BACKDROP_SHIFT),
        Lettering(Phrase("mayday_box.title"), TITLE_XL, CREAM, shadows=[(CABIN, 3, 3)]).at(layout.LOGO),
        Measuring(beside_toolbar).at(layout.HEADER),
        Grid(*map(_legend_row, Team), columns=1, gap=8).keyed("legend").at(layout.LEGEND),
        spare_seats(table.size),
    )


def spare_seats(size: int) -> Node:
    return Stack(*(Piece(_spare_seats).at(box) for box in layout.spare_seats(size)))


def _legend_row(team: Team) -> Node:
    name = Title(words.team(team), TEXT_M, PAPER, align="right", grows=False)
    return Row(name.grow(), pieces.tile(None, team).sized(76), gap=10)


def _spare_seats() -> Node:
    return Art("mayday/empty-row").at(layout.EMPTY_ROW)


def _track(now: Phase) -> Node:
    reached = _PHASES.index(now)

    def link(index: int) -> Node:
        if index < reached:
            return Panel(fill=AQUA)
        return Row(*(Panel(fill=AQUA, radius=PILL).sized(6) for _ in range(_DOTS)), gap=6, justify=CENTRE)

    def stop(index: int, phase: Phase) -> Node:
        mark: Node
        if phase is now:
            mark = Panel(Art("mayday/icon-plane", INK).margin(5), fill=AMBER, radius=PILL).square(_STOP)
        elif index < reached:
            mark = disc("icon/check", AQUA, INK).square(28)
        else:
            mark = Panel(fill=CABIN, radius=PILL, edge=AQUA, edge_width=EDGE_S).square(28)
        name = Title(words.phase(phase), TEXT_S, AMBER if phase is now else CREAM, align="centre")
        return Column(Stack(mark).sized(h=_STOP), name.grow())

    links = Row(Space().grow(0.5), *(link(index).grow() for index in range(len(_PHASES) - 1)), Space().grow(0.5))
    line = links.sized(h=4).aligned(y=START).margin(top=_STOP / 2 - 2)
    stops = Grid(*starmap(stop, enumerate(_PHASES)), columns=len(_PHASES))
    return Panel(Stack(line, stops).margin(14, 4), fill=CABIN, radius=PILL)


def cockpit(table: Table, players: Players, moods: Mapping[Seat, str]) -> Node:
    aboard = facts.aboard(table)
    title = heading(Phrase("mayday.cockpit.title"), CREAM, TITLE_XS, align="centre").sized(200, 40)
    sign = Column(
        Art("mayday/alarm").margin(bottom=-18).grow() if table.intruder else Space(),
        None if table.intruder or table.at_door else Art("mayday/wings-gold").sized(110, 55),
        None if table.at_door else title,  # The door's button has its place.
        Label(aboard.text, TEXT_S, pieces.PEACH if table.intruder else AQUA, align="centre").sized(h=32).shows(aboard),
    )

    def slot(number: int) -> Node:
        if number > len(table.cockpit):
            key = Art("mayday/key").posed(Pose(opacity=0.6)).margin(7)
            inside = _over(key, Title(str(number), TEXT_M, AQUA, align="centre"))
            return Panel(inside, fill=mixed(CABIN, "#000000", 0.25), radius=ROUND_XS, edge=AQUA, dashed=True)
        seat = table.cockpit[number - 1]
        team = facts.entered_team(table, seat)
        inside = _over(portrait(players[seat - 1], mood=moods.get(seat, "calm")), Art(f"mayday/wings-{team}"))
        fill = PAPER if team is Team.HONEST else INK
        return Panel(inside, fill=fill, radius=ROUND_XS, edge=AMBER, edge_width=EDGE_S, shadow=Shadow.SMALL)

    slots = enumerate(layout.cockpit_slots(table.counts.honest), 1)
    return Stack(
        sign.at(layout.COCKPIT_SIGN),
        *(slot(number).keyed(f"cockpit.{number}").at(box) for number, box in slots),
        Art("mayday/dials").at(layout.DIALS),
        Art("mayday/door-lock").shadowed(Shadow.SMALL).at(layout.LOCK),
    )


def _over(picture: Node, caption: Node) -> Node:
    return Column(picture.grow(2), caption.grow()).margin(5, 4)


def at_door(player: Player) -> Picture:
    """Make the face of whoever waits at the cockpit door."""
    return Piece(_ringed, player).shadowed(Shadow.CARD).keyed("door")


def _ringed(player: Player) -> Node:
    return Panel(portrait(player).margin(5), fill=AMBER, radius=PILL)
