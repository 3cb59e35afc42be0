"""Each game from the title screen to its ending, in a real window."""

from random import Random

import pygame
import pytest

from scenes.app.match.ending import Ending
from tests.scenes import crowd


def short_game(match):
    """The program deals at random, so the moves are chosen to suit: the quickest of some games that are not trivial."""
    rng, games = Random(0), []
    while len(games) < 40:
        game = match
        while not game.outcome:
            game = game.play(rng.choice(game.legal))
        games += [game] if len(game.moves) >= 8 else []
    return min(games, key=lambda game: len(game.moves))


@pytest.mark.parametrize(("game", "language"), [("mayday", "ja"), ("getaway", "en")])
def test_a_hot_seat_game_from_the_title_to_the_ending(game, language, launch, tmp_path):
    app = launch(language)
    app.start(game)
    script, visitors = short_game(app.match), set()
    app.watchers.append(lambda app: app.in_private and visitors.add(app.match_scene.front.seat))
    crowd.play_to_the_end(app, crowd.as_in(script))
    app.catch_up()

    assert isinstance(app.stack.top, Ending)
    pygame.image.save(app.screenshot(), tmp_path / "ending.png")
    saved = app.saved()
    assert (saved.moves, saved.outcome) == (script.moves, script.outcome)
    assert visitors

    app.press("ending.home")
    app.press("quit")
    assert app.process.wait(60) == 0
    assert not list(app.home.glob("logs/*"))
    assert not list(tmp_path.glob("別の フォルダー/*"))
