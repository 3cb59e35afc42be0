"""Switching phones on. Nothing of the server is imported, and no socket is opened, until the player agrees."""

from functools import partial
from typing import TYPE_CHECKING

from assets.phrases import Phrase
from scenes.app.navigator import Navigator
from scenes.ui.widgets import OUTLINE
from scenes.ui.widgets.dialog import Answer, Dialog

if TYPE_CHECKING:
    from scenes.app.phones.phones import Phones


def open_phones(app: Navigator) -> None:
    """Show the lobby or, first, say what the firewall is about to ask."""
    if app.phones and app.phones.on:
        app.phones.open_lobby()
    else:
        _ask(app, Phrase("phones.intro.text"))


def offer_phones_again(app: Navigator) -> None:
    """Offer to switch phones on for a resumed match that was being played on them."""
    from scenes.phones.seats import saved_seating
    from scenes.phones.store import PhoneStore

    scene = app.match_scene
    if not scene or (app.phones and app.phones.on):
        return
    match = scene.host.match
    seating = saved_seating(PhoneStore(app.home), app.game_id(scene.host), match)
    seats = frozenset(seat for seat, player in enumerate(match.players, 1) if player.name in seating.claims)
    if seats and seating.left_on:
        scene.expect_phones(seats)
        _ask(app, Phrase("phones.intro.again"))


def phones_of(app: Navigator) -> "Phones":
    from scenes.app.phones.phones import Phones

    if not isinstance(app.phones, Phones):
        app.phones = Phones(app)
    return app.phones


def _ask(app: Navigator, text: Phrase) -> None:
    answers = (
        Answer("phones.not_now", Phrase("phones.intro.no"), style=OUTLINE),
        Answer("phones.switch_on", Phrase("phones.intro.yes"), partial(_switch_on, app)),
    )
    app.stack.push(Dialog(app.stack, Phrase("phones.use"), text, answers, "icon/phone"))


def _switch_on(app: Navigator) -> None:
    phones_of(app).switch_on()
