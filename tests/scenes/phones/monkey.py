"""What a monkey does with phones, and with seats that change between phone, curtain and bot."""

from game.core.model import TABLE, Peeked, Substituted
from game.core.setup import Level
from game.session import asides
from game.session.states import InPrivate
from scenes.app.phones.lobby import Lobby
from scenes.phones.attendance import AWAY_AFTER


def phone_action(rng):
    """As a function of a sofa, so that twins get the very same. It acts on one player's seat."""
    act = rng.choices(list(_ACTIONS), list(_ACTIONS.values()))[0]
    who = rng.randrange(1000)
    roll = rng.randrange(1000)
    pause = rng.choice((0, 3, 3))

    def action(sofa):
        if not sofa.app.phones.on:
            sofa.switch_on()
        if not sofa.hub.table and (entry := sofa.app.library.latest_unfinished()):
            sofa.app.open_game(entry.id)
        sofa.wait(pause)
        players = sofa.hub.table.players if sofa.hub.table else ()
        if names := [player.name for player in players if not player.bot or player.name in sofa.keys]:
            act(sofa, names[who % len(names)], roll)
        elif players:
            swap_with_a_bot(sofa, "", roll)

    return action


def check_phones(sofa):
    """A phone with secrets was there at the deal or is in the record, and a lone player's are then nowhere else."""
    scene = sofa.match_scene
    if not (scene and sofa.app.phones.on and sofa.hub.table and sofa.hub.table.flow is scene.flow):
        return
    if isinstance(state := scene.flow.running, InPrivate):
        assert bool(scene.prompts) is state.visit.deciding
    asides = [aside for _, aside in sofa.match.asides]
    for name, key in sofa.keys.items():
        screen = sofa.screen(name)
        if "secrets" in screen and not sofa.match.closed:
            assert key in sofa.hub.seats.claims.values() and scene.context.view.viewer is TABLE
            assert sofa.hub.seats.seating.from_the_deal or Peeked(screen["seat"], phone=True) in asides


def play(sofa, name, roll):
    """Answer on some phone that is asked, or else press on."""
    screens = {name: sofa.screen(name) for name in sofa.keys}
    if asked := [name for name, screen in screens.items() if screen.get("prompt")]:
        name = asked[roll % len(asked)]
        options = [option["move"] for option in screens[name]["prompt"]["options"] if not option["barred"]]
        sofa.move(name, options[roll % len(options)])
    else:
        _command(sofa, name, "proceed")


def take_back(sofa, name, roll):
    for name in sofa.keys:
        _command(sofa, name, "take_back")


def speak(sofa, name, roll):
    _command(sofa, name, "say", stance="accuse", target=1 + roll % 5)
    if lines := sofa.screen(name).get("lines"):
        _command(sofa, name, "line", line=lines[roll % len(lines)]["id"])


def want_more(sofa, name, roll):
    """Ask for whatever advice or rematch each phone is offered."""
    for name in sofa.keys:
        for command, fields in (("hint", {}), ("rematch", {"ready": True})):
            if command in sofa.screen(name).get("may", ()):
                sofa.post(sofa.keys[name], command, **fields)


def ask(sofa, name, roll):
    sofa.claim(name)


def be_let_in(sofa, name, roll):
    sofa.asleep.discard(name)
    sofa.claim(name)
    _in_the_lobby(sofa, lambda: sofa.hub.admission.allow(name))


def be_freed(sofa, name, roll):
    _in_the_lobby(sofa, lambda: sofa.hub.admission.free(name))


def switch_off(sofa, name, roll):
    _in_the_lobby(sofa, sofa.switch_off)


def leave(sofa, name, roll):
    if sofa.screen(name):
        sofa.post(sofa.keys[name], "leave")


def fall_asleep(sofa, name, roll):
    sofa.asleep.add(name)
    sofa.wait(AWAY_AFTER)


def wake(sofa, name, roll):
    sofa.asleep.clear()


def swap_with_a_bot(sofa, name, roll):
    """Hand a seat back if a bot has one, or else give one away."""
    if scene := _back_at_the_table(sofa):
        people = [seat for seat, player in enumerate(scene.host.match.setup.players, 1) if not player.bot]
        if taken := [seat for seat in people if seat in scene.host.bots]:
            asides.substitute(scene.flow, Substituted(taken[0], None))
        elif people:
            asides.substitute(scene.flow, Substituted(people[roll % len(people)], Level.EASY))


def look_at_the_computer(sofa, name, roll):
    """Go through the eye to a seat's secrets, which random presses seldom manage."""
    scene = _back_at_the_table(sofa)
    asked = scene.flow.snapshot().asked if scene else ()
    seat = asked[roll % len(asked)] if asked else 1 + roll % 2
    for id in ("secrets", f"whose.{seat}", "curtain.open"):
        if id in sofa.widgets and not sofa.widgets[id].why_not:
            sofa.press(id)


def _command(sofa, name, command, **fields):
    if command in (screen := sofa.screen(name)).get("may", ()):
        sofa.post(sofa.keys[name], command, moment=screen["moment"], **fields)


def _in_the_lobby(sofa, act):
    """The lobby opens from the table or a curtain, and pauses the match."""
    if _back_at_the_match(sofa):
        sofa.app.open_phones()
        act()
        sofa.wait(0)
        if isinstance(sofa.stack.top, Lobby):
            sofa.stack.pop()


def _back_at_the_table(sofa):
    """Leave any curtain too, and let the table come to rest."""
    if scene := _back_at_the_match(sofa):
        scene.hide()
        for _ in range(3):
            scene.flow.visits.to_table()
            sofa.wait(3)
    return scene


def _back_at_the_match(sofa):
    """Close every menu and dialog over the match, if there is a match with a file."""
    if not (sofa.match_scene and sofa.match_scene.stored):
        return None
    while len(sofa.stack.scenes) > 1:
        sofa.stack.pop()
    sofa.wait(0)
    return sofa.match_scene


_ACTIONS = {
    play: 16,
    take_back: 1,
    speak: 1,
    want_more: 1,
    ask: 1,
    be_let_in: 6,
    be_freed: 1,
    switch_off: 0.5,
    leave: 1,
    fall_asleep: 1,
    wake: 3,
    swap_with_a_bot: 3,
    look_at_the_computer: 4,
}
