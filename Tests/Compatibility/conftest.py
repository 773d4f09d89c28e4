import pytest
from releases import BINARIES


def pytest_addoption(parser):
    parser.addoption("--seeds", type=int, default=12, help="How many simulations to run")


def pytest_generate_tests(metafunc):
    if "seed" in metafunc.fixturenames:
        metafunc.parametrize("seed", range(metafunc.config.getoption("seeds")))
    if "record_seed" in metafunc.fixturenames:
        metafunc.parametrize("record_seed", range(metafunc.config.getoption("seeds") // 3))


@pytest.fixture(scope="session", autouse=True)
def both_programs():
    for binary in BINARIES.values():
        assert binary.exists(), f"{binary} is missing. Run `scripts/test compatibility` once."
