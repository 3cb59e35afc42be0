"""A QR code, drawn on whole pixels so that a camera reads it at any window size."""

from dataclasses import dataclass
from itertools import groupby

import qrcode

from scenes.ui.art.shapes import Look
from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.layout.node import Node
from scenes.ui.layout.pictures import Piece
from scenes.ui.sizes import ROUND_XL
from scenes.ui.theme import INK, Shadow

WHITE = "#FFFFFF"


def qr_code(text: str) -> Node:
    """Make the code, with the quiet zone around it."""
    return Piece(_Modules, text).shadowed(Shadow.CARD).square()


@dataclass(eq=False)
class _Modules(Node):
    text: str

    def draw(self, ui: Canvas, box: Box) -> None:
        code = qrcode.QRCode()
        code.add_data(self.text)
        rows = code.get_matrix()
        scale = ui.viewport.scale
        module = int(box.w * scale / len(rows)) / scale
        margin = round((box.w - module * len(rows)) / 2 * scale) / scale
        ui.rect(box, Look(WHITE, ROUND_XL))
        for y, row in enumerate(rows):
            x = 0
            for dark, run in groupby(row):
                length = len(list(run))
                if dark:
                    ui.rect(box.part(margin + x * module, margin + y * module, length * module, module), Look(INK))
                x += length
