"""Every screen and dialog, and how to reach it. A new screen is one more line here."""

import errno
import os
from concurrent.futures import Future
from dataclasses import replace
from functools import cache

import pygame

from game.core.ideas import examples
from game.core.model import Ended, Remark, Resigned, Stance, Substituted
from game.core.setup import Level, NightRound, Setup, Voting
from game.getaway.talk import Pitch, pitching
from game.mayday.events import Admitted, Entered, Tallied
from game.session import asides
from game.session.habits import FEWEST_GAMES
from game.session.own_screens import use_own_screens
from scenes.app.match.tutorial import Tutorial
from scenes.app.night import picture
from scenes.app.recovery import Recovery
from scenes.catalogue import GAME_UIS
from scenes.phones import network
from scenes.phones.exchange import GUEST, Command
from scenes.ui.widgets.screen_keyboard import ScreenKeyboard
from tests.game.night.nights import night_games, save_night
from tests.playing import EXAMPLES, example, position
from tests.scenes import crowd
from tests.scenes.driver import players
from tests.scenes.getaway import positions as getaway
from tests.scenes.getaway.hands import make_move as make_getaway_move
from tests.scenes.getaway.positions import AT_RAID, AT_WINDOW, FACING_OFFER, READY, RICH
from tests.scenes.mayday import hands
from tests.scenes.mayday import tables as mayday
from tests.scenes.mayday.tables import CLASH, FIRST_ADMIT, FIRST_ASK, FIRST_PICK, FIRST_VOTE
from tests.screens.visit import Screen

# Matches are immutable, so each is read or played once.
example = cache(example)
getaway_position = cache(getaway.position)
mayday_position = cache(mayday.position)

WON_BY_CAMERA = "getaway-negotiator-camera"
OFFERED = f"{READY}, offer light camera"
LIT = f"{OFFERED}, open both, light 4"
TOOLS = "menu help secrets log talk notebook"
ALONE = players(5, bots=(2, 3, 4, 5), level="easy")


# Ways to start. Each gives a function of the visitor.


def title(visitor):
    pass


def steps(*starts):
    def start(visitor):
        for each in starts:
            each(visitor)

    return start


def pressing(ids):
    def start(visitor):
        for id in ids.split():
            visitor.pass_through(id)

    return start


def setting(**settings):
    return lambda visitor: visitor.app.change(**settings)


def waiting(seconds):
    return lambda visitor: visitor.wait(seconds)


def with_games(*names):
    def start(visitor):
        for day, name in enumerate(names, 10):  # Dates of the greatest length.
            match = example(name)
            dated = replace(match.setup, started=f"2025-12-{day}T12:00:00")
            visitor.app.library.new_file().save(replace(match, setup=dated))
        visitor.app.show_title()

    return start


def at(match):
    return lambda visitor: mayday.sit(visitor, match)


def in_getaway(moves="", **table):
    def start(visitor):
        visitor.open(getaway_position(moves, **table))
        visitor.settle()

    return start


def in_mayday(moves, **setup):
    return lambda visitor: mayday.sit(visitor, mayday_position(moves, **setup))


def reveal(match, kind, seconds):
    """Resume a match, and stop that long into the first event of a kind."""

    def start(visitor):
        visitor.open(match)
        mayday.until(visitor, kind).wait(seconds)

    return start


def go_private(visitor):
    crowd.play_until(visitor, None, lambda visitor: visitor.in_private)
    visitor.wait(5)


def ended(name):
    def start(visitor):
        visitor.open(example(name))
        visitor.settle()
        visitor.wait(10)

    return start


def debrief(name, review=False):
    return lambda visitor: visitor.app.open_debrief(example(name), review)


def second_try(visitor):
    match = example("getaway-criminal-raid")
    visitor.app.practise(match, len(match.moves))
    visitor.settle()
    visitor.match_scene.play(match.rules.parse("continue"))
    visitor.wait(1)


def mayday_review(visitor):
    """Cut the game short, since the analyst takes a while over each decision."""
    match = position(example("mayday-5-honest"), FIRST_VOTE + 5).note(Resigned(2))
    visitor.app.open_debrief(match, review=True)


def opening(game, seats, bots=()):
    def start(visitor):
        visitor.app.start(GAME_UIS[game], Setup(players(seats, bots, level="easy")))
        visitor.wait(0)

    return start


def lesson(game):
    def start(visitor):
        visitor.app.teach(GAME_UIS[game])
        visitor.settle()

    return start


def last_lesson_over(visitor):
    game_ui = GAME_UIS["getaway"]
    last = game_ui.lessons("Ana", "en")[-1:]
    visitor.stack.show(Tutorial(visitor.app, game_ui, last))
    visitor.match_scene.host.abandon()
    visitor.match_scene.finish()


def on_phones(visitor):
    use_own_screens(visitor.match_scene.flow, frozenset(visitor.match.seats), frozenset())
    visitor.settle()


def against(rival, moves, seat):
    """Make a game in which Ana, in that seat, meets a rival."""
    match = getaway_position(moves)
    ana = match.setup.players[0]
    rung = next(rung for rung in GAME_UIS["getaway"].ladder().rungs if rung.rival == rival)
    bot = replace(rung.player("en", ana), notes=(("lays_safety", 9), ("lays_trap", 31)) if rival == "iris" else ())
    return replace(match, setup=replace(match.setup, players=(ana, bot) if seat == 1 else (bot, ana)))


def facing(rival, moves, seat):
    def start(visitor):
        visitor.app.library.new_file().save(against(rival, moves, seat))
        visitor.app.open_game(visitor.app.library.entries()[0].id)
        visitor.settle()

    return start


def climbed(visitor):
    """Beat two rivals, and win on one side against Amos in games that show his habit."""
    routine = "offer food money, open safety, offer money blue_car, open both, offer red_car blue_key, open safety"
    games = [
        *((rival, READY, seat) for rival in ("pip", "bruno") for seat in (1, 2)),
        *[("amos", f"{READY}, {routine}", 1)] * 3,
    ]
    for day, (rival, moves, seat) in enumerate(games, 1):
        match = against(rival, moves, seat).note(Resigned(3 - seat))
        dated = replace(match.setup, started=f"2025-12-{day:02}T12:00:00")
        visitor.app.library.new_file().save(replace(match, setup=dated))


def false_pitch(visitor):
    match = getaway_position(OFFERED).note(pitching(Pitch.BOTH)).abandon()
    visitor.app.open_debrief(match)


def rivals(visitor):
    visitor.app.open_rivals(GAME_UIS["getaway"])


def rival_resigns(visitor):
    asides.resign(visitor.match_scene.flow, 2)
    visitor.settle()
    visitor.wait(10)


def help_on(game):
    return lambda visitor: visitor.app.open_help(GAME_UIS[game])


def screen_keyboard(visitor):
    field = visitor.widgets["seat.1.name"]
    ScreenKeyboard(visitor.stack, field, field.entry).open()


def dropping(name):
    return lambda visitor: visitor.app.open_file(EXAMPLES / name)


def full_disk(visitor):
    rename = os.replace

    def refuse(source, target):
        if str(target).startswith(str(visitor.app.home)):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        rename(source, target)

    visitor.patches.setattr(os, "replace", refuse)


def crash(visitor):
    with Recovery(visitor.app):
        raise RuntimeError("planted")


def no_network(visitor):
    visitor.patches.setattr(network, "adapters", list)


def ben_joins(visitor):
    visitor.patches.setattr("secrets.randbelow", lambda _: 32)  # The number that his phone shows.
    hub = visitor.app.phones.hub
    name = hub.table.players[1].name  # At a Japanese set-up, he has a Japanese name.
    hub.exchange.commands.append(Command(GUEST, "claim", {"name": name}, Future()))
    visitor.wait(0)
    visitor.wait(0)


def escape(visitor):
    visitor.key(pygame.K_ESCAPE)


def vote_all_protect(visitor):
    hands.open_sheet(visitor)
    visitor.activate("hands.protect")
    visitor.settle()


def settle(visitor):
    visitor.settle()


TABLE = in_getaway(OFFERED)
LONE_NEGOTIATOR = steps(in_getaway(OFFERED, bots=(2,)), pressing("proceed"), settle)
LONE_HAND = in_getaway(f"{RICH}, offer food light, open none", bots=(2,))
SOME_GAMES = with_games(WON_BY_CAMERA, "getaway-at-offer")
LOBBY = pressing("play.getaway phones phones.switch_on")
LOBBY_IN_A_GAME = pressing("menu pause.phones phones.switch_on")
UNSAVED = steps(full_disk, opening("getaway", 2), settle)
OFFERING = steps(in_getaway(f"{RICH}, offer food light, open none"), go_private)
ROLE_CARD = steps(in_mayday(0), go_private)
PAST_THE_ROLE = steps(pressing("role.done"), waiting(5))
LOOKING = steps(ROLE_CARD, PAST_THE_ROLE)
NOTEBOOK = setting(notebook=True)

MENUS = [
    Screen("menus/title", title),
    Screen("menus/title/with-a-game", with_games("getaway-at-offer")),
    Screen("rivals/ladder", title, "rivals", untried="rung.[adfgiv]*"),
    Screen("rivals/ladder/climbed", steps(climbed, rivals), untried="*"),
    Screen("rivals/ladder/locked", rivals, "rung.iris", untried="*"),
    Screen("getaway/debrief/false-pitch", false_pitch, "debrief.next_lie debrief.next_lie", untried="*"),
    Screen(
        "rivals/ending",
        steps(facing("iris", f"{READY}, offer light camera, open trap", 1), rival_resigns),
        untried="ending.turn",
    ),
    Screen("menus/settings", title, "settings"),
    Screen("menus/set-up/getaway", title, "play.getaway"),
    Screen("menus/set-up/mayday", title, "play.mayday", untried="seat.[2-4].*"),
    Screen("menus/set-up/eight-seats", title, "play.mayday seats.8 voting.ballot", untried="*"),
    Screen("menus/portraits", title, "play.getaway seat.1.portrait"),
    Screen("menus/keyboard", steps(pressing("play.getaway"), screen_keyboard), untried="key.*"),
    Screen("menus/help/getaway-1", help_on("getaway")),
    *(Screen(f"menus/help/getaway-{page}", help_on("getaway"), f"page.{page}", "*") for page in range(2, 8)),
    Screen("menus/help/getaway-idea", help_on("getaway"), "page.7 idea.escort", "*"),
    *(Screen(f"menus/help/mayday-{page}", help_on("mayday"), f"page.{page}", "*") for page in range(1, 8)),
    Screen("menus/help/mayday-idea", help_on("mayday"), "page.7 idea.proof", "*"),
    *(Screen(f"menus/help/passing-{page}", title, f"help tab.passing page.{page}", "*") for page in range(1, 5)),
    Screen("menus/help/credits", title, "help tab.credits", "*"),
    Screen("menus/past-games/empty", title, "past_games", untried="tab.*"),
    Screen("menus/past-games/all", SOME_GAMES, "past_games"),
    Screen("menus/past-games/standings", SOME_GAMES, "past_games tab.wins", untried="tab.*"),
    Screen("menus/delete-game", SOME_GAMES, "past_games game.2.delete"),
    Screen("menus/abandon-game", SOME_GAMES, "past_games game.1.replay"),
]

TROUBLE = [
    Screen("trouble/bad-record", dropping("bad/illegal-move-3.yaml")),
    Screen("trouble/unsaved", UNSAVED, "save_warning"),
    Screen("trouble/unsaved/leaving", steps(UNSAVED, escape), "pause.leave"),
    Screen("trouble/copied", UNSAVED, "save_warning elsewhere"),
    Screen("trouble/crash", steps(TABLE, crash)),
]

PHONES = [
    Screen("phones/firewall", title, "play.getaway phones"),
    Screen("phones/no-network", steps(no_network, LOBBY)),
    Screen("phones/lobby/nobody-comes", steps(LOBBY, waiting(120)), untried="*"),
    Screen("phones/lobby/seated", steps(LOBBY, ben_joins)),
    Screen("phones/lobby/asking", steps(TABLE, LOBBY_IN_A_GAME, ben_joins), untried="close"),
    Screen("phones/lobby/eight-seats", steps(at(example("mayday-at-ask")), LOBBY_IN_A_GAME, ben_joins), untried="*"),
    Screen("phones/free-seat", steps(LOBBY, ben_joins), "phones.free.2"),
]

MATCH = [
    Screen("match/curtain", in_getaway(), "hand_over"),
    Screen("match/curtain/for-secrets", TABLE, "secrets whose.1"),
    Screen("match/curtain/after-a-pick", in_mayday(FIRST_PICK), "card.left"),
    Screen("match/all-clear", steps(TABLE, pressing("secrets whose.1 curtain.open hide"), waiting(0))),
    Screen("match/whose-secrets", TABLE, "secrets"),
    Screen("match/pause", TABLE, "menu"),
    Screen("match/log", TABLE, "menu pause.log"),
    Screen("match/leaving", TABLE, "menu pause.leaving"),
    Screen(
        "match/leaving/bot-seated",
        at(mayday_position(FIRST_PICK).note(Substituted(1, Level.EASY))),
        "menu pause.leaving",
        untried="*.[2-5] level.*",
    ),
    Screen("match/resign", TABLE, "menu pause.leaving resign.1"),
    Screen("match/deal-again", TABLE, "menu pause.deal_again"),
    Screen("match/coach/getaway", lesson("getaway")),
    Screen("match/coach/mayday", lesson("mayday"), "proceed"),
    Screen("match/lesson-done", last_lesson_over, "coach.next coach.next debrief.close"),
    Screen("match/leave-lesson", lesson("mayday"), "menu pause.leave"),
]

GETAWAY = [
    Screen("getaway/table/open", TABLE),
    Screen("getaway/table/open-picked", in_getaway(f"{LIT}, camera A2, offer food money"), "open.safety", TOOLS),
    Screen("getaway/table/board", TABLE, "shot", TOOLS),
    Screen("getaway/table/hand-over", in_getaway(f"{RICH}, offer food light, open safety"), untried=TOOLS),
    Screen("getaway/table/caught", in_getaway(f"{READY}, offer food money, open trap"), untried=TOOLS),
    Screen("getaway/table/light", in_getaway(f"{OFFERED}, open both"), untried=TOOLS),
    Screen("getaway/table/camera", in_getaway(LIT), untried=f"{TOOLS} camera.?[23]"),
    Screen("getaway/table/take", in_getaway(f"{RICH}, offer blue_key infiltration, open both"), untried=TOOLS),
    Screen("getaway/table/outburst-window", in_getaway(AT_WINDOW), untried=TOOLS),
    Screen("getaway/table/outburst-at-offer", in_getaway(FACING_OFFER), "outburst", TOOLS),
    Screen("getaway/table/remove", in_getaway(f"{AT_WINDOW}, outburst"), untried=TOOLS),
    Screen("getaway/table/raid", in_getaway(AT_RAID), untried=f"{TOOLS} raid.?[2-4]"),
    Screen("getaway/table/raid-picked", in_getaway(AT_RAID), "raid.A2", f"{TOOLS} raid.*"),
    Screen("getaway/table/lone-negotiator", LONE_NEGOTIATOR, untried=f"{TOOLS} light.*"),
    Screen(
        "getaway/table/lone-criminal", steps(in_getaway(READY, bots=(1,)), pressing("proceed"), settle), untried=TOOLS
    ),
    Screen("getaway/table/lone-hand", LONE_HAND, "hand.camera", f"{TOOLS} hand.*"),
    Screen("getaway/table/pitch", facing("pip", READY, 1), "line.pitch_trap", untried="[!l]*"),
    Screen("getaway/table/reply", facing("pip", OFFERED, 2), untried="[!l]*"),
    Screen("getaway/table/replied", facing("bruno", OFFERED, 2), "line.reply_doubt", untried="*"),
    Screen("getaway/table/react", in_getaway(f"{FACING_OFFER}, open both", outburst="anytime"), untried=TOOLS),
    Screen("getaway/table/no-memory-aids", steps(setting(memory_aids=False), TABLE), untried="*"),
    Screen("getaway/table/on-phones", steps(in_getaway(READY), on_phones), untried=TOOLS),
    Screen("getaway/opening", opening("getaway", 2)),
    Screen("getaway/hint", LONE_NEGOTIATOR, "hint"),
    Screen("getaway/warning", in_getaway(LIT), "camera.A4"),
    Screen("getaway/hide", steps(in_getaway(), go_private), untried="hide.?[2-4]"),
    Screen("getaway/hide/picked", steps(in_getaway(), go_private), "hide.B3", "*"),
    Screen("getaway/box", steps(in_getaway("hide B3"), go_private)),
    Screen("getaway/box/picked", steps(in_getaway("hide B3"), go_private), "box.red_key", "*"),
    Screen("getaway/offer", OFFERING),
    Screen("getaway/offer/picked", OFFERING, "hand.infiltration", "help hide"),
    Screen("getaway/offer/ready", OFFERING, "hand.infiltration hand.camera", "*"),
    Screen("getaway/all-clear", steps(OFFERING, pressing("hand.infiltration hand.camera"), waiting(1.1)), untried="*"),
    Screen("getaway/secrets/negotiator", TABLE, "secrets whose.1 curtain.open"),
    Screen("getaway/secrets/criminal", TABLE, "secrets whose.2 curtain.open"),
    Screen("getaway/ending", ended(WON_BY_CAMERA)),
    Screen("getaway/ending/raid", ended("getaway-criminal-raid"), untried="*"),
    Screen("getaway/ending/time", ended("getaway-negotiator-time"), untried="*"),
    Screen("getaway/ending/secrets", ended(WON_BY_CAMERA), "ending.turn", untried="*"),
    Screen("getaway/debrief", debrief(WON_BY_CAMERA), "debrief.next_lie"),
    Screen("getaway/debrief/board", debrief(WON_BY_CAMERA), "debrief.next_lie shot", untried="*"),
    Screen("getaway/viewers", debrief(WON_BY_CAMERA), "debrief.viewer"),
    Screen("getaway/summary", debrief(WON_BY_CAMERA), "debrief.summary"),
    Screen("getaway/review", debrief(WON_BY_CAMERA, review=True)),
    Screen("getaway/review/decisions", debrief(WON_BY_CAMERA, review=True), "review.tab.decisions"),
    Screen("getaway/second-try", second_try, untried="*"),
    Screen("getaway/review/few-games", debrief(WON_BY_CAMERA, review=True), "review.tab.habits", "*"),
    Screen(
        "getaway/review/habits",
        steps(with_games(*["getaway-criminal-escape"] * FEWEST_GAMES), debrief(WON_BY_CAMERA, True)),
        "review.tab.habits review.seat.2",
        "*",
    ),
]

ACCUSED = mayday_position(FIRST_VOTE).note(Remark(1, Stance.ACCUSE, 2, "disputes_me"))
MAYDAY = [
    Screen("mayday/table/pick", in_mayday(FIRST_PICK)),
    Screen("mayday/table/vote", at(ACCUSED), untried=f"{TOOLS} seat.*"),
    Screen("mayday/table/result", steps(in_mayday(FIRST_VOTE), vote_all_protect), untried=f"{TOOLS} seat.*"),
    Screen("mayday/table/ask", in_mayday(FIRST_ASK), untried=f"{TOOLS} seat.*"),
    Screen("mayday/table/admit", in_mayday(FIRST_ADMIT), untried=f"{TOOLS} seat.*"),
    Screen("mayday/table/eight-seats", at(example("mayday-at-ask")), untried="*"),
    Screen("mayday/table/alone", in_mayday(FIRST_VOTE, players=ALONE), untried=f"{TOOLS} seat.*"),
    Screen("mayday/table/on-phones", steps(in_mayday(FIRST_VOTE), on_phones), untried=f"{TOOLS} seat.*"),
    Screen("mayday/table/own-role", steps(opening("mayday", 5, bots=(2, 3, 4, 5)), settle), untried=f"{TOOLS} seat.*"),
    Screen("mayday/table/board", in_mayday(FIRST_PICK), "shot", f"{TOOLS} seat.*"),
    Screen("mayday/table/neighbours", in_mayday(2), untried=f"{TOOLS} seat.*"),
    Screen("mayday/table/door", reveal(mayday_position(FIRST_ASK), Admitted, 10), untried=f"{TOOLS} seat.*"),
    Screen(
        "mayday/reveal/count", reveal(mayday_position(FIRST_VOTE + 4, voting=Voting.BALLOT), Tallied, 0.9), untried="*"
    ),
    Screen("mayday/reveal/last-door", reveal(example("mayday-5-honest"), Entered, 5), untried="*"),
    Screen("mayday/reveal/caught", reveal(position(CLASH, 65), Entered, 6), untried="*"),
    Screen("mayday/reveal/unmasking", reveal(example("mayday-5-honest"), Ended, 4), untried="*"),
    Screen("mayday/opening", opening("mayday", 5)),
    Screen("mayday/look/infiltrator", steps(in_mayday(2), go_private, PAST_THE_ROLE)),
    Screen("mayday/role", ROLE_CARD),
    Screen("mayday/role/infiltrator", steps(in_mayday(2), go_private), untried="*"),
    Screen("mayday/look", LOOKING),
    Screen("mayday/look/picked", LOOKING, "claim.honest", "claim.*"),
    Screen("mayday/look/table", LOOKING, "shot"),
    Screen("mayday/ballot", steps(in_mayday(FIRST_VOTE, voting=Voting.BALLOT), go_private)),
    Screen("mayday/secrets", steps(NOTEBOOK, in_mayday(FIRST_VOTE), lambda visitor: mayday.open_secrets(visitor, 1))),
    Screen("mayday/hint", in_mayday(FIRST_VOTE, players=ALONE), "hint"),
    Screen("mayday/countdown", in_mayday(FIRST_VOTE), "call_vote"),
    Screen("mayday/hands", steps(in_mayday(FIRST_VOTE), hands.open_sheet)),
    Screen(
        "mayday/hands/entered",
        steps(in_mayday(FIRST_VOTE), hands.open_sheet),
        "hand.3.punch",
        "hand.* close hands.again",
    ),
    Screen("mayday/correct", steps(in_mayday(FIRST_VOTE), vote_all_protect), "correct"),
    Screen("mayday/seat", in_mayday(FIRST_VOTE), "seat.4"),
    Screen("mayday/notebook", steps(NOTEBOOK, in_mayday(FIRST_VOTE)), "notebook"),
    Screen("mayday/talk", in_mayday(FIRST_VOTE, players=players(5, bots=(3, 4, 5), level="easy")), "seat.5"),
    Screen("mayday/talk/alone", in_mayday(FIRST_VOTE, players=ALONE), "seat.2"),
    Screen("mayday/talk/faces", in_mayday(FIRST_VOTE, players=ALONE), "talk", "target.*"),
    Screen("mayday/ending", ended("mayday-5-honest")),
    Screen("mayday/debrief", debrief("mayday-5-captain"), "debrief.next_lie", "debrief.*"),
    Screen("mayday/debrief/start", debrief("mayday-5-captain"), untried="*"),
    Screen("mayday/summary", debrief("mayday-5-captain"), "debrief.summary"),
    Screen("mayday/review", mayday_review),
    Screen("mayday/review/decisions", mayday_review, "review.tab.decisions", "review.seat.* review.point.*"),
    Screen("mayday/review/few-games", mayday_review, "review.tab.habits", "*"),
    Screen("mayday/review/suspicion", mayday_review, "review.tab.chart", "*"),
]


def accusing(right):
    def start(visitor):
        attempt = visitor.stack.top.attempt
        others = [seat for seat in attempt.view.table.outside if seat != attempt.seat]
        others.sort(key=lambda seat: (seat in attempt.steps[-1].uses) != right)
        pressing(" ".join(f"seat.{seat}" for seat in others[: attempt.view.table.counts.infiltrators]))(visitor)

    return start


def drill_answered(better):
    def start(visitor):
        example = examples(GAME_UIS["getaway"].game.rules)["hold_back"]
        visitor.settle()
        make_getaway_move(visitor, example.better if better else example.fault.played)
        visitor.wait(0)

    return start


DRILL = pressing("puzzles drill.getaway/idea/hold_back")
EASY_PUZZLE = pressing("puzzles puzzles.level.1")
MARKS = "seat.* card.*"
PUZZLES = [
    Screen("puzzles/menu", title, "puzzles", "puzzles.level.[2-5] drill.*/[!e]*"),
    Screen("puzzles/menu/with-mistakes", with_games("getaway-criminal-raid"), "puzzles", "puzzles.* drill.*"),
    Screen("puzzles/drill", steps(DRILL, settle), untried="hand.*"),
    Screen("puzzles/verdict/right", steps(DRILL, drill_answered(better=True))),
    Screen("puzzles/verdict/wrong", steps(DRILL, drill_answered(better=False)), untried="*"),
    Screen("puzzles/mayday", EASY_PUZZLE, untried="card.[2-5].*"),
    Screen("puzzles/mayday/hint", title, "puzzles puzzles.level.5 card.1.middle" + " step.next" * 4, "*"),
    Screen("puzzles/mayday/wrong", steps(EASY_PUZZLE, accusing(right=False)), "accuse", MARKS),
    Screen("puzzles/mayday/solved", steps(EASY_PUZZLE, accusing(right=True)), "accuse", MARKS),
]


def after_night(game, played, games):
    def start(visitor):
        visitor.patches.setattr(picture, "folders", lambda: [visitor.app.home.parent])
        save_night(visitor.app.library, game, played=played, games=games)
        visitor.app.open_nights()

    return start


def night_ending(game, games):
    def start(visitor):
        visitor.open(night_games(game, played=1, games=games)[0])
        visitor.settle()
        visitor.wait(10)

    return start


def timed(match, seconds):
    def start(visitor):
        visitor.open(replace(match, setup=replace(match.setup, night_round=NightRound("a", 1, 2, timer=60))))
        visitor.settle()
        visitor.wait(0)
        visitor.wait(seconds)

    return start


def awards_of(game, games, presses=0):
    onward = f"night.open.{game}.0 night.awards" + " show.next" * presses
    return steps(after_night(game, games, games), pressing(onward), waiting(4 if presses else 0))


MATCH_POSTER = steps(awards_of("getaway", 4), pressing("show.skip"))
NIGHT = [
    Screen("night/menu", title, "night", "night.games.* night.timer.*"),
    Screen("night/menu/with-nights", steps(after_night("getaway", 1, 2), after_night("mayday", 3, 3)), untried="*"),
    Screen("night/set-up", title, "night night.new.getaway", "*"),
    Screen("night/ending", night_ending("getaway", 2), untried="ending.review ending.debrief ending.turn"),
    Screen("night/standings", after_night("getaway", 1, 2), "night.open.getaway.0"),
    Screen("night/standings/over", after_night("mayday", 3, 3), "night.open.mayday.0", "*"),
    Screen("night/show/drum-roll", awards_of("getaway", 2), untried="*"),
    Screen("night/show/getaway", awards_of("getaway", 2, presses=1)),
    Screen("night/show/mayday", awards_of("mayday", 3, presses=11), untried="*"),
    Screen("night/show/winners", awards_of("mayday", 3, presses=13), untried="*"),
    Screen("night/poster", MATCH_POSTER, untried="poster.save"),
    Screen("night/poster/mayday", awards_of("mayday", 3), "show.skip", "*"),
    Screen("night/poster/saved", MATCH_POSTER, "poster.save", "*"),
    Screen("night/timer/running", timed(getaway_position(OFFERED), 15), untried="*"),
    Screen("night/timer/up", timed(mayday_position(FIRST_VOTE), 60), untried="*"),
]

SCREENS = [*MENUS, *TROUBLE, *PHONES, *MATCH, *GETAWAY, *MAYDAY, *PUZZLES, *NIGHT]
KINDS = list(dict.fromkeys(screen.kind for screen in SCREENS))
