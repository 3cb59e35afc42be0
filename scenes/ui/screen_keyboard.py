"""The on-screen keyboard, which fills in a text field by pad or by touch."""

import unicodedata
from functools import partial
from typing import NamedTuple

from assets.phrases import Phrase
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Device, Widget
from scenes.ui.dialog import Overlay, card
from scenes.ui.editing import Edit, TextEditor
from scenes.ui.geometry import STAGE, Box
from scenes.ui.scene_stack import SceneStack
from scenes.ui.sizes import ROUND_M, TITLE_L
from scenes.ui.text_field import field
from scenes.ui.theme import AMBER, BOLD, INK, PAPER, SAND, Shadow
from scenes.ui.widgets import MAIN, OUTLINE, Segment, button, segmented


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

_CARD = Box.around(STAGE.centre, 1500, 1000)
_FIELD_HEIGHT, _TABS_HEIGHT, _FOOT_HEIGHT, _GAP, _KEY_GAP = 88, 68, 84, 22, 12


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
        self._target, self._entry = target, entry
        self._page = "katakana" if stack.language == "ja" else "latin"
        self._shifted = False  # It reverses the case that the next letter would have.
        entry.edit(Edit.SELECT_ALL)

    def open(self) -> None:
        self.stack.push(self)
        if self.stack.attention.device is Device.TOUCH:
            self.stack.focus("typed")  # A real keyboard may be at hand too.

    def draw(self, ui: Canvas) -> None:
        inside = card(ui, _CARD, self._target.group or self._target.text, "icon/keyboard", self.back)
        line = inside._replace(h=_FIELD_HEIGHT)
        tabs = Box(inside.x, line.bottom + _GAP, inside.w, _TABS_HEIGHT)
        foot = inside.trimmed(top=inside.h - _FOOT_HEIGHT)
        field(ui, "typed", line, self._entry, self._target.text, size=TITLE_L, live=True)
        pages = [(name, Segment(name, page.tab)) for name, page in PAGES.items()]
        segmented(ui, "letters", tabs, pages, self._page, partial(setattr, self, "_page"))
        self._draw_keys(ui, inside.trimmed(top=tabs.bottom - inside.y, bottom=foot.h).inset(0, _GAP))
        self._draw_foot(ui, foot)

    def _draw_keys(self, ui: Canvas, box: Box) -> None:
        rows, capital = PAGES[self._page].rows, self._capital()
        for y, (letters, row) in enumerate(zip(rows, box.rows(len(rows), _KEY_GAP), strict=True)):
            for x, (letter, key) in enumerate(zip(letters, row.columns(len(letters), _KEY_GAP), strict=True)):
                if letter == " ":
                    continue
                shown = letter.upper() if capital and len(letter.upper()) == 1 else letter
                lit = ui.add(Widget(f"key.{y}.{x}", key, shown, partial(self._type, shown), default=x == y == 0))
                ui.rect(key, AMBER if lit else PAPER, ROUND_M, edge=SAND, shadow=Shadow.SMALL)
                ui.text(shown, key.inset(8), TITLE_L, INK, BOLD, "centre")

    def _draw_foot(self, ui: Canvas, box: Box) -> None:
        modifier, space, erase, done = box.columns(4, _GAP)
        if PAGES[self._page].kana:
            button(ui, "shift", modifier, Phrase("ui.keyboard.kana_form"), self._change_form, OUTLINE)
        else:
            text = Phrase("ui.keyboard.small" if self._capital() else "ui.keyboard.capitals")
            button(ui, "shift", modifier, text, partial(setattr, self, "_shifted", not self._shifted), OUTLINE)
        button(ui, "space", space, Phrase("ui.keyboard.space"), partial(self._type, " "), OUTLINE)
        rub_out = partial(self._entry.edit, Edit.BACKSPACE)
        button(ui, "erase", erase, Phrase("ui.keyboard.erase"), rub_out, OUTLINE, "icon/arrow-left")
        button(ui, "done", done, Phrase("ui.keyboard.done"), self.back, MAIN, "icon/check")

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
