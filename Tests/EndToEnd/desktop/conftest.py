import pytest
from driving.accessibility import Bus
from driving.wayland import Wayland
from driving.window import Window
from driving.x11 import X11


@pytest.fixture(scope="session")
def x11(tmp_path_factory):
    screen = X11(tmp_path_factory.mktemp("x11"))
    yield screen
    screen.close()


@pytest.fixture
def screen(x11):
    """A module that needs a touchpad overrides this with `wayland`."""
    x11.reset()
    return x11


@pytest.fixture
def wayland():
    screen = Wayland()
    yield screen
    screen.close()


@pytest.fixture
def bus(tmp_path):
    bus = Bus(tmp_path)
    yield bus
    bus.close()


@pytest.fixture
def launch(computer, screen, bus):
    """Opens the window. Any crash, GTK critical or GTK warning fails the test."""
    windows = []

    def launch(*words, **options):
        windows.append(Window(computer, screen, bus, *words, **options))
        return windows[-1]

    yield launch
    for window in windows:
        status = window.process.poll()
        window.kill()
        assert status in (None, 0), window.messages()
        assert not window.complaints()
