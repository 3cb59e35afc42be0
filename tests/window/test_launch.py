"""The least that shows a build to be whole: it draws in a real window, saves, serves phones, and quits."""

import os
import shutil
import signal
import subprocess

from tests.scenes.phones.client import Client
from tests.window import program
from tests.window.desktop import eventually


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
    words = ["--phones", "--bind", "127.0.0.1", "--port", "0", program.ROOT / "tests/examples/mayday-at-vote.yaml"]
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with program.start(tmp_path, *words, display=desktop.display, **streams) as process:
        try:
            phone = Client(process.stdout.readline().decode().strip())
            assert phone.host.startswith("127.0.0.1:")
            assert b"main.js" in phone.fetch("/").body and phone.fetch("/page/main.js").status == 200
            phone.secret = phone.send("join", code=phone.code)["code"]
            eventually(lambda: "Chika" in str(phone.screen()), lambda: "no table")
            phone.close()
            # Under Wine, the one file's window belongs to a process outside the group.
            desktop.do("windowkill", eventually(desktop.find_window, lambda: "no window opened"))
        finally:
            os.killpg(process.pid, signal.SIGKILL)
    eventually(lambda: not desktop.find_window(), lambda: "the window outlived its program")
