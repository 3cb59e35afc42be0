"""The real page in a real browser, handed its screens directly."""

import io
from contextlib import contextmanager

import pygame
import pytest

from assets import ROOT
from scenes.phones import network
from scenes.phones.exchange import Exchange
from scenes.phones.server import Server
from tests.scenes.phones.room import Room
from tests.window.browser import HOST, Browser

_SHOW = """const [screen, language, done] = arguments;
Promise.all([import('/page/state.js'), fetch('/page/words.json').then((r) => r.json())])
  .then(([{ change }, { words, languages }]) => {
    document.documentElement.lang = language;
    const fresh = { hand: 'away', listing: false, peeled: null, picks: [], unfolded: [], asking: null, tab: 'play' };
    change({ screen, words: words[language], languages, online: true, message: '', ...fresh });
    done();
  });"""
_SETTLE = """const done = arguments[0];
for (const animation of document.getAnimations()) animation.cancel();
Promise.all([document.fonts.ready, ...[...document.images].map((image) => image.decode())])
  .then(() => setTimeout(done));"""
_PRESS = """const button = document.querySelector(`[data-key="${arguments[0]}"]`);
if (button.dataset.peel) button.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
else button.click();"""
_DRAG = """const button = document.querySelector(`[data-key="${arguments[0]}"]`);
button.dispatchEvent(new PointerEvent('pointerdown', { bubbles: true }));
button.dispatchEvent(new PointerEvent('pointermove', { bubbles: true, clientY: -arguments[1] }));"""
_CLIPPED = """[...document.querySelectorAll('.fitted')]
  .filter((box) => box.scrollHeight > box.clientHeight || box.scrollWidth > box.clientWidth)
  .map((box) => box.textContent)"""


class ShownPhone(Browser):
    home = ""  # The address of a page that has no table.

    def go_home(self):
        self.driver.get(self.home)
        self.find("join")
        self.run("document.styleSheets[1].insertRule('* { scrollbar-width: none }')")  # It fades with time.

    def show(self, screen, language):
        self.driver.execute_async_script(_SHOW, screen, language)

    def press(self, key):
        """Press a button at once or, if it is a card to peel, put a finger on it."""
        self.driver.execute_script(_PRESS, key)

    def drag_up(self, key, pixels):
        self.let_go()
        self.driver.execute_script(_DRAG, key, pixels)

    def let_go(self):
        self.run("document.dispatchEvent(new PointerEvent('pointerup'))")

    def check_words_fit(self):
        assert not (clipped := self.run(_CLIPPED)), clipped

    def picture(self):
        self.driver.execute_async_script(_SETTLE)
        return pygame.image.load(io.BytesIO(self.driver.get_screenshot_as_png()))


@contextmanager
def shown_phone(folder):
    # A phone has Japanese fonts of its own, and this machine may not.
    fonts = f"<include>/etc/fonts/fonts.conf</include><dir>{ROOT / 'fonts'}</dir>"
    (folder / "fonts.conf").write_text(f"<fontconfig><cachedir>{folder}</cachedir>{fonts}</fontconfig>", "utf-8")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("FONTCONFIG_FILE", str(folder / "fonts.conf"))
        phone = ShownPhone(folder)
    server = Server(Exchange(), network.listen("127.0.0.1", 0), HOST)
    try:
        phone.home = f"http://{HOST}:{server.port}/"
        phone.go_home()
        yield phone
    finally:
        phone.close()
        server.stop()


def screen_when_asked(home, match, language, name):
    """Give a player's screen at their next decision, with no time to think left."""
    room = Room(home, match).join().deal(resumed=True)
    screen = room.play_until(None, lambda room: room.screen(name)["prompt"]).wait(10).screen(name, language)
    screen["prompt"]["wait"] = 0
    return screen
