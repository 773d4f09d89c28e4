import os
import re

import pytest
from driving.wayland import Wayland
from product import made_up_weights

pytestmark = pytest.mark.skipif(
    "HEALTH_BEAT_GTK" not in os.environ,
    reason="GTK 4.8 has no fractional scales. The newest-gtk stage runs this.",
)
PAPER = (255, 255, 255)


@pytest.fixture(params=[1.25, 1.5])
def scale(request):
    return request.param


@pytest.fixture
def screen(scale):
    screen = Wayland(scale=scale)
    yield screen
    screen.close()


def assert_hairlines(picture, scale):
    """Checks the paper in the right half of the window, across and down."""
    area = picture.crop([round(side * scale) for side in (420, 170, 730, 500)])
    assert len(area.getcolors()) == 3  # The paper, the faint lines and the strong ones.
    width, height = area.size
    rows = [[area.getpixel((x, y)) for x in range(width)] for y in range(3)]
    columns = [[area.getpixel((x, y)) for y in range(height)] for x in range(3)]
    for lines in rows, columns:
        line = max(lines, key=lambda pixels: pixels.count(PAPER))
        marks = re.findall("#+", "".join("." if pixel == PAPER else "#" for pixel in line))
        assert len(marks) > 10 and set(marks) == {"#"}


def test_grid_lines_are_one_pixel_wide_at_rest_and_in_a_swipe(computer, launch, screen, scale):
    computer.load(made_up_weights(200))
    hidden = ["weigh-ins", "trend", "forecast", "guidelines"]
    window = launch(state={"page": "graph", "hidden-layers": hidden})
    screen.move(350, 75)  # Over the heading, as over the chart it would bring up a readout.
    picture = window.screenshot()
    assert picture.size == (800 * scale, 600 * scale)
    assert_hairlines(picture, scale)

    painted = len(window.events("chart"))
    screen.swipe(-101 / 800, steps=4)  # This leaves the page between two of the screen's pixels.
    with screen.holding():
        window.wait(lambda: window.last("pager")[0] == pytest.approx(699 / 800, abs=0.0005))
        assert_hairlines(window.screenshot(), scale)
    assert len(window.events("chart")) == painted
