"""A lie that the table can prove stops the show."""

from assets.phrases import Phrase
from game.mayday import events as ev
from game.mayday.pieces import Team
from game.mayday.text import reactions
from game.mayday.text.headline import headline
from game.session.description import Headline
from scenes.mayday import pieces
from scenes.mayday.close_ups import crew, layout, parts
from scenes.mayday.close_ups.stage import ALARM, Stage
from scenes.ui.layout import Art, Backdrop, Column, Moving, Node, Pose, Row, Stack, Title
from scenes.ui.motion import ease, mix
from scenes.ui.theme import CREAM

_STAMP_TYPE = 76


def stops_the_show(stage: Stage) -> bool:
    return isinstance(stage.context.event, ev.Claimed | ev.Entered) and stage.cut == 2


def close_up(stage: Stage) -> Node:
    exposed = reactions.caught(stage.snapshot)
    assert exposed
    liars = list(zip(map(stage.context.player, exposed.suspects), layout.liars(len(exposed.suspects)), strict=True))
    lie = exposed.lies[0]
    liar = stage.context.player(lie.looker)
    (truth,) = set(Team) - {lie.claim}
    claimed = Phrase("mayday.close_up.claimed", name=liar.name, target=stage.context.name(lie.target))
    following = Phrase("mayday.next.then", step=headline(stage.snapshot, stage.view).title)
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
        crew.strip(stage),
        *(stage.halo(face) for _, face in liars),
        *(parts.plated_face(player, "sheepish").at(face) for player, face in liars),
        *(
            parts.name_plate(player).at(layout.name_plate(face).inset(40 * (len(liars) - 1), 0))
            for player, face in liars
        ),
        proof.at(layout.PROOF),
        Moving(lambda: _stamp(stage)),
        stage.bar(Headline(None, exposed.proof(stage.table, stage.players), (following,))),
    )


def _stamp(stage: Stage) -> Node:
    t = ease(stage.between(stage.cuts[-1], stage.cuts[-1] + 0.25)())
    stamp = parts.liar_stamp(_STAMP_TYPE).posed(Pose(5, zoom=mix(1.8, 1, t), opacity=t))
    return stamp.at(layout.STAMP)
