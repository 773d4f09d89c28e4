"""What passes a limit is refused by name, and never exhausts the memory."""

import pytest
from oversized import MEMORY_CAP, OVERSIZED


@pytest.mark.parametrize("name", OVERSIZED)
def test_an_oversized_file_is_refused_within_a_gigabyte(computer, name):
    cause, write = OVERSIZED[name]
    file = computer.home / "file"
    write(file)
    computer.launcher = MEMORY_CAP
    message = computer.run("import", file, status=2).stderr
    file.unlink()
    # Whether digits are grouped depends on the locale.
    assert cause.replace(",", "") in message.replace(",", "")
    assert not computer.diary.exists()
