"""The least that shows a build to be whole: it draws each game in a real window, saves, and quits."""


def test_it_opens_draws_saves_and_quits(launch):
    app = launch("ja")
    app.press("play.mayday")
    app.press("back")
    app.start("getaway")
    app.catch_up()
    assert app.saved().rules.id == "getaway"
    app.process.terminate()  # SDL turns the signal into a request to quit.
    assert app.process.wait(60) == 0
    assert not list(app.home.glob("logs/*"))
