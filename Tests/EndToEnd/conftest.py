import pytest
from product import Computer


@pytest.fixture
def computer(tmp_path):
    return Computer(tmp_path / "home")
