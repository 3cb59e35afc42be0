from random import Random

from pygame import Rect, Surface

from scenes.ui.art import sprites
from scenes.ui.art.compositor import Compositor

SIZE = 400, 300
BACKDROP = Surface(SIZE), (0, 0, *SIZE), None, 0


def glass(rng):
    sprite = sprites.blank((rng.randint(5, 120), rng.randint(5, 120)))
    sprite.fill([*(rng.randrange(128) for _ in "rgb"), 128])
    return sprite, (rng.randrange(300), rng.randrange(200), *sprite.size), None, sprites.OVER


def test_any_change_to_the_pile_gives_the_picture_that_painting_it_all_would():
    rng = Random(0)
    compositor, patched, whole = Compositor(), Surface(SIZE), Surface(SIZE)
    pile = [glass(rng) for _ in range(12)]
    for _ in range(300):
        for _ in range(rng.randint(1, 3)):
            taken = pile.pop(rng.randrange(len(pile)))
            pile.insert(rng.randint(0, len(pile)), rng.choice([taken, glass(rng), rng.choice(pile)]))
        compositor.paint(patched, [BACKDROP, *pile])
        sprites.paint(whole, [BACKDROP, *pile])
        assert patched.get_buffer().raw == whole.get_buffer().raw


def test_a_piece_that_goes_to_the_bottom_of_the_pile_repaints_only_where_it_passes_another():
    rng = Random(0)
    compositor, surface = Compositor(), Surface(SIZE)
    piece, near, far = ((glass(rng)[0], (x, 0, 50, 50), None, sprites.OVER) for x in (0, 40, 200))
    compositor.paint(surface, [BACKDROP, near, far, piece])
    assert compositor.paint(surface, [BACKDROP, piece, near, far]) == [Rect(40, 0, 10, 50)]
