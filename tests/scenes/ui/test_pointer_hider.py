import pygame
import pytest
from pygame.event import Event

from scenes.ui.window import Window
from tests.scenes.app_driver import AppDriver

SIZE, CENTRE, CHOICE = (1024, 576), (512, 288), (200, 400)


@pytest.fixture
def mouse(tmp_path, monkeypatch):
    """Sends an event just after a secret was left. Returns whether the pointer shows, and whether the app has it."""
    driver, window = AppDriver(tmp_path), Window("test", (0, 0, *SIZE))
    monkeypatch.setattr(pygame.mouse, "get_focused", lambda: True)
    monkeypatch.setattr(pygame.mouse, "get_pos", lambda: CHOICE)
    monkeypatch.setattr(pygame.mouse, "set_pos", lambda _: None)

    def send(kind, pos):
        pygame.event.clear()
        pygame.event.post(Event(kind, pos=pos, button=pygame.BUTTON_LEFT))
        window.frame(driver.stack, driver.devices, driver.stack.now)
        return pygame.mouse.get_visible(), driver.stack.pointer is not None

    driver.stack.new_screen(forget_pointer=True)
    window.frame(driver.stack, driver.devices, driver.stack.now)
    yield send
    window.native.destroy()
    pygame.mouse.set_visible(True)


def test_a_pointer_that_cannot_be_moved_stays_hidden_until_it_has_left_the_secret_choice(mouse):
    assert mouse(pygame.MOUSEMOTION, (203, 401)) == (False, False)
    assert mouse(pygame.MOUSEBUTTONDOWN, (203, 401)) == (False, False)
    assert mouse(pygame.MOUSEMOTION, (400, 400)) == (True, True)


def test_a_recentred_pointer_shows_at_the_players_first_move(mouse):
    assert mouse(pygame.MOUSEMOTION, CENTRE) == (False, False)
    assert mouse(pygame.MOUSEMOTION, CHOICE) == (True, True)
