import subprocess

import pytest
from bluetooth.bluez import BlueZ
from bluetooth.listener import Listener
from product import Computer


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path / "home")


@pytest.fixture
def bluez(computer, tmp_path_factory):
    """A pretend BlueZ, on a bus that `computer` takes for the system's."""
    mock = BlueZ(tmp_path_factory.mktemp("bus"))
    computer.env["DBUS_SYSTEM_BUS_ADDRESS"] = mock.address
    yield mock
    mock.close()


@pytest.fixture
def listen(computer):
    """Starts `scale listen`."""
    listeners = []

    def listen(on=computer, typed=""):
        listeners.append(Listener(on, typed))
        return listeners[-1]

    yield listen
    for listener in listeners:
        listener.kill()


@pytest.fixture(scope="session")
def locales(tmp_path_factory):
    """Gives the environment for a locale such as de_DE, which it compiles on first use."""
    folder = tmp_path_factory.mktemp("locales")

    def environment(name):
        if not (folder / f"{name}.UTF-8").exists():
            command = ["localedef", "-i", name, "-f", "UTF-8", folder / f"{name}.UTF-8"]
            subprocess.run(command, check=True)
        return {"LANG": f"{name}.UTF-8", "LOCPATH": str(folder)}

    return environment
