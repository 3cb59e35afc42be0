import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pygame import Rect

from scenes.ui.placement import on_screen

LAPTOP, ON_THE_LEFT, TELEVISION = Rect(0, 0, 1920, 1080), Rect(-1280, 200, 1280, 1024), Rect(1920, 0, 3840, 2160)


@pytest.mark.parametrize(
    "place", [(100, 80, 1280, 720), (-1200, 300, 1100, 600), (1500, 50, 1280, 720), (2000, 40, 3600, 2000)]
)
def test_a_window_comes_back_where_it_was_even_across_two_displays(place):
    assert on_screen(place, [LAPTOP, ON_THE_LEFT, TELEVISION]) == place


def test_a_window_whose_display_is_gone_is_centred_and_shrunk_only_if_it_must_be():
    assert on_screen((2500, 300, 1280, 720), [LAPTOP]) == (320, 180, 1280, 720)
    assert on_screen((2000, 40, 3600, 2000), [LAPTOP, ON_THE_LEFT]) == (144, 81, 1632, 918)


@pytest.mark.parametrize("place", [(1900, 100, 1280, 720), (300, -200, 1280, 720), (300, 1000, 1280, 720)])
def test_a_window_that_is_mostly_hidden_or_cannot_be_dragged_is_pulled_in(place):
    window = on_screen(place, [LAPTOP])
    assert LAPTOP.contains(window) and window.size == place[2:] and window.top > 0


@settings(max_examples=200, deadline=None, derandomize=True)
@given(
    st.tuples(*[st.integers(-6000, 6000)] * 2, *[st.integers(0, 99_999)] * 2),
    st.sampled_from([LAPTOP, (0, 0, 800, 600)]),
)
def test_any_place_at_all_ends_up_in_sight(place, display):
    window, seen = on_screen(place, [Rect(display)]), Rect(display).clip(on_screen(place, [Rect(display)]))
    assert 2 * seen.w * seen.h >= window.w * window.h > 0 and Rect(display).collidepoint(window.midtop)
