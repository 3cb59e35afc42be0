"""The on-screen keyboard, which fills in a text field by pad or by touch."""

import unicodedata
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from scenes.ui.input.controls import Device, Widget
from scenes.ui.input.editing import Edit, TextEditor
from scenes.ui.layout.containers import Column, Grid, Panel, Row
from scenes.ui.layout.node import Node, Space
from scenes.ui.layout.text import Label
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_M, TITLE_L, TITLE_S
from scenes.ui.theme import AMBER, BOLD, PAPER, SAND, Shadow
from scenes.ui.widgets.buttons import Button
from scenes.ui.widgets.dialog import Overlay, dialog_card
from scenes.ui.widgets.pressable import Pressable
from scenes.ui.widgets.selectors import Segment, segmented
from scenes.ui.widgets.styles import MAIN, OUTLINE
from scenes.ui.widgets.text_field import TextField


class _Page(NamedTuple):
    tab: str
    rows: tuple[str, ...]  # A space is a gap.
    kana: bool = False


def _katakana(row: str) -> str:
    return "".join(chr(ord(kana) + ord("ア") - ord("あ")) if "ぁ" <= kana <= "ゖ" else kana for kana in row)


_HIRAGANA = (
    "あかさたなはまやらわ",
    "いきしちにひみゆりを",
    "うくすつぬふむよるん",
    "えけせてねへめ れー",
    "おこそとのほも ろ・",
)
PAGES = {
    "latin": _Page("ABC", ("abcdefghij", "klmnopqrst", "uvwxyz-'.!", "1234567890")),
    "accents": _Page("ÀÉÑ", ("áàâäãåăąæçć", "čďđéèêëěęğí", "ìîïıłñńňóòô", "öõøőœřśšşșß", "ťțúùûüůýźżž")),
    "hiragana": _Page("かな", _HIRAGANA, kana=True),
    "katakana": _Page("カナ", tuple(map(_katakana, _HIRAGANA)), kana=True),
    "cyrillic": _Page("АБВ", ("абвгдеёжзи", "йклмнопрст", "уфхцчшщъыь", "эюяіїєґўј-")),
    "greek": _Page("ΑΒΓ", ("αβγδεζηθικ", "λμνξοπρσςτ", "υφχψωάέήίό", "ύώϊϋ-     ")),
}
_SMALLER = "あいうえおつやゆよわアイウエオツヤユヨワ"  # Each comes just after its small form in Unicode.
_VOICING_MARKS = "\u3099\u309a"

_GAP = 22


def next_form(kana: str) -> str:
    """Step through a kana's small, voiced and half-voiced forms, as a phone's keypad does."""
    base = chr(ord(kana) + 1) if chr(ord(kana) + 1) in _SMALLER else unicodedata.normalize("NFD", kana)[0]
    voiced = (unicodedata.normalize("NFC", base + mark) for mark in _VOICING_MARKS)
    forms = [base, *([chr(ord(base) - 1)] if base in _SMALLER else []), *(form for form in voiced if len(form) == 1)]
    return forms[(forms.index(kana) + 1) % len(forms)] if kana in forms else kana


class ScreenKeyboard(Overlay):
    """Edits the field's own text, so that nothing is lost however it closes. The first key replaces the old text."""

    def __init__(self, stack: SceneStack, target: Widget, entry: TextEditor) -> None:
        super().__init__(stack)
        self._target = target
        self._entry = entry
        self._page = "katakana" if stack.language == "ja" else "latin"
        self._shifted = False  # It reverses the case that the next letter would have.
        entry.edit(Edit.SELECT_ALL)

    def open(self) -> None:
        self.stack.push(self)
        if self.stack.attention.device is Device.TOUCH:
            self.stack.focus("typed")  # A real keyboard may be at hand too.

    def build(self) -> Node:
        pages = [(name, Segment(name, page.tab)) for name, page in PAGES.items()]
        body = Column(
            TextField("typed", self._entry, self._target.text, size=TITLE_L, live=True).sized(h=88),
            segmented("letters", pages, self._page, choose=partial(setattr, self, "_page")).at_least(h=68),
            self._keys().grow(),
            Row(*(button.grow() for button in self._buttons()), gap=_GAP),
            gap=_GAP,
        )
        title = self._target.group or self._target.text
        return dialog_card(title, body, icon="icon/keyboard", close=self.back).sized(1500, 1000)

    def _keys(self) -> Node:
        rows = PAGES[self._page].rows
        keys = (self._key(letter, x, y) for y, row in enumerate(rows) for x, letter in enumerate(row))
        return Grid(*keys, columns=len(rows[0]), gap=12)

    def _key(self, letter: str, x: int, y: int) -> Node:
        if letter == " ":
            return Space()
        shown = letter.upper() if self._capital() and len(letter.upper()) == 1 else letter

        def look(lit: bool) -> Node:
            label = Label(shown, TITLE_L, face=BOLD, align="centre").margin(8)
            return Panel(label, fill=AMBER if lit else PAPER, radius=ROUND_M, edge=SAND, shadow=Shadow.SMALL)

        return Pressable(f"key.{y}.{x}", shown, partial(self._type, shown), look=look, default=x == y == 0)

    def _buttons(self) -> list[Node]:
        button = partial(Button, style=OUTLINE, size=TITLE_S)
        if PAGES[self._page].kana:
            shift = button("shift", Phrase("ui.keyboard.kana_form"), self._change_form)
        else:
            text = Phrase("ui.keyboard.small" if self._capital() else "ui.keyboard.capitals")
            shift = button("shift", text, partial(setattr, self, "_shifted", not self._shifted))
        rub_out = partial(self._entry.edit, Edit.BACKSPACE)
        return [
            shift,
            button("space", Phrase("ui.keyboard.space"), partial(self._type, " ")),
            button("erase", Phrase("ui.keyboard.erase"), rub_out, icon="icon/arrow-left"),
            button("done", Phrase("ui.keyboard.done"), self.back, style=MAIN, icon="icon/check"),
        ]

    def _capital(self) -> bool:
        before = self._entry.text[: self._entry.selection[0]]
        return (not before or before[-1] in " -") != self._shifted

    def _type(self, letter: str) -> None:
        self._entry.type(letter)
        self._shifted = False

    def _change_form(self) -> None:
        entry = self._entry
        if entry.caret and not entry.selected and "ぁ" <= (kana := entry.text[entry.caret - 1]) <= "ヺ":
            entry.place(entry.caret - 1, selecting=True)
            entry.type(next_form(kana))
