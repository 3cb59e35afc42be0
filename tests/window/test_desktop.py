"""What only a real desktop can show: its keyboard, its clipboard, and what it does to the window."""

import pygame

from scenes.app.menus.set_up import SetUp
from tests.scenes import crowd
from tests.window.desktop import SIZE


def test_names_are_typed_and_pasted(launch):
    app = launch()
    app.press("play.getaway")
    app.press("seat.1.name")
    app.type("Mary Anne")
    app.key(pygame.K_BACKSPACE)
    app.press("seat.2.name")
    app.paste("山田 花子")
    app.press("start")
    assert [player.name for player in app.saved().setup.players] == ["Mary Ann", "山田 花子"]


def test_a_resized_window_is_redrawn_and_takes_clicks(launch):
    app = launch()
    app.desktop.do("windowmove", app.window, 100, 20, "windowsize", app.window, 1040, 780)
    app.await_size((1040, 780))
    app.press("play.mayday")
    app.catch_up()
    assert isinstance(app.stack.top, SetUp)


def test_f11_fills_the_screen_and_goes_back(launch, desktop):
    with desktop.window_manager():
        app = launch()
        windowed = app.area.size
        assert windowed != SIZE
        app.key(pygame.K_F11)
        app.await_size(SIZE)
        app.press("play.getaway")
        app.key(pygame.K_F11)
        app.await_size(windowed)
        app.catch_up()
        assert isinstance(app.stack.top, SetUp)


def test_losing_the_focus_closes_the_curtain(launch):
    app = launch()
    app.start("getaway")
    crowd.play_until(app, None, lambda app: app.in_private)
    app.catch_up()
    app.desktop.take_focus_away()
    app.send(pygame.WINDOWFOCUSLOST)
    assert app.at_curtain
    app.catch_up()
