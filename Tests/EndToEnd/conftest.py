import subprocess

import pytest
from product import Computer


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path / "home")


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
