import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import product
import pytest
from driving import window
from driving.accessibility import Bus
from driving.x11 import X11
from installed import FLATPAK, ID, MESON, WORK
from product import Computer, wait_for


class FlatpakUser(Computer):
    """Someone who has installed the Flatpak."""

    def __init__(self, home, runtime_folder, bus):
        super().__init__(home)
        self.diary = self.home / f".var/app/{ID}/data/health-beat/diary.sqlite"
        self.env |= bus.env | {
            "FLATPAK_USER_DIR": str(WORK / "flatpak"),
            "FLATPAK_SYSTEM_DIR": str(WORK / "flatpak-system"),
            "XDG_RUNTIME_DIR": str(runtime_folder),
        }

    def flatpak(self, *words, status=0, cwd=None, stdout=subprocess.PIPE):
        result = subprocess.run(
            ["flatpak", *map(str, words)],
            env=self.env,
            cwd=cwd or self.home,
            stdin=subprocess.DEVNULL,
            stdout=stdout,
            stderr=subprocess.PIPE,
            text=True,
            timeout=120,
        )
        assert status in (None, result.returncode), (words, result.returncode, result.stderr)
        return result

    def run(self, *words, flags=(), **options):
        return self.flatpak("run", *flags, ID, *words, **options)


def wait_for_name(bus, name):
    daemon = ("org.freedesktop.DBus", "/org/freedesktop/DBus", "org.freedesktop.DBus")
    wait_for(lambda: bus.call(*daemon, "NameHasOwner", "s", name), name)


@pytest.fixture(scope="session", autouse=True)
def installations():
    for installation in (MESON, FLATPAK):
        assert installation.binary.exists(), "Run these tests with scripts/test-packaging."


@pytest.fixture
def runtime_folder():
    folder = Path(f"/run/user/{os.getuid()}")
    assert not folder.exists(), "Run these tests with scripts/test-packaging, for a private /run."
    folder.mkdir(0o700)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def bus(runtime_folder):
    with closing(Bus(runtime_folder)) as bus:
        script = Path(__file__).with_name("bus_address.py")
        bus.processes.insert(0, subprocess.Popen([sys.executable, script], env=bus.env))
        wait_for_name(bus, "org.a11y.Bus")
        yield bus


@pytest.fixture
def meson_user(tmp_path, monkeypatch):
    monkeypatch.setattr(product, "BINARY", str(MESON.binary))
    return Computer(tmp_path / "home")


@pytest.fixture
def flatpak_user(runtime_folder, bus):
    """The home is not under /tmp, which the sandbox treats in a way of its own."""
    with tempfile.TemporaryDirectory(dir=WORK) as folder:
        user = FlatpakUser(Path(folder) / "home", runtime_folder, bus)
        yield user
        user.flatpak("kill", ID, status=None)  # It knows only this runtime folder's instances.


@pytest.fixture(params=["meson", "flatpak"])
def installed(request):
    installation = {"meson": MESON, "flatpak": FLATPAK}[request.param]
    return installation, request.getfixturevalue(f"{request.param}_user")


@pytest.fixture
def document_portal(flatpak_user, bus, runtime_folder):
    """The service behind file forwarding and the file chooser."""
    services = {
        "xdg-permission-store": "org.freedesktop.impl.portal.PermissionStore",
        "xdg-document-portal": "org.freedesktop.portal.Documents",
    }
    processes = []
    try:
        for program, name in services.items():
            processes.append(subprocess.Popen([f"/usr/libexec/{program}"], env=flatpak_user.env))
            wait_for_name(bus, name)
        yield
    finally:
        # Asked to end, the portal now and then hangs as it unmounts its folder.
        for process in reversed(processes):
            process.kill()
        subprocess.run(["umount", "--lazy", "--no-canonicalize", runtime_folder / "doc"])
        for process in processes:
            process.wait()


@pytest.fixture
def launch(tmp_path, bus, monkeypatch):
    """Opens a window with a command from a desktop file."""
    windows = []

    def launch(user, command):
        monkeypatch.setattr("product.BINARY", command[0])
        windows.append(window.Window(user, screen, bus, *command[1:]))
        return windows[-1]

    with closing(X11(tmp_path)) as screen:
        yield launch
        statuses = [each.process.poll() for each in windows]
        for each in windows:
            each.kill()
        assert set(statuses) <= {None, 0}, [each.messages() for each in windows]
