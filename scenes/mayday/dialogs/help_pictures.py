"""How to play: the picture on each page, made of the real pieces. Each fills 760x640."""

import math
from collections.abc import Sequence
from itertools import starmap

from assets.phrases import Phrase
from game.core.setup import PORTRAITS, Player
from game.mayday.pieces import TRIALS, Phase, Team, Vote, shown_cards
from game.mayday.rules import EARNED
from game.mayday.text import words
from game.mayday.view import Table
from scenes.app.parts.faces import portrait
from scenes.mayday import pieces
from scenes.mayday.close_ups import door
from scenes.ui.layout import (
    CENTRE,
    END,
    PILL,
    START,
    Art,
    Caption,
    Column,
    Grid,
    Label,
    Node,
    Panel,
    Paragraph,
    Pose,
    Row,
    Spread,
    Stack,
    Title,
)
from scenes.ui.sizes import TEXT_L, TEXT_M, TEXT_S, TEXT_XL, TITLE_L, TITLE_M, TITLE_S, TITLE_XS
from scenes.ui.theme import AMBER, AQUA, CREAM, INK, LAMPLIGHT, NIGHT, faded
from scenes.ui.widgets import disc, tag

_CREW = [Player("", name) for name in PORTRAITS]
_MARGIN = 20
_GAP = 16
_STATUS_CARD = 300
_ORBIT = (0.358, 0.35)  # Of the players round the skirmish card, in shares of the picture.
_DOTS_PER_SEAT = 9


def _say(key: str, **values: object) -> Phrase:
    return Phrase(f"mayday_help.picture.{key}", **values)


def _shaded(inside: Node) -> Node:
    return Panel(inside.margin(_GAP), fill=faded(NIGHT, 0.35), radius=22)


def _cards(faces: Sequence[Team | None], height: float) -> Node:
    return Grid(*(pieces.identity(face).sized(h=height) for face in faces), columns=len(faces))


def teams(table: Table) -> Node:
    def row(team: Team, count: int) -> Node:
        figures = (Art("icon/person", AQUA if team is Team.HONEST else pieces.PEACH).square(38) for _ in range(count))
        label = Column(
            Title(words.team(team), TITLE_M, LAMPLIGHT, align="centre"),
            Spread(*figures),
            Paragraph(_say("players", count=count, seats=table.size), TEXT_S, CREAM, align="centre"),
            gap=12,
            justify=CENTRE,
        )
        return _shaded(Row(label.sized(200), _cards(shown_cards(team), 210).grow(), gap=10))

    rows = row(Team.HONEST, table.counts.honest), row(Team.INFILTRATOR, table.counts.infiltrators)
    return Grid(*rows, columns=1, gap=_GAP).margin(_MARGIN)


def looks(table: Table) -> Node:
    looker = _CREW[1]

    def meaning(claim: Team) -> Node:
        tile = Stack(pieces.tile(looker.portrait, claim), pieces.lie_mark() if claim is Team.INFILTRATOR else None)
        told = Column(
            Title(_say("tile", face=words.team(claim)), TITLE_S, LAMPLIGHT).sized(h=46),
            Paragraph(_say(f"tile_{claim}"), TEXT_S, CREAM),
            justify=CENTRE,
        )
        return _shaded(Row(tile.sized(234, 78).margin(left=12), told.grow(), gap=32)).grow()

    face = Stack(portrait(looker), pieces.eye(looker.portrait).square(56).pinned(0.92, 0.85))
    cards = _cards((Team.HONEST, None, None), 200)
    look = Row(face.square(130).margin(left=20), Art("icon/arrow-right", AMBER).square(50), cards.grow(), gap=18)
    return Column(look.sized(h=230), *map(meaning, Team), gap=_GAP).margin(_MARGIN)


def skirmish(table: Table) -> Node:
    arrow = table.arrows[0]

    def on_orbit(node: Node, steps: float) -> Node:
        angle = 2 * math.pi * steps / table.size
        return node.pinned(0.5 + _ORBIT[0] * math.sin(angle), 0.52 - _ORBIT[1] * math.cos(angle))

    def face(steps: int) -> Node:
        number = Panel(Title(str(steps), TEXT_L, align="centre"), fill=AMBER, radius=PILL, edge=INK)
        return Stack(
            portrait(_CREW[steps]),
            number.square(44).pinned(0.89, 0.15) if 0 < steps <= arrow else None,
            tag(_say("holder"), CREAM, INK, size=TEXT_S).pinned(0.5, -0.17) if steps == 0 else None,
            tag(_say("looker"), CREAM, INK, icon="icon/eye", size=TEXT_S).pinned(0.5, 1.08) if steps == arrow else None,
        ).square(108)

    dots = [Panel(fill=AMBER, radius=PILL).square(9) for _ in range(arrow * _DOTS_PER_SEAT)]
    note = Paragraph(_say("arrow", arrow=arrow), TEXT_M, CREAM, align="centre")
    return Stack(
        *(on_orbit(dot, index / _DOTS_PER_SEAT) for index, dot in enumerate(dots)),
        *(on_orbit(face(steps), steps) for steps in range(table.size)),
        Column(pieces.skirmish_card().sized(220), note.grow()).sized(290, 250),
    )


def vote(table: Table) -> Node:
    voters = _CREW[1 : table.size]
    protects = len(voters) // 2 + 1

    def choice(which: Vote) -> Node:
        name = Title(words.vote(which), TITLE_L, LAMPLIGHT, align="centre")
        gesture = Label(Phrase(f"mayday.hands.{which}"), TEXT_M, CREAM, align="centre")
        return _shaded(Column(pieces.token(which).grow(), name, gesture, gap=10))

    def voter(index: int, player: Player) -> Node:
        token = pieces.token(Vote.PROTECT if index < protects else Vote.PUNCH)
        return Stack(portrait(player), token.square(58).pinned(0.85, 0.9)).square(84)

    passed = _say("passed", most=protects, least=len(voters) - protects)
    return Column(
        Grid(*map(choice, Vote), columns=2, gap=_GAP).grow(),
        Spread(*starmap(voter, enumerate(voters)), gap=18).margin(10, 0),
        Caption(passed, TITLE_XS, AMBER, icon="icon/check").sized(h=64),
        gap=26,
    ).margin(_MARGIN)


def phases(table: Table) -> Node:
    def column(number: int, phase: Phase) -> Node:
        places = table._replace(phase=phase).places
        inside = Column(
            Title(_say("phase", number=number), TITLE_S, LAMPLIGHT, align="centre").sized(h=62),
            pieces.status_card(EARNED[phase]).sized(h=_STATUS_CARD),
            Spread(*(portrait(player).square(76) for player in _CREW[:places]), gap=4).grow(),
            Title(_say("places", count=places), TITLE_S, CREAM, align="centre").sized(h=76),
            gap=6,
        )
        onward = disc("icon/chevron-right", AMBER, INK).square(44).pinned(-0.035, 0.37)
        return Stack(_shaded(inside), onward if number > 1 else None)

    return Grid(*starmap(column, enumerate(TRIALS, 1)), columns=len(TRIALS), gap=_GAP).margin(_MARGIN)


def cockpit(table: Table) -> Node:
    def outcome(team: Team) -> Node:
        verdict = pieces.team_tag(team, _say(f"enters_{team}"), size=TEXT_XL)
        return _shaded(Column(_cards(door.turned_order(team), 180).grow(), verdict.at_most(h=52), gap=_GAP))

    access = pieces.status_card("access").posed(Pose(4)).sized(h=_STATUS_CARD).aligned(y=END)
    opening = Stack(Art("mayday/door-open").sized(h=360).aligned(y=START), access)
    outcomes = Grid(*map(outcome, Team), columns=1, gap=_GAP)
    return Row(opening.sized(270), outcomes.grow(), gap=_MARGIN).margin(_MARGIN)
