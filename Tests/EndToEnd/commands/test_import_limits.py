"""What passes a limit is refused by name, and never exhausts the memory."""

import pytest
from oversized import MEMORY_CAP, OVERSIZED, SLOW_UNOPTIMISED
from product import Computer


@pytest.mark.parametrize("name", [name for name in OVERSIZED if name not in SLOW_UNOPTIMISED])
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


def test_a_large_export_is_read_in_pieces(computer, tmp_path):
    note = '"]}, {[\\ é\n' * 700
    rows = [
        f'2025-03-02 07:{n // 60:02}:{n % 60:02},81,"{note.replace(chr(34), 2 * chr(34))}x"'
        for n in range(150)
    ]
    (computer.home / "file").write_text("\n".join(["Date,Weight (kg),Note", *rows]))
    computer.run("import", "file")
    computer.run("measure", "add", "waist", "90 cm")
    export = tmp_path / "export.json"
    computer.run("export", export)
    assert export.stat().st_size > 1 << 20

    other = Computer(tmp_path / "other")
    other.launcher = MEMORY_CAP
    lines = export.read_text().split("\n")
    lines[99] = lines[99].replace("2025-03-02", "soon")
    (other.home / "spoilt").write_text("\n".join(lines))
    report = other.json("import", "spoilt", "--dry-run")
    assert (report["added"], [row["line"] for row in report["skipped"]]) == (149, [100])
    (other.home / "cut").write_text("\n".join(lines[:100]))
    assert "not valid JSON" in other.run("import", "cut", status=2).stderr
    other.run("import", export)
    assert other.run("export", "--format", "json").stdout == export.read_text()
