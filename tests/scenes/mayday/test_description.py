"""Nothing that the table draws is missing from its description."""

from collections import Counter

from game.core.model import Peeked, Remark, Stance
from game.mayday.pieces import POSITIONS
from scenes.mayday import pieces
from scenes.mayday.table import aisle, layout, seats, vote_history
from scenes.mayday.text import sections, words
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Attention
from tests.scenes.mayday.tables import FIRST_VOTE, position, sit

MOMENTS = [("mayday-5-honest", FIRST_VOTE + 2), ("mayday-8-honest", 34), ("mayday-at-ask", 999)]


def untold(driver, monkeypatch, record, moves):
    """Draw the table, noting each piece and where it lies, and list those that the right fact does not name."""
    match = position(moves, record).note(Peeked(2)).note(Remark(3, Stance.ACCUSE, 1))
    scene = sit(driver, match).match_scene
    mats, names = layout.cabin(len(match.seats)), {player.portrait: player.name for player in match.players}
    facts = {
        fact.id: fact.text.say("en")
        for section in scene.game_ui.describe(scene.context.snapshot).sections
        for fact in section.facts
    }
    drawn = []  # The id of the fact that should tell each piece, and the words that it should have.

    def seat_at(box):
        return next((seat for seat, mat in mats.items() if mat.box.holds(box.centre)), None)

    def card_at(box):
        seat = seat_at(box)
        position = next(each for each in POSITIONS if mats[seat].column(each).holds(box.centre))
        return f"seat.{seat}.card.{position}"

    def tile(ui, box, crew, claim):
        if crew:
            drawn.append((card_at(box), f"{words.team(claim).say('en')} by {names[crew]}"))

    def identity(ui, box, face, pose=None):
        if seat := seat_at(box):
            drawn.append((card_at(box), ""))
            drawn.extend([(f"seat.{seat}.sideways", "")] if pose and pose.angle else [])
        else:
            drawn.append((f"shown.{next(s for s in mats if layout.tab(len(mats), s).holds(box.centre))}", ""))

    def vote(ui, box, crew, cast, worded):
        seat = list(names).index(crew) + 1
        drawn.append((f"vote.{seat}", words.vote(cast).say("en") if cast else "has voted"))

    def piece(ui, draw, box, *args, **how):
        if draw is vote_history._trial:
            tally = args[0]
            drawn.extend(
                (f"seat.{seat_at(box)}.trial.{tally.phase}", match.players[s - 1].name) for s, _ in tally.votes
            )
        elif draw is seats._seat:
            _, left, standing = args
            drawn.append((f"seat.{seat_at(box)}.tiles", str(left)))
            drawn.append((f"seat.{seat_at(box)}.status", words.status(standing).say("en")))
        elif draw.__name__ in ("speech_bubble", "_notice"):
            spoken = draw.__name__ == "speech_bubble"
            drawn.append(("remark.3", args[1].say("en")) if spoken else ("aside.2", args[0].text.say("en")))

    def portrait(ui, player, box, mood):
        drawn.extend([(f"seat.{seat_at(box)}.mood", mood)] if mood != "calm" else [])

    with monkeypatch.context() as spying:
        for owner, name, spy in (
            (pieces, "tile", tile),
            (pieces, "identity", identity),
            (pieces, "skirmish_card", lambda ui, box: drawn.append(("skirmish", ""))),
            (pieces, "eye", lambda ui, box, crew: drawn.append(("looker", names[crew]))),
            (aisle, "draw_vote", vote),
            (seats, "portrait", portrait),
            (seats, "draw_peeks", lambda ui, mat, count: drawn.append((f"seat.{mat.seat}.peeks", str(count)))),
            (Canvas, "piece", piece),
        ):
            spying.setattr(owner, name, spy)
        scene.table.draw(Canvas(driver.stack.sprite_cache, "en", Attention()))
    kinds = Counter(id.split(".")[2] if id.startswith("seat") else id.split(".")[0] for id, _ in drawn)
    return [(id, said) for id, said in drawn if id not in facts or said not in facts[id]], kinds


def test_every_piece_on_the_table_is_named_in_the_description(driver, monkeypatch):
    met = Counter()
    for moment in MOMENTS:
        missing, kinds = untold(driver, monkeypatch, *moment)
        assert missing == []
        met += kinds
    assert met["card"] > 100
    assert set(met) >= {"sideways", "tiles", "status", "trial", "mood", "peeks"}
    assert set(met) >= {"vote", "skirmish", "looker", "shown", "remark", "aside"}


def test_a_tile_left_out_of_the_description_is_caught(driver, monkeypatch):
    tiles_on = words.tiles_on
    monkeypatch.setattr(
        sections.words, "tiles_on", lambda table, *card: tiles_on(table._replace(tiles=table.tiles[1:]), *card)
    )
    missing, _ = untold(driver, monkeypatch, *MOMENTS[0])
    assert len(missing) == 1
