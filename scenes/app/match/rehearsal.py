"""Draws screens like those to come where nobody sees them, so that a change of scene finds its sprites ready.

Its games are dealt and played from fixed seeds, so neither the work nor its timing can depend on a secret.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from random import Random

from game.core.host import Host
from game.core.match import Match
from game.core.setup import Level, Setup
from game.session.states import AtCurtain, InPrivate, Resting, Showing, Waiting
from scenes.app.game_ui import AnyGameUI
from scenes.app.match.endings import ending_for
from scenes.app.match.match_scene import MatchScene
from scenes.app.navigator import Navigator
from scenes.ui.art import masters
from scenes.ui.art.rasterising import natural_size
from scenes.ui.layout import Child, TellingApart

_GAMES = 3  # At least, since one alone shows few of the faces and cards.
_MOVES = 100  # At least, for a game that is soon over.
_GLIMPSES = 3  # Of each animation.
_LONGEST_WAIT = 30  # Seconds.


def rehearsal(off_stage: Navigator, scene: MatchScene) -> Iterator[None]:
    """Work in short steps on stand-in games at the scene's table or, once that has shown who won, on its ending."""
    setup = scene.host.match.setup
    trees: Iterable[Child]
    if scene.context.snapshot.hindsight:
        trees = [ending_for(off_stage, scene.game_ui, scene.host, ()).build()]
    else:
        trees = _stand_in_games(off_stage, scene.game_ui, Setup(setup.players, setup.options, voting=setup.voting))
    # The posters too, whose files would otherwise be read as the game's last move is made.
    for name in masters.in_folder(scene.game_ui.id):
        natural_size(name)
        yield
    for tree in trees:
        yield
        if tree:
            yield from scene.stack.draw_unseen(tree)


def _stand_in_games(app: Navigator, game_ui: AnyGameUI, table: Setup) -> Iterator[Child]:
    """Give a tree of each kind of moment, and None for each step between them."""
    game = game_ui.game
    seen: set[object] = set()
    lengths: list[int] = []
    while len(lengths) < _GAMES or sum(lengths) < _MOVES:
        rng = Random(len(lengths))
        chance = game.rules.deal(len(table.players), rng)
        match = Match.begin(game.rules, replace(table, chance=chance))
        bots = {seat: game.bot(Level.RANDOM) for seat in match.seats if match.players[seat - 1].bot}
        scene = MatchScene(app, game_ui, Host(match, bots))
        app.stack.show(scene)
        while app.stack.top is scene:
            kind = _kind(scene)
            yield from (None,) if kind in seen else _glimpses(scene)
            seen.add(kind)
            if isinstance(scene.flow.state, AtCurtain):  # The table behind it is seldom the same twice.
                yield TellingApart((player.name for player in match.players), scene.table.build())
            _play_on(scene, rng)
        yield app.stack.top.build()
        lengths.append(len(scene.host.match.moves))


def _kind(scene: MatchScene) -> object:
    snapshot = scene.context.snapshot
    decision = snapshot.view.table.decision
    on_the_spot = scene.game_ui.headline(snapshot).seat
    # Behind the curtain, the decision may be one that the table has not come to yet.
    asked = next((prompt.kind for prompt in scene.prompts), decision and decision.kind)
    # Each hand fans its cards out differently.
    held = [prompt.legal for prompt in scene.prompts if isinstance(scene.flow.state, InPrivate)]
    return type(scene.flow.state), type(snapshot.event), asked, on_the_spot, *held


def _glimpses(scene: MatchScene) -> Iterator[Child]:
    yield scene.build()
    if isinstance(showing := scene.flow.state, Showing):
        for _ in range(_GLIMPSES):
            scene.stack.tick(scene.stack.now + showing.beat.seconds / (_GLIMPSES + 0.1))
            yield scene.build()


def _play_on(scene: MatchScene, rng: Random) -> None:
    """Do the one thing that the table waits for."""
    flow = scene.flow
    match flow.state:
        case AtCurtain():
            flow.visits.open_curtain()
        case Resting():
            flow.proceed()
        case Waiting() | InPrivate() if scene.prompts and not flow.seat_snapshot(scene.prompts[0].seat).locked:
            scene.play_together({prompt.seat: rng.choice(prompt.legal) for prompt in scene.prompts})
        case Waiting() if not scene.prompts:
            flow.visits.hand_over()
        case _:
            scene.stack.last_input = scene.stack.now
            scene.stack.tick(scene.stack.now + _LONGEST_WAIT)
