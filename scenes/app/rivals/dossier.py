"""The dossier on one rival: who it is, and what the player has found out from each side of the table."""

from assets.phrases import Phrase
from game.core.model import Seat
from game.session.game_text import AnyGameText
from game.session.ladder import Climb, Finding
from scenes.app.rivals.stairs import face, standing
from scenes.ui.layout import CENTRE, Caption, Column, Grid, Label, Node, Panel, Paragraph, Row, Title, heading
from scenes.ui.sizes import ROUND_L, ROUND_M, TEXT_L, TEXT_M, TEXT_S, TEXT_XS, TITLE_XL
from scenes.ui.theme import AMBER, BOLD, BRICK, CREAM, INK, LAMPLIGHT, NIGHT, PAPER, SAND, SLATE, UMBER
from scenes.ui.widgets import Pressable, meter, tag


def profile(climb: Climb, place: int) -> Node:
    rung = climb.ladder.rungs[place]
    beaten = climb.has_beaten(rung.rival)
    icon = "icon/trophy" if beaten else "icon/lock" if place > climb.reach else "icon/swap"
    return Column(
        face(climb, place).square(230),
        Title(rung.name, TITLE_XL, align="centre"),
        Title(rung.epithet, TEXT_L, BRICK, align="centre"),
        Paragraph(rung.about, TEXT_S, SLATE, align="centre").grow(),
        tag(standing(climb, place), AMBER if beaten else SAND, INK, icon=icon, size=TEXT_M),
        gap=4,
    )


def page(text: AnyGameText, climb: Climb, rival: str, seat: Seat, play: Node) -> Node:
    """Make one side's findings, over the button that starts a game on that side."""
    findings = climb.ladder.findings(rival, seat)
    seen = climb.sightings(rival, seat)
    needed = findings[-1].sightings
    wins, games = climb.score(rival, seat)
    score = Phrase("rivals.score", wins=wins, games=games) if games else Phrase("rivals.unplayed")
    head = Row(
        Title(Phrase("rivals.as", side=text.role(seat)), TEXT_L, CREAM).grow(),
        Caption(score, TEXT_S, LAMPLIGHT, icon="icon/trophy" if wins else None),
        gap=12,
    )
    count = Label(Phrase("rivals.seen", seen=seen, needed=needed), TEXT_XS, UMBER, face=BOLD)
    lines = (_finding(f"finding.{seat}.{number}", finding, seen) for number, finding in enumerate(findings, 1))
    return Column(
        Panel(head.margin(20, 0), fill=NIGHT, radius=ROUND_L).sized(h=54),
        Grid(*lines, columns=1, gap=6).grow(),
        Row(meter(seen / needed, AMBER).sized(h=14).grow(), count, gap=14).sized(h=34).margin(10, 0),
        play.sized(h=72),
        gap=8,
    )


def _finding(id: str, finding: Finding, seen: int) -> Node:
    """Make a line that the focus can rest on, so that it is read aloud."""
    found = seen >= finding.sightings
    said = finding.text if found else Phrase("rivals.blank", count=finding.sightings)
    words = (
        Paragraph(said, TEXT_S, face=BOLD)
        if found
        else Caption(said, TEXT_S, UMBER, icon="icon/eye-closed", align="left")
    )
    title = heading(finding.title, BRICK if found else UMBER, TEXT_XS).sized(132)
    line = Row(title, words.grow(), gap=8, justify=CENTRE).margin(16, 2)
    look = Panel(line, fill=PAPER if found else CREAM, radius=ROUND_M, edge=AMBER if found else SAND)
    return Pressable(id, said, look=look, group=finding.title)
