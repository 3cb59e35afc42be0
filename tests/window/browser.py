"""A real browser the size of a small phone: Chromium or, with HOTSEAT_BROWSER=webkit, WebKitGTK."""

import json
import math
import os
import shutil
import time

import pytest

from tests.scenes.phones.client import keys_to
from tests.window.desktop import Desktop, eventually, need

webdriver = pytest.importorskip("selenium.webdriver", reason="needs a browser, and the extra `browser`")
WebDriverException = pytest.importorskip("selenium.common").WebDriverException
ActionBuilder = pytest.importorskip("selenium.webdriver.common.actions.action_builder").ActionBuilder
PointerInput = pytest.importorskip("selenium.webdriver.common.actions.pointer_input").PointerInput

# Not localhost, which is a secure context and would hide what a phone lacks on a plain local address.
HOST = "table.test"
_DOUBLE_TAP = 0.45
_SMALL_PRINT = """[...document.querySelectorAll('body *')]
  .filter((each) => [...each.childNodes].some((node) => node.data?.trim()) && each.offsetWidth > 1)
  .filter((each) => parseFloat(getComputedStyle(each).fontSize) < 12).map((each) => each.outerHTML)"""


def _chromium():
    need("chromium", "chromedriver")
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    switches = ["headless", "disable-gpu", "no-first-run", "disable-background-networking", "no-proxy-server"]
    switches += ["disable-component-update", f"host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND"]
    for switch in [*switches, *(["no-sandbox"] if os.geteuid() == 0 else [])]:
        options.add_argument(f"--{switch}")
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": {"width": 320, "height": 568, "touch": True}})
    return webdriver.Chrome(options, webdriver.ChromeService(shutil.which("chromedriver")))


def _webkit(desktop, folder):
    """WebKit has no switch that maps a name, so Debian's libnss-wrapper gives it a hosts file of its own."""
    (folder / "hosts").write_text(f"127.0.0.1 {HOST} localhost\n")
    env = {"PATH": os.defpath, "HOME": str(folder), "DISPLAY": desktop.display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    env |= {"LD_PRELOAD": "libnss_wrapper.so", "NSS_WRAPPER_HOSTS": str(folder / "hosts")}
    env |= {name: value for name, value in os.environ.items() if name == "FONTCONFIG_FILE"}
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=env)
    driver = webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
    driver.set_window_size(400, 760)
    return driver


class Browser:
    def __init__(self, folder):
        self._desktop, self._tapped = None, ((math.inf, math.inf), 0)
        if os.environ.get("HOTSEAT_BROWSER") == "webkit":
            need("WebKitWebDriver")
            self._desktop = Desktop(folder)  # It has a window, which must not take the game's focus.
        self.driver = _webkit(self._desktop, folder) if self._desktop else _chromium()

    def close(self):
        self.driver.quit()
        if self._desktop:
            self._desktop.close()

    # Looking.

    def screen(self):
        """Give what the page was last sent."""
        script = "import('/page/state.js').then(({state}) => arguments[0](JSON.stringify(state.screen)))"
        return json.loads(self.driver.execute_async_script(script)) or {}

    def run(self, script):
        return self.driver.execute_script(f"return {script}")

    @property
    def html(self):
        return self.run("document.body.innerHTML")

    @property
    def text(self):
        return self.run("document.body.innerText")

    def until(self, look):
        return eventually(look, lambda: f"the page stayed at:\n{self.text}")

    def check_layout(self):
        """Nothing sticks out sideways, no word is under 12 px, and every button is named and fits a thumb."""
        faults = """[...document.querySelectorAll('body *')].filter((each) => {
            const box = each.getBoundingClientRect();
            if (!box.width || each.closest('.unseen, .banner')) return false;
            const poor = each.tagName === 'BUTTON' && (Math.min(box.width, box.height) < 43 || !each.textContent);
            return poor || box.right > innerWidth + 1 || box.left < -1;
        }).map((each) => each.outerHTML)"""
        assert not (found := self.run(f"[...{faults}, ...{_SMALL_PRINT}]")), found

    # Doing.

    def find(self, key):
        selector = f'[data-key="{key}"]:not([aria-disabled])'
        return self.until(lambda: self.driver.find_elements("css selector", selector))[0]

    def tap(self, key):
        def tapped():
            try:
                button = self.find(key)
                script = "arguments[0].scrollIntoView({block: 'nearest'}); return arguments[0].getBoundingClientRect()"
                box = self.driver.execute_script(script, button)
                place, (last, when) = (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2), self._tapped
                if math.dist(place, last) < 30:
                    time.sleep(max(0, when + _DOUBLE_TAP - time.monotonic()))
                self._touch(button)
            except WebDriverException:  # It was drawn anew meanwhile.
                return False
            self._tapped = place, time.monotonic()
            return True

        self.until(tapped)

    def _finger(self):
        return ActionBuilder(self.driver, mouse=PointerInput("touch", "finger"), duration=30)

    def _touch(self, button):
        finger = self._finger()
        finger.pointer_action.move_to(button).pointer_down().pointer_up()
        finger.perform()

    def drag(self, key, target):
        finger = self._finger()
        finger.pointer_action.move_to(self.find(key)).pointer_down().move_by(0, -20)
        finger.pointer_action.move_to(self.driver.find_element("css selector", f'[data-key="{target}"]')).pointer_up()
        finger.perform()

    def peel(self, key):
        """Press for longer than a browser waits to open its menu, slide up, and let go."""
        finger = self._finger()
        finger.pointer_action.move_to(self.find(key)).pointer_down().pause(1).move_by(0, -60).pointer_up()
        finger.perform()

    def slide(self, key, *rises):
        """Put a finger down, move it up by each of these pixels in turn, and let go."""
        finger = self._finger()
        finger.pointer_action.move_to(self.find(key)).pointer_down()
        for rise in rises:
            finger.pointer_action.move_by(0, -rise)
        finger.pointer_action.pointer_up()
        finger.perform()

    def hold(self, key):
        webdriver.ActionChains(self.driver).click_and_hold(self.find(key)).perform()

    def release(self):
        webdriver.ActionChains(self.driver).release().perform()

    def choose(self, move):
        prompt = self.screen()["prompt"]
        option = next(option for option in prompt["options"] if option["move"] == str(move))
        if prompt["secret"]:
            self.tap("open")
            assert not self.run("document.querySelector('.choice[aria-disabled]')"), "it shows who cannot lie"
        for key in keys_to(prompt["step"], option["move"]):
            self.tap(f"pick.{key}")
        self.check_layout()
        self.tap("confirm")
        if option["warning"]:
            self.tap("yes")
        self.until(lambda: (self.screen().get("prompt") or {}).get("decision") != prompt["decision"])
