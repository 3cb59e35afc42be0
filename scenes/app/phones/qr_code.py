"""A QR code, drawn on whole pixels so that a camera reads it at any window size."""

from itertools import groupby

import qrcode

from scenes.ui.canvas import Canvas
from scenes.ui.geometry import Box
from scenes.ui.sizes import ROUND_XL
from scenes.ui.theme import INK

WHITE = "#FFFFFF"


def draw_qr_code(ui: Canvas, box: Box, text: str) -> None:
    """Fill a square box with the code and the quiet zone around it. Call it through `Canvas.piece`, which caches it."""
    code = qrcode.QRCode()
    code.add_data(text)
    rows, scale = code.get_matrix(), ui.viewport.scale
    module = int(box.w * scale / len(rows)) / scale
    margin = round((box.w - module * len(rows)) / 2 * scale) / scale
    ui.rect(box, WHITE, ROUND_XL)
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                ui.rect(box.part(margin + x * module, margin + y * module, length * module, module), INK)
            x += length
