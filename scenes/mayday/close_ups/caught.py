"""A lie that the table can prove stops the show."""

from assets.phrases import Phrase
from game.mayday import events as ev
from game.mayday.pieces import Team
from game.mayday.text import reactions
from game.session.description import Headline
from scenes.mayday import pieces
from scenes.mayday.close_ups import crew, layout, parts
from scenes.mayday.close_ups.stage import ALARM, Stage
from scenes.ui.geometry import Box
from scenes.ui.layout import Art, Backdrop, Column, Moving, Node, Pose, Row, Stack, Title
from scenes.ui.motion import ease, mix
from scenes.ui.theme import CREAM

_LIARS = Box(60, 190, 900, 480)
_PROOF = Box(1010, 190, 850, 580)
_STAMP_TYPE = 76


def stops_the_show(stage: Stage) -> bool:
    return isinstance(stage.context.event, ev.Claimed | ev.Entered) and stage.cut == 2


def close_up(stage: Stage) -> Node:
    exposed = reactions.caught(stage.snapshot)
    assert exposed
    count = len(exposed.suspects)
    side = min(_LIARS.h, _LIARS.w / count - 70)
    faces = [Box.around(place.centre, side) for place in _LIARS.columns(count)]
    lie = exposed.lies[0]
    liar = stage.context.player(lie.looker)
    (truth,) = set(Team) - {lie.claim}
    claimed = Phrase("mayday.close_up.claimed", name=liar.name, target=stage.context.name(lie.target))
    proof = Column(
        Title(claimed, 48, CREAM, align="centre").sized(h=66),
        Row(parts.claim(liar, lie.claim, 60).grow(), Art("mayday/spark").square(100), gap=10).sized(h=100),
        Row(
            Title(Phrase("mayday.close_up.truth"), 48, CREAM, align="right").grow(),
            pieces.identity(truth),
            Node().grow(),
            gap=30,
        ).grow(),
        gap=24,
    )
    return Stack(
        Backdrop(ALARM),
        stage.headline(exposed.said(stage.players)),
        crew.strip(stage) if stage.controls else None,
        *(stage.halo(face) for face in faces),
        *(
            parts.plated_face(stage.context.player(seat), "sheepish").at(face)
            for seat, face in zip(exposed.suspects, faces, strict=True)
        ),
        *(
            parts.name_plate(stage.context.player(seat)).at(layout.name_plate(face))
            for seat, face in zip(exposed.suspects, faces, strict=True)
        ),
        proof.at(_PROOF),
        Moving(lambda: _stamp(stage)),
        stage.bar(Headline(lie.looker, Phrase("mayday.close_up.proof"))),
    )


def _stamp(stage: Stage) -> Node:
    t = ease(stage.between(stage.cuts[-1], stage.cuts[-1] + 0.25)())
    stamp = parts.liar_stamp(_STAMP_TYPE).posed(Pose(5, zoom=mix(1.8, 1, t), opacity=t))
    return stamp.at(Box.around((_LIARS.cx, _LIARS.bottom + 74), 400, 120))
