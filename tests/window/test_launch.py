"""The least that shows a build to be whole: it draws in a real window, saves, serves phones, and quits."""

import json
import os
import shutil
import signal
import subprocess
from http.client import HTTPConnection
from urllib.parse import urlsplit

from tests.window import program
from tests.window.desktop import PATIENCE, eventually


def test_it_opens_draws_saves_and_quits(launch):
    app = launch("ja")
    app.press("play.mayday")
    app.press("back")
    app.start("getaway")
    app.catch_up()
    assert app.saved().rules.id == "getaway"
    shutil.copytree(app.home / "games", app.app.library.folder)  # So that both titles offer to continue.
    for id in ("curtain.table", "menu", "pause.leave", "quit"):
        app.press(id)
    assert app.process.wait(60) == 0
    assert not list(app.home.glob("logs/*"))


def test_it_serves_a_phone_its_page_and_its_screen(desktop, tmp_path):
    def ask(path, body=None, **headers):
        connection = HTTPConnection(address.netloc, timeout=PATIENCE)
        headers |= {"origin": f"http://{address.netloc}", "content-type": "application/json"}
        connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
        with connection.getresponse() as response:
            assert response.status == 200, response.read()
            return response.read()

    words = ["--phones", "--bind", "127.0.0.1", "--port", "0", program.ROOT / "tests/examples/mayday-at-vote.yaml"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with program.start(tmp_path, *words, display=desktop.display, **streams) as process:
        try:
            address = urlsplit(process.stdout.readline().decode().strip())
            assert address.hostname == "127.0.0.1"
            assert b"main.js" in ask(address.path) and ask("/page/main.js")
            code = json.loads(ask("/api/join", {"code": address.path[1:]}))["code"]
            eventually(lambda: b"Chika" in ask("/api/screen", authorization=f"Bearer {code}"), lambda: "no table")
            # Under Wine, the one file's window belongs to a process outside the group.
            desktop.do("windowkill", eventually(desktop.find_window, lambda: "no window opened"))
        finally:
            os.killpg(process.pid, signal.SIGKILL)
    eventually(lambda: not desktop.find_window(), lambda: "the window outlived its program")
