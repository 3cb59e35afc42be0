"""Cut the Japanese fonts, the fonts for names and the emoji from Debian's packages. See docs/contributing/fonts.md."""

import bz2
import io
import sys
import zipfile
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import regex
from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

FONTS = Path(__file__).parent.parent / "assets" / "fonts"
SCRIPTS = ("Arabic", "Armenian", "Bengali", "Devanagari", "Georgian", "Hebrew", "Tamil", "Thai")
# Places in the Noto Sans CJK collection.
KOREAN = 1
SIMPLIFIED_CHINESE = 2
# In ems. SDL_ttf moves the baseline when a mark rises above the ascent, so the ascent is made higher than any mark.
ASCENT = 1.5
DESCENT = 0.8
EMOJI_STRIKE = 109
EMOJI_CELL = (136, 128)
EMOJI_SIZE = (68, 64)
# Subgroups of Unicode's list that nobody signs a name with.
UNCOMMON_EMOJI = (
    "time|arrow|av-symbol|alphanum|transport-sign|warning|keycap|office|mail|book-paper|household|computer|phone|hotel"
    "|writing|medical|light & video|dishware|place-building|place-religious|place-other|family"
)
EVERY_CHARACTER = "".join(map(chr, range(0x20, 0xE01F0)))


def matching(pattern: str) -> set[str]:
    return set(regex.findall(pattern, EVERY_CHARACTER, regex.VERSION1))


def cut(source: Path, name: str, characters: Iterable[str], features: Iterable[str] = "*", number: int = 0) -> None:
    font = TTFont(source, fontNumber=number, recalcTimestamp=False)
    noto = name.startswith("Noto")
    options = subset.Options(layout_features=list(features), name_IDs=["*"], notdef_outline=True, hinting=not noto)
    options.drop_tables += ["vhea", "vmtx", "VORG", "BASE", "meta"]
    subsetter = subset.Subsetter(options)
    subsetter.populate(unicodes=map(ord, characters))
    subsetter.subset(font)
    if noto:
        _make_room_for_marks(font)
    font.save(FONTS / name)


def _make_room_for_marks(font: Any) -> None:
    em = font["head"].unitsPerEm
    font["hhea"].ascent = font["OS/2"].sTypoAscender = round(ASCENT * em)
    font["hhea"].descent = font["OS/2"].sTypoDescender = -round(DESCENT * em)


def cut_japanese(share: Path) -> None:
    """Leave out the alphabets that it spaces like kanji. Only the bold keeps the rarer kanji and their variants."""
    folder = share / "fonts/truetype/bizud-gothic"
    kept = matching(r"[^\p{Greek}\p{Cyrillic}\u0100-\u036f\u1e00-\u1eff]")
    cut(folder / "BIZUDPGothic-Bold.ttf", "BIZUDPGothic-Bold.ttf", kept, features=())
    rare = {kanji for kanji in matching(r"\p{Han}") if not kanji.encode("cp932", "ignore")}
    common = kept - rare - matching(r"\p{VS=Yes}")
    cut(folder / "BIZUDPGothic-Regular.ttf", "BIZUDPGothic-Regular.ttf", common, features=())


def cut_for_names(share: Path) -> None:
    noto = share / "fonts/truetype/noto"
    cjk = share / "fonts/opentype/noto/NotoSansCJK-Bold.ttc"
    alphabets = matching(r"[\p{Latin}\p{Greek}\p{Cyrillic}\u0020-\u036f\u2010-\u2027\u20a0-\u20bf]")
    cut(noto / "NotoSans-Bold.ttf", "NotoSans-Bold.ttf", alphabets, features=("ccmp", "kern", "mark", "mkmk"))
    for script in SCRIPTS:
        name = f"NotoSans{script}-Bold.ttf"
        cut(noto / name, name, matching(rf"[\p{{scx={script}}}\u0020\u200c\u200d\u25cc]"))
    cut(cjk, "NotoSansKR-Bold.otf", matching(r"[\uac00-\ud7a3\u3131-\u3163]"), features=(), number=KOREAN)
    in_japanese_font = set(map(chr, TTFont(FONTS / "BIZUDPGothic-Bold.ttf").getBestCmap()))
    cut(
        cjk,
        "NotoSansSC-Bold.otf",
        (han_in_use(share) - in_japanese_font) | {"\U00020bb7"},
        features=(),
        number=SIMPLIFIED_CHINESE,
    )


def han_in_use(share: Path) -> set[str]:
    """The characters of China's, Taiwan's, Hong Kong's, Japan's and Korea's standard lists, and those for names."""
    fields = "kTGH|kGB0|kBigFive|kHKGlyph|kJis1|kJIS0213|kJinmeiyoKanji|kKoreanName|kIICore"
    tables = ("OtherMappings", "IRGSources", "DictionaryLikeData")
    text = "".join(bz2.decompress((share / f"unicode/Unihan_{name}.txt.bz2").read_bytes()).decode() for name in tables)
    return {chr(int(code, 16)) for code in regex.findall(rf"(?m)^U\+(\w+)\t(?:{fields})\t", text)}


def draw_emoji(share: Path) -> None:
    """Store pictures, named by code points, since SDL_ttf cannot scale a colour font."""
    font = ImageFont.truetype(share / "fonts/truetype/noto/NotoColorEmoji.ttf", EMOJI_STRIKE)
    listed = (share / "unicode/emoji/emoji-test.txt").read_text("utf-8")
    listed = regex.sub(rf"(?s)# subgroup: (?:{UNCOMMON_EMOJI})\n.*?\n\n", "", listed)
    with zipfile.ZipFile(FONTS / "NotoEmoji.zip", "w") as archive:
        for emoji in regex.findall(r"; (?:fully-qualified|component) +# (\S+)", listed):
            bare = emoji.replace("\ufe0f", "")
            # People by gender, skin tone and trade are over half of the list. They are drawn as their parts.
            if len(bare) > 1 and regex.search(r"[\p{Emoji_Modifier_Base}]", bare):
                continue
            cell = Image.new("RGBA", EMOJI_CELL)
            ImageDraw.Draw(cell).text((0, 0), emoji, font=font, embedded_color=True)
            picture = io.BytesIO()
            # Pillow has drawn it over transparent black, which leaves the colours multiplied by their alpha.
            small = Image.frombytes("RGBa", cell.size, cell.tobytes()).resize(EMOJI_SIZE, Image.Resampling.LANCZOS)
            small.convert("RGBA").save(picture, "webp", quality=45, alpha_quality=20, method=5)
            archive.writestr(zipfile.ZipInfo("-".join(f"{ord(part):x}" for part in bare)), picture.getvalue())


if __name__ == "__main__":
    for step in (cut_japanese, cut_for_names, draw_emoji):
        step(Path(sys.argv[1]) / "usr/share")
