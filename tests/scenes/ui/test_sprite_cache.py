from random import Random

from scenes.ui.art import sprite_cache, sprites
from scenes.ui.art.sprite_cache import Sprite, SpriteCache
from scenes.ui.geometry import Viewport

SIZE = 192, 108


def noise(seed, size):
    surface = sprites.blank(size)
    surface.get_buffer().write(Random(seed).randbytes(size[0] * size[1] // 4) * 16)  # It packs as flat art does.
    return Sprite(surface, (f"label {seed}",))


def filled(cache, keys):
    """Ask for a screenful under each key, and list those that had to be made."""
    made = []
    for key in keys:
        sprite = cache.get(key, lambda key=key: made.append(key) or noise(key, SIZE))
        assert sprite.surface.get_buffer().raw == noise(key, SIZE).surface.get_buffer().raw
        assert sprite.labels == (f"label {key}",)
    return made


def test_a_sprite_that_was_pushed_out_comes_back_whole_without_being_made_again():
    assert filled(SpriteCache(Viewport.fitting(SIZE)), [*range(8), *range(8)]) == [*range(8)]


def test_the_sprites_used_longest_ago_are_forgotten():
    assert filled(SpriteCache(Viewport.fitting(SIZE)), [*range(80), 70, 0]) == [*range(80), 0]


def test_a_giant_is_not_kept_and_pushes_nothing_out():
    cache = SpriteCache(Viewport.fitting(SIZE))
    kept = cache.get(0, lambda: noise(0, SIZE))
    giants = [cache.get("giant", lambda: noise(1, (192, 2000))) for _ in range(2)]
    assert giants[0] is not giants[1] and cache.get(0, lambda: noise(0, SIZE)) is kept


def test_a_sprite_that_was_packed_ahead_is_pushed_out_with_no_more_work(monkeypatch):
    cache = SpriteCache(Viewport.fitting(SIZE))
    filled(cache, [0])
    cache.pack_ahead()
    monkeypatch.setattr(sprite_cache, "Packed", None)
    cache.get(1, lambda: noise(1, (192, 130)))
    assert list(cache._ready) == [1] and list(cache._packed) == [0]
